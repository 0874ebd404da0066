import Foundation

/// The source of the symbols that Xcode generates for a module's asset catalogs and string catalogs.
///
/// Build tools use this module, so it depends on Foundation alone: an engine would have to be compiled twice.
///
/// - Parameters:
///   - resources: The module's resources. Those of other kinds are passed over.
///   - bundle: The expression for the bundle that holds them.
///   - declared: What the module's own extensions add, as in `ShapeStyle.brand`. These are not generated.
package func generatedSymbols(for resources: [URL], bundle: String, declared: Set<String>) -> (
  source: String, warnings: [String]
) {
  let sorted = resources.sorted { $0.path < $1.path }
  let assets = AssetSymbols(catalogs: sorted.filter { $0.pathExtension == "xcassets" })
  let strings = StringSymbols(catalogs: sorted.filter { $0.pathExtension == "xcstrings" })
  let own = Set(declared.map { $0.split(separator: ".").suffix(2).joined(separator: ".").filter { $0 != "`" } })
  let lines =
    ["// Generated from catalogs by Tintype.", "import Foundation", "import TintypeUI", ""]
    + assets.lines(bundle: bundle, declared: own) + strings.lines(bundle: bundle, declared: own)
  return (lines.joined(separator: "\n") + "\n", assets.warnings + strings.warnings)
}

func block(_ head: String, _ lines: [String]) -> [String] { [head + " {"] + lines.map { "  " + $0 } + ["}"] }

func literal(_ text: String) -> String { String(reflecting: text) }

/// The object in one of a catalog's files, or an empty one. The engine that draws from the file reports any damage.
func jsonObject(at url: URL) -> [String: Any] {
  var encoding = String.Encoding.utf8
  guard let text = try? String(contentsOf: url, usedEncoding: &encoding) else { return [:] }
  let decoder = JSONDecoder()
  decoder.allowsJSON5 = true
  return (try? decoder.decode(AnyJSON.self, from: Data(text.utf8)))?.value as? [String: Any] ?? [:]
}

/// Objects, strings, whole numbers and Booleans. `JSONSerialization` has no JSON5 mode on Linux.
private struct AnyJSON: Decodable {
  let value: Any?

  init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    if let members = try? container.decode([String: AnyJSON].self) {
      value = members.compactMapValues(\.value)
    } else if let string = try? container.decode(String.self) {
      value = string
    } else if let flag = try? container.decode(Bool.self) {
      value = flag
    } else {
      // Decoding other types of number traps on one such as `1e+`.
      value = (try? container.decode(Decimal.self)).flatMap { Int($0.description) }
    }
  }
}
