import Foundation

/// Writes the Swift source of typed symbols for the colours and images of asset catalogs.
struct AssetSymbols {
  /// The assets of one kind in one namespace: by symbol, the name that each is looked up by.
  private struct Namespace {
    var assets: [String: String] = [:]
    var children: [String: Namespace] = [:]

    /// Adds an asset, unless its symbol is taken; then the result is the name of the asset that has it.
    mutating func add(_ name: String, as symbol: String, in path: ArraySlice<String>) -> String? {
      if let first = path.first {
        return children[first, default: Namespace()].add(name, as: symbol, in: path.dropFirst())
      }
      if let other = assets[symbol] { return other }
      assets[symbol] = name
      return nil
    }

    /// Gives each asset its former spelling too, where no other asset has that.
    mutating func addFormerSpellings(dropping suffix: String) {
      for name in assets.values.sorted() {
        let leaf = String(name.split(separator: "/").last ?? "")
        _ = add(name, as: GeneratedName.formerMember(leaf, dropping: suffix), in: [])
      }
      for key in children.keys { children[key]?.addFormerSpellings(dropping: suffix) }
    }

    /// Without the members that `isLeftOut` picks.
    func omitting(_ isLeftOut: (String) -> Bool) -> Namespace {
      Namespace(assets: assets.filter { !isLeftOut($0.key) }, children: children.filter { !isLeftOut($0.key) })
    }

    /// Declarations for the assets, and an enumeration for each namespace within.
    func lines(declaring member: (_ symbol: String, _ name: String) -> String) -> [String] {
      assets.sorted(by: <).map(member)
        + children.sorted { $0.key < $1.key }.flatMap { block("nonisolated enum `\($0)`", $1.lines(declaring: member)) }
    }
  }

  /// An asset with one of these names gets no symbol on `Color` or `UIColor`, where it would hide the standard colour.
  private static let standardColors: Set<String> = [
    "accentColor", "black", "blue", "brown", "clear", "cyan", "gray", "green", "indigo", "mint", "orange", "pink",
    "primary", "purple", "red", "secondary", "teal", "white", "yellow",
  ]
  /// These are styles that are not colours, which `.foregroundStyle(.tint)` must go on meaning.
  private static let standardStyles: Set<String> = [
    "background", "bar", "fill", "foreground", "link", "placeholder", "quaternary", "quinary", "selection", "separator",
    "tertiary", "tint",
  ]

  private var colors: Namespace = Namespace()
  private var images: Namespace = Namespace()
  /// Assets that get no symbol, and why.
  private(set) var warnings: [String] = []

  init(catalogs: [URL]) {
    var seen: Set<String> = []
    for catalog in catalogs { read(catalog, namespaces: [], seen: &seen) }
    colors.addFormerSpellings(dropping: "Color")
    images.addFormerSpellings(dropping: "Image")
  }

  func lines(bundle: String, declared: Set<String>) -> [String] {
    func resources(_ name: String, _ namespace: Namespace) -> [String] {
      let members = namespace.omitting { declared.contains("\(name).\($0)") }.lines {
        "static let `\($0)`: TintypeUI.\(name) = .init(name: \(literal($1)), bundle: \(bundle))"
      }
      return block("nonisolated extension TintypeUI.\(name)", members)
    }
    // Members of a protocol's extension give way to a `Color.brand` that another module declares.
    func values(_ type: String, _ namespace: Namespace, on host: String, holder: String) -> [String] {
      let members = namespace.lines { symbol, name in
        let color = "TintypeUI.Color(\(literal(name)), bundle: \(bundle))"
        return "static var `\(symbol)`: \(type) { \(type.hasSuffix("UIColor") ? "\(type)(\(color))" : color) }"
      }
      let forwards =
        namespace.assets.keys.sorted().map { "static var `\($0)`: \(type) { \(holder).`\($0)` }" }
        + namespace.children.keys.sorted().map {
          "static var `\($0)`: \(holder).`\($0)`.Type { \(holder).`\($0)`.self }"
        }
      return block("nonisolated enum \(holder)", members)
        + block("nonisolated extension \(host) where Self == \(type)", forwards)
    }
    let ownColors = colors.omitting { Self.standardColors.contains($0) || declared.contains("ShapeStyle.\($0)") }
    let styles = ownColors.omitting(Self.standardStyles.contains)
    let plain = ownColors.omitting { !Self.standardStyles.contains($0) || declared.contains("Color.\($0)") }
    let uiColors = colors.omitting { declared.contains("UIColor.\($0)") }
    return resources("ColorResource", colors) + resources("ImageResource", images)
      + values("TintypeUI.Color", styles, on: "TintypeUI.ShapeStyle", holder: "_AssetStyles")
      + values("TintypeUI.Color", plain, on: "Swift.CustomStringConvertible", holder: "_AssetColors")
      + values("TintypeUI.UIColor", uiColors, on: "Foundation.NSObjectProtocol", holder: "_AssetUIColors")
  }

  private mutating func read(_ folder: URL, namespaces: [String], seen: inout Set<String>) {
    guard seen.insert(folder.resolvingSymlinksInPath().path).inserted else { return }
    let entries = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    for url in entries.filter({ !$0.hasPrefix(".") }).sorted().map({ folder.appendingPathComponent($0) }) {
      let leaf = url.deletingPathExtension().lastPathComponent
      let name = (namespaces + [leaf]).joined(separator: "/")
      let path = namespaces.map(GeneratedName.type)[...]
      var rival: String?
      switch url.pathExtension {
      case "colorset": rival = colors.add(name, as: GeneratedName.member(leaf, dropping: "Color"), in: path)
      case "imageset", "symbolset":
        rival = images.add(name, as: GeneratedName.member(leaf, dropping: "Image"), in: path)
      default:
        read(url, namespaces: namespaces + (Self.providesNamespace(url) ? [url.lastPathComponent] : []), seen: &seen)
      }
      if let rival, rival != name {
        warnings.append(
          "\(url.path): warning: \"\(name)\" gets no symbol, since \"\(rival)\" has the same one. Rename either.")
      }
    }
  }

  private static func providesNamespace(_ folder: URL) -> Bool {
    let properties = jsonObject(at: folder.appendingPathComponent("Contents.json"))["properties"] as? [String: Any]
    let setting = properties?["provides-namespace"]
    return setting as? Bool ?? (setting as? String == "true")
  }
}
