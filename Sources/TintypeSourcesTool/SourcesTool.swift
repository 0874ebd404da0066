import Foundation
import TintypeSymbols
import TintypeSyntax

/// Does the build plugin's work: the copies of a module's sources, its resource bundle and its asset symbols.
@main
enum SourcesTool {
  private struct Job: Decodable {
    let originals: [String]
    let copies: [String]
    let resources: [String]
  }

  static func main() {
    let arguments = CommandLine.arguments.dropFirst().map { URL(fileURLWithPath: $0) }
    guard arguments.count == 2 else { fail("Usage: TintypeSourcesTool JOB.json OUTPUT.swift") }
    do {
      try run(JSONDecoder().decode(Job.self, from: Data(contentsOf: arguments[0])), support: arguments[1])
    } catch {
      fail("error: Cannot prepare the sources that \(arguments[0].path) lists: \(error)")
    }
  }

  private static func run(_ job: Job, support: URL) throws {
    let sources = job.originals.map { original in
      guard let data = FileManager.default.contents(atPath: original) else {
        fail("\(original):1:1: error: Cannot read the file. Check that you may, or exclude it in sources.txt.")
      }
      return SwiftSource(bytes: Array(data))
    }
    let module = ModuleOutline(sources)
    for (source, (original, copy)) in zip(sources, zip(job.originals, job.copies)) {
      let text = CompiledCopy(of: OriginalFile(source, path: original, in: module)).text()
      try update(URL(fileURLWithPath: copy), to: Data(text.bytes))
    }
    let resources = job.resources.map { URL(fileURLWithPath: $0) }
    let bundle = support.deletingLastPathComponent().appendingPathComponent("Resources")
    try LinkedBundle.make(at: bundle, from: resources)
    let symbols = generatedSymbols(
      for: resources, bundle: "Foundation.Bundle.module", declared: module.extensionMembers)
    for warning in symbols.warnings { print(warning) }
    let source = """
      import UIKit
      \(symbols.source)
      \(localizationShim)
      extension Foundation.Bundle {
        nonisolated static let module: Foundation.Bundle = ._registering(\(bundle.path.swiftLiteral))
      }

      // Within this module these hide Foundation's. Elsewhere Foundation's are preferred.
      nonisolated extension Date {
        @_disfavoredOverload public init() { self = ._present }
        @_disfavoredOverload public init(timeIntervalSinceNow interval: Double) { self = ._present + interval }
        @_disfavoredOverload public var timeIntervalSinceNow: Double { timeIntervalSince(._present) }
        \(module.extensionMembers.contains("Date.now") ? "" : "@_disfavoredOverload public static var now: Date { ._present }")
      }

      // The loader calls this, so that the resources and the time zone are set before any test draws.
      @used @section(".init_array")
      private nonisolated let registerResources: @convention(c) () -> Void = {
        _ = Foundation.Bundle.module
        Foundation.TimeZone._useGMT()
      }

      """
    try update(support, to: Data(source.utf8))
  }

  /// A file that would not change is left alone, so that it is not compiled again.
  private static func update(_ file: URL, to data: Data) throws {
    if (try? Data(contentsOf: file)) != data { try data.write(to: file, options: .atomic) }
  }

  private static func fail(_ message: String) -> Never {
    try? FileHandle.standardError.write(contentsOf: Data((message + "\n").utf8))
    exit(2)
  }
}
