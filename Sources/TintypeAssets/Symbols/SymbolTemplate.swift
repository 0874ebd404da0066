import Foundation
import TintypeBase
import TintypeScene

/// The SVG file of a `.symbolset`, as the SF Symbols app exports it: a group for each weight and scale, among guides.
package struct SymbolTemplate: Sendable {
  /// The rendering modes that paths are annotated for. A palette uses the hierarchical layers.
  package enum Mode: String, Sendable { case monochrome, hierarchical, multicolor }

  private static let weights: [String] = [
    "Ultralight", "Thin", "Light", "Regular", "Medium", "Semibold", "Bold", "Heavy", "Black",
  ]
  private static let regular: Int = 3
  /// How far each weight lies from Regular to Ultralight or to Black. Measured in a template that has all nine.
  private static let blends: [Double] = [1, 0.774, 0.333, 0, 0.18, 0.318, 0.5, 0.764, 1]
  private static let scales: [(name: String, size: Double)] = [("S", 0.78), ("M", 1), ("L", 1.28)]
  /// From a template's baseline to its cap line, at 100 points.
  private static let capHeight: Double = 70.459
  /// Estimated, for a template without margins.
  private static let usualMargin: Double = 9

  /// By the name of their group: `Regular-M`.
  private var shapes: [String: SymbolShape] = [:]
  /// The declarations of each class.
  private var styles: [String: [String: String]] = [:]
  /// Changes with the file's bytes.
  package let fingerprint: String

  package init(contentsOf file: URL) throws {
    try self.init(AssetError.naming(file.path, remedy: "") { try AssetFile.text(at: file) }, name: file.path)
  }

  package init(_ text: [UInt8], name: String) throws {
    fingerprint = String(Digest(of: text).description.prefix(8))
    try AssetError.naming(name, remedy: "Export it again from the SF Symbols app.") { try read(XMLTree.root(of: text)) }
  }

  /// A weight from 0, for ultralight, to 8, and a scale from 0 to 2. One that the file lacks is made from others.
  package func shape(weight: Int, scale: Int) -> SymbolShape {
    let order = [scale, 1, 0, 2]
    func scaled(_ shape: SymbolShape?, from source: Int) -> SymbolShape? {
      shape?.scaled(by: Self.scales[scale].size / Self.scales[source].size)
    }
    func own(_ weight: Int, _ scale: Int) -> SymbolShape? {
      shapes["\(Self.weights[weight])-\(Self.scales[scale].name)"]
    }
    func blended(at source: Int) -> SymbolShape? {
      guard let end = own(weight < Self.regular ? 0 : Self.weights.count - 1, source) else { return nil }
      return own(Self.regular, source)?.blended(with: end, by: Self.blends[weight])
    }
    let made = order.lazy.compactMap { scaled(own(weight, $0) ?? blended(at: $0), from: $0) }.first
    let byNearness = Self.weights.indices.sorted { (abs($0 - weight), $0) < (abs($1 - weight), $1) }
    let nearest = byNearness.lazy.flatMap { other in order.compactMap { scaled(own(other, $0), from: $0) } }
    return made ?? nearest.first ?? SymbolShape(paths: [])
  }

  /// From the back to the front. A shape without annotations for the mode has its monochrome layers, or else one.
  package func layers(of shape: SymbolShape, in mode: Mode) -> [SymbolLayer] {
    let prefix = mode.rawValue + "-"
    var members: [String: [SymbolShape.Path]] = [:]
    for path in shape.paths {
      for name in path.classes where name.hasPrefix(prefix) { members[name, default: []].append(path) }
    }
    if members.isEmpty, mode != .monochrome { return layers(of: shape, in: .monochrome) }
    if members.isEmpty { members[""] = shape.paths }
    func number(_ name: String) -> Int { Int(name.dropFirst(prefix.count).prefix(while: \.isNumber)) ?? 0 }
    return members.sorted { (number($0.key), $0.key) < (number($1.key), $1.key) }.map { name, paths in
      let style = styles[name] ?? [:]
      // A layer is one shape, in which a path that winds the other way makes a hole.
      let outline = Outline(elements: paths.flatMap(\.outline.elements))
      return SymbolLayer(
        outline: outline, rule: paths.first?.rule ?? .nonZero, annotation: String(name.drop { $0 != ":" }.dropFirst()),
        color: style["fill"].flatMap(RGBA.init(css:)), opacity: SVGValues.length(style["opacity"])?.unit ?? 1,
        clearsBehind: style["-sfsymbols-clear-behind"] == "true",
        threshold: SVGValues.length(style["-sfsymbols-variable-threshold"]))
    }
  }

  private mutating func read(_ root: XMLTree) throws {
    let reader = try SVGReader(root)
    var groups: [String: [SymbolShape.Path]] = [:]
    var guides: [String: Rect] = [:]
    let names = Set(Self.weights.flatMap { weight in Self.scales.map { "\(weight)-\($0.name)" } })
    func visit(_ element: XMLTree, under outer: Transform, group: String?) throws {
      let id = element.attributes["id"] ?? ""
      guard id != "Notes", element.name != "clipPath", element.name != "mask" else { return }
      if element.name == "style" { readStyles(element.text) }
      let map = reader.transform(of: element).then(outer)
      let group = names.contains(id) ? id : group
      if let outline = reader.outline(of: element, in: SVGReader.Scope(viewport: .zero))?.transformed(by: map) {
        try reader.ledger.spend(DrawingLedger.effectCost + outline.elements.count * DrawingLedger.segmentCost)
        let classes = (element.attributes["class"] ?? "").split(whereSeparator: \.isWhitespace).prefix(8).map(
          String.init)
        let rule: FillRule = reader.property("fill-rule", of: element) == "evenodd" ? .evenOdd : .nonZero
        if let group { groups[group, default: []].append(.init(outline: outline, rule: rule, classes: classes)) }
        guides[id] = outline.bounds
      }
      for child in element.children { try visit(child, under: map, group: group) }
    }
    try visit(root, under: .identity, group: nil)
    guard !groups.isEmpty else { throw Fault("it has no group named for a weight and a scale, such as Regular-M") }
    var margins: [String: (left: Double, right: Double)] = [:]
    for (name, paths) in groups.sorted(by: { $0.key < $1.key }) {
      let row = name.suffix(1)
      guard let baseline = guides["Baseline-\(row)"]?.midY else { throw Fault("it has no guide named Baseline-\(row)") }
      let unit = guides["Capline-\(row)"].map { Self.capHeight / (baseline - $0.midY) } ?? 1
      let ink = SymbolShape(paths: paths).bounds
      let map = Transform(a: unit, d: unit, tx: -ink.x * unit, ty: -baseline * unit)
      let shape = SymbolShape(paths: paths).transformed(by: map)
      try ImageFile.check(width: shape.bounds.width, height: shape.bounds.height)
      guard abs(shape.bounds.y) <= Limits.side else { throw Fault("\(name) is far from its baseline") }
      shapes[name] = shape
      let suffixes = ["-" + name] + (name == "Regular-M" ? [""] : [])
      for suffix in suffixes {
        guard let left = guides["left-margin" + suffix], let right = guides["right-margin" + suffix] else { continue }
        let found = (left: (ink.x - left.x) * unit, right: (right.maxX - ink.maxX) * unit)
        if abs(found.left) + abs(found.right) <= Limits.side { margins[name] = margins[name] ?? found }
      }
    }
    for name in groups.keys {
      let own = margins[name] ?? margins["Regular-M"] ?? margins["Regular-S"]
      shapes[name]?.leftMargin = own?.left ?? Self.usualMargin
      shapes[name]?.rightMargin = own?.right ?? Self.usualMargin
    }
  }

  /// The selectors are not quite CSS: a colon is part of a class's name.
  private mutating func readStyles(_ sheet: String) {
    var scanner = ByteScanner(sheet)
    while let selector = scanner.take(through: "{")?.string.trimmed, let block = scanner.take(through: "}") {
      styles[String(selector.dropFirst())] = Dictionary(SVGStyles.declarations(block.string)) { $1 }
    }
  }
}
