import Foundation
import TintypeAssetNames

func report(_ message: String) { FileHandle.standardError.write(Data((message + "\n").utf8)) }

let arguments: [URL] = CommandLine.arguments.dropFirst().map { URL(fileURLWithPath: $0) }
guard let output = arguments.first else {
  report("Usage: TintypeAssetNamesTool OUTPUT.swift CATALOG... SOURCE.swift...")
  exit(2)
}
let inputs: [URL] = Array(arguments.dropFirst())
let sources: [String] = inputs.filter { $0.pathExtension == "swift" }.compactMap {
  try? String(contentsOf: $0, encoding: .utf8)
}
let symbols: (source: String, warnings: [String]) = generatedSymbols(
  for: inputs, bundle: "assetBundle", declared: Set(sources.flatMap(staticMembersOfExtensions)))
symbols.warnings.forEach(report)
// Without a resource bundle, the catalogs are to be found through `Assets.register`.
let bundle: String = """

  #if SWIFT_MODULE_RESOURCE_BUNDLE_AVAILABLE
    private nonisolated let assetBundle: Foundation.Bundle = .module
  #else
    private nonisolated let assetBundle: Foundation.Bundle = .main
  #endif

  """
do {
  // On Apple's systems Xcode generates the symbols, and Foundation finds the strings.
  let source = symbols.source + bundle + "\n" + localizationShim
  let data = Data("#if !canImport(Darwin)\n\(source)#endif\n".utf8)
  // This runs after any edit to the target, and a file that is written again is compiled again.
  if (try? Data(contentsOf: output)) != data { try data.write(to: output, options: .atomic) }
} catch {
  report("error: Cannot write \(output.path): \(error.localizedDescription)")
  exit(2)
}
