import Foundation
import TintypeAssetNames
import TintypeSyntax

/// Does the build plugin's work: the copies of a module's sources, its resource bundle and its asset symbols.
@main
enum SourcesTool {
  private struct Job: Decodable {
    let module: String
    /// The side package's folder.
    let root: String
    /// Each file's path from the module's folder.
    let names: [String]
    let originals: [String]
    let copies: [String]
    let resources: [String]
    /// The project's `Info.plist`.
    let information: Data
  }

  static func main() {
    let arguments = CommandLine.arguments.dropFirst().map { URL(fileURLWithPath: $0) }
    guard arguments.count == 2 else { fail("Usage: TintypeSourcesTool JOB.json OUTPUT.swift") }
    do {
      try run(JSONDecoder().decode(Job.self, from: Data(contentsOf: arguments[0])), support: arguments[1])
    } catch let mistake as MendList.Mistake {
      fail("error: \(mistake)")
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
    let cuts = try MendList(in: job.root).modules[job.module, default: [:]]
    for (index, source) in sources.enumerated() {
      let copy = CompiledCopy(of: OriginalFile(source, path: job.originals[index], in: module))
      let text = copy.text(cutting: cuts[job.names[index], default: [:]].keys)
      try update(URL(fileURLWithPath: job.copies[index]), to: Data(text.bytes))
    }
    let resources = job.resources.map { URL(fileURLWithPath: $0) }
    // Foundation reads no Info.plist in a folder named Resources.
    let bundle = support.deletingLastPathComponent().appendingPathComponent("Bundle")
    try LinkedBundle.make(at: bundle, from: resources, for: job.module, information: job.information)
    let generated = ModuleSupport(
      resources: resources, bundle: bundle.path.swiftLiteral, declared: module.extensionMembers)
    for warning in generated.warnings { print(warning) }
    try update(support, to: Data(generated.source.utf8))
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
