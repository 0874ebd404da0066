import Foundation

/// Something that the command can measure or write.
struct Subcommand: Sendable {
  var name: String
  var usage: String
  var run: @MainActor (_ arguments: [String]) throws -> Void
}

@main
enum Benchmarks {
  static let subcommands: [Subcommand] = [
    .scene, .picture, .draw, .drawEffects, .verify, .screens, .sizes, .pair, .matrix, .scaling, .many,
  ]

  static func main() {
    let arguments = CommandLine.arguments.dropFirst()
    guard let subcommand = subcommands.first(where: { $0.name == arguments.first }) else {
      fail("Name one of these subcommands:\n" + subcommands.map { "  \($0.name) \($0.usage)" }.joined(separator: "\n"))
    }
    do { try subcommand.run(Array(arguments.dropFirst())) } catch { fail("\(subcommand.name) failed: \(error)") }
  }

  static func fail(_ message: String) -> Never {
    FileHandle.standardError.write(Data((message + "\n").utf8))
    exit(2)
  }
}
