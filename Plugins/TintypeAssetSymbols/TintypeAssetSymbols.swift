import Foundation
import PackagePlugin

/// Generates typed symbols for what is in a target's asset catalogs and string catalogs.
@main
struct TintypeAssetSymbols: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let files = target.sourceModule?.sourceFiles.map(\.url) ?? []
    let catalogs = files.flatMap(Self.catalogs)
    let strings = files.filter { $0.pathExtension == "xcstrings" }
    let sources = target.sourceModule?.sourceFiles.filter { $0.type == .source }.map(\.url) ?? []
    guard !catalogs.isEmpty || !strings.isEmpty else {
      Diagnostics.warning("\(target.name) has no asset catalog. List its .xcassets folder under `resources`.")
      return []
    }
    let output = context.pluginWorkDirectoryURL.appending(path: "AssetSymbols.swift")
    // Renaming a set changes this list, and so runs the command again.
    let descriptions = catalogs.flatMap { Self.descendants(of: $0, where: { $0.hasSuffix("Contents.json") }) }
    let installed = ProcessInfo.processInfo.environment["TINTYPE_INSTALLED"]
    let tool =
      try installed.map { URL(filePath: $0 + "/Tools/TintypeAssetNamesTool") }
      ?? context.tool(named: "TintypeAssetNamesTool").url
    return [
      .buildCommand(
        displayName: "Generating asset symbols for \(target.name)",
        executable: tool,
        arguments: ([output] + catalogs + strings + sources).map(\.path),
        inputFiles: descriptions + strings + sources, outputFiles: [output])
    ]
  }

  /// A resource is a catalog, or may be a copied folder with catalogs in it.
  private static func catalogs(in url: URL) -> [URL] {
    url.pathExtension == "xcassets" ? [url] : descendants(of: url) { $0.hasSuffix(".xcassets") }
  }

  private static func descendants(of folder: URL, where isWanted: (String) -> Bool) -> [URL] {
    let paths = (try? FileManager.default.subpathsOfDirectory(atPath: folder.path)) ?? []
    return paths.filter(isWanted).sorted().map { folder.appending(path: $0) }
  }
}
