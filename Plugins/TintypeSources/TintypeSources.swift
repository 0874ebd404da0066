import Foundation
import PackagePlugin

/// Compiles, into a module of a side package, rewritten copies of the sources that `sources.txt` lists for it.
@main
struct TintypeSources: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let list = try SourceList(in: context.package.directoryURL.path)
    guard let module = list.modules.first(where: { $0.name == target.name }) else {
      throw SourceList.Mistake(description: "\(list.path) does not list \(target.name). Add: module \(target.name).")
    }
    for path in module.exclusions + module.replacements.keys.sorted()
    where !FileManager.default.fileExists(atPath: "\(module.folder)/\(path)") {
      Diagnostics.warning("\(list.path) names \(path), which is not in \(module.folder). Correct or remove the line.")
    }
    if module.name == list.modules.first?.name { for warning in list.warnings { Diagnostics.warning(warning) } }
    for file in module.missingFiles { Diagnostics.warning("\(target.name) lacks \(file), which its project names.") }
    let trial = ProcessInfo.processInfo.environment[SourceList.trialVariable, default: ""].split(separator: "\n")
    let files = module.files(sidePackage: list.root)
    let sources = files.filter { $0.hasSuffix(".swift") && !trial.contains(Substring(module.original(of: $0))) }
    let resources = files.filter { !$0.hasSuffix(".swift") }.map(module.original)

    let work = context.pluginWorkDirectoryURL
    let copies = sources.map { work.appending(path: Self.copyName(for: $0)) }
    let job = work.appending(path: "job.json")
    let support = work.appending(path: "TintypeResources.swift")
    let mends = ["\(list.root)/mends.txt"].filter(FileManager.default.fileExists)
    let information = try PropertyListSerialization.data(
      fromPropertyList: list.information(for: module), format: .xml, options: 0)
    let description = try JSONSerialization.data(
      withJSONObject: [
        "module": module.name, "root": list.root, "names": sources, "originals": sources.map(module.original),
        "copies": copies.map(\.path), "resources": resources, "mends": mends,
        "information": information.base64EncodedString(),
      ], options: .sortedKeys)
    if (try? Data(contentsOf: job)) != description { try description.write(to: job) }

    let inputs = sources.map(module.original) + resources.flatMap(Self.descriptions) + mends
    let installed = ProcessInfo.processInfo.environment["TINTYPE_INSTALLED"]
    let tool =
      try installed.map { URL(filePath: $0 + "/Tools/TintypeSourcesTool") }
      ?? context.tool(named: "TintypeSourcesTool").url
    return try Self.replanning(in: work) + [
      .buildCommand(
        displayName: "Reading the sources of \(target.name)",
        executable: tool, arguments: [job.path, support.path],
        inputFiles: [job, tool] + Set(inputs).sorted().map { URL(fileURLWithPath: $0) }, outputFiles: copies + [support]
      )
    ]
  }

  /// SwiftPM keeps its plan until the package's own folders change, so it would miss a file added among the sources.
  /// It also watches a prebuild command's folder, and one that never looks the same makes it plan on every build. The
  /// folder is marked only after planning, or the mark would be taken for a resource.
  private static func replanning(in work: URL) throws -> [Command] {
    let watched = work.appending(path: "Replan")
    let env = URL(fileURLWithPath: "/usr/bin/env")
    try? FileManager.default.removeItem(at: watched)
    try FileManager.default.createDirectory(at: watched, withIntermediateDirectories: true)
    let mark = watched.appending(path: UUID().uuidString).path
    return [
      .prebuildCommand(displayName: nil, executable: env, arguments: ["true"], outputFilesDirectory: watched),
      .buildCommand(displayName: "Watching the sources", executable: env, arguments: ["mkdir", "-p", mark]),
    ]
  }

  /// Two folders may hold files of one name, and a copy named as its original draws a warning.
  private static func copyName(for file: String) -> String {
    let digest = file.utf8.reduce(UInt32(2_166_136_261)) { ($0 ^ UInt32($1)) &* 16_777_619 }
    let stem = (file.split(separator: "/").last ?? "").dropLast(6).filter { $0.isASCII && ($0.isLetter || $0.isNumber) }
    return "\(stem.prefix(80))-\(String(digest, radix: 16)).swift"
  }

  /// The files of a resource that the generated code depends on. The rest are read when they are drawn.
  private static func descriptions(in resource: String) -> [String] {
    guard resource.hasSuffix(".xcassets") else { return resource.hasSuffix(".xcstrings") ? [resource] : [] }
    let paths = (try? FileManager.default.subpathsOfDirectory(atPath: resource)) ?? []
    return paths.filter { $0.hasSuffix("Contents.json") }.map { "\(resource)/\($0)" }
  }
}
