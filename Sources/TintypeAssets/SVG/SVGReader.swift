import Foundation
import TintypeImage
import TintypeScene

/// Turns an SVG document into drawing commands.
final class SVGReader {
  /// What an element takes from those around it.
  struct Scope {
    var inherited: [String: String] = [:]
    var viewport: Rect
    var depth: Int = 0
    var filterDepth: Int = 0
    /// Inside a clip path only geometry counts.
    var isClipping: Bool = false

    var diagonal: Double { Point(x: viewport.width, y: viewport.height).length / 2.0.squareRoot() }
  }

  /// What an element draws, and the bounds of its geometry.
  struct Drawn {
    var commands: [DrawCommand] = []
    var bounds: Rect = .zero
  }

  private static let inheritedNames: [String] = [
    "fill", "fill-rule", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-linecap",
    "stroke-linejoin", "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset", "clip-rule", "color",
    "visibility", "paint-order", "marker", "marker-start", "marker-mid", "marker-end",
  ]
  private static let undrawn: [String: String] = ["text": "text", "foreignObject": "embedded HTML"]

  let ledger: DrawingLedger = DrawingLedger()
  private(set) var elementsByID: [String: XMLTree] = [:]
  private var parents: [ObjectIdentifier: XMLTree] = [:]
  private var properties: [ObjectIdentifier: [String: String]] = [:]

  static func picture(from bytes: [UInt8]) throws -> ImageFile {
    let root = try XMLTree.root(of: bytes)
    guard root.name == "svg" else { throw Fault("its root is <\(root.name)>, not <svg>") }
    let box = SVGValues.viewBox(of: root)
    func side(_ name: String) -> Double? {
      root.attributes[name].flatMap { $0.hasSuffix("%") ? nil : SVGValues.length($0) }
    }
    guard
      let width = side("width") ?? box.map({ box in side("height").map { $0 * box.width / box.height } ?? box.width }),
      let height = side("height") ?? box.map({ width * $0.height / $0.width })
    else { throw Fault("it has neither a width and a height nor a viewBox") }
    try ImageFile.check(width: width, height: height)
    let reader = try SVGReader(root)
    let port = Rect(x: 0, y: 0, width: width, height: height)
    let commands = try reader.draw(root, in: Scope(viewport: box ?? port)).commands
    return try reader.ledger.picture(
      width: width, height: height,
      commands: commands.transformed(by: SVGValues.fitting(box ?? port, in: port, as: root)))
  }

  init(_ root: XMLTree) throws {
    func sheets(in element: XMLTree) -> [String] {
      element.name == "style" ? [element.text] : element.children.flatMap(sheets)
    }
    let styles = try SVGStyles(sheets: sheets(in: root), ledger: ledger)
    func index(_ element: XMLTree, ancestors: [SVGStyles.Subject]) throws {
      try ledger.spend(1 + styles.cost)
      let lineage = ancestors + [SVGStyles.Subject(element)]
      if let id = element.attributes["id"], elementsByID[id] == nil { elementsByID[id] = element }
      let own = styles.properties(of: element, lineage: lineage)
      try ledger.spend((own.count - element.attributes.count) * DrawingLedger.propertyCost)
      properties[ObjectIdentifier(element)] = own
      for child in element.children {
        parents[ObjectIdentifier(child)] = element
        try index(child, ancestors: lineage)
      }
    }
    try index(root, ancestors: [])
  }

  func property(_ name: String, of element: XMLTree) -> String? {
    properties[ObjectIdentifier(element)]?[name]?.trimmed
  }

  func target(of element: XMLTree) -> XMLTree? {
    element.attributes["href"].flatMap { $0.hasPrefix("#") ? elementsByID[String($0.dropFirst())] : nil }
  }

  /// The scope within an element, which is paid for by the length of what it has to read.
  func scope(inside element: XMLTree, _ outer: Scope) throws -> Scope {
    var scope = outer
    scope.depth += 1
    try Limits.check(depth: scope.depth)
    if property("filter", of: element) ?? "none" != "none" { scope.filterDepth += 1 }
    guard scope.filterDepth <= Limits.filterDepth else { throw Fault("it nests over \(Limits.filterDepth) filters") }
    for name in Self.inheritedNames {
      if let value = property(name, of: element), !["inherit", ""].contains(value) { scope.inherited[name] = value }
    }
    let texts = [properties[ObjectIdentifier(element)] ?? [:], scope.inherited].flatMap(\.values)
    try ledger.spend(20 + element.children.count + texts.reduce(0) { $0 + $1.utf8.count } / 8)
    return scope
  }

  /// The scope within a mask or a clip path, which inherits from where it stands and not from what uses it.
  func scope(insideDefinition element: XMLTree, _ user: Scope, isClipping: Bool) throws -> Scope {
    let lineage = sequence(first: element) { self.parents[ObjectIdentifier($0)] }.reversed()
    let start = Scope(viewport: user.viewport, depth: user.depth, filterDepth: user.filterDepth, isClipping: isClipping)
    return try lineage.reduce(start) { try scope(inside: $1, $0) }
  }

  func drawChildren(of element: XMLTree, in scope: Scope) throws -> Drawn {
    try element.children.reduce(into: Drawn()) { all, child in
      let drawn = try draw(child, in: scope)
      all.commands += drawn.commands
      all.bounds = all.bounds.union(drawn.bounds)
    }
  }

  private func draw(_ element: XMLTree, in outer: Scope, usedBy user: XMLTree? = nil) throws -> Drawn {
    guard property("display", of: element) != "none" else { return Drawn() }
    let scope = try scope(inside: element, outer)
    var drawn = Drawn()
    var map = transform(of: element)
    switch element.name {
    case "svg" where outer.depth == 0, "g", "a": drawn = try drawChildren(of: element, in: scope)
    case "svg", "symbol":
      if element.name == "svg" || user != nil { drawn = try drawViewport(element, usedBy: user, in: scope) }
    case "switch":
      let usable = element.children.first { $0.attributes["requiredExtensions"] == nil && $0.name != "foreignObject" }
      if let usable { drawn = try draw(usable, in: scope) }
    case "use":
      guard let target = target(of: element) else {
        ledger.omit("a reference to \(element.attributes["href"] ?? "nothing"), which is not in the file")
        break
      }
      let frame = frame(of: element, in: scope)
      drawn = try draw(target, in: scope, usedBy: element)
      map = Transform(tx: frame.x, ty: frame.y).then(map)
    case "image": drawn = try drawImage(element, in: scope)
    default:
      if let feature = Self.undrawn[element.name] { ledger.omit(feature) }
      if let outline = outline(of: element, in: scope) { drawn = try paint(outline, of: element, in: scope) }
    }
    guard !drawn.commands.isEmpty else { return Drawn(bounds: map.apply(to: drawn.bounds)) }
    let commands = try applyingEffects(of: element, to: drawn, in: scope)
    return Drawn(commands: commands.transformed(by: map), bounds: map.apply(to: drawn.bounds))
  }

  func transform(of element: XMLTree) -> Transform {
    guard let text = property("transform", of: element) else { return .identity }
    if property("transform-origin", of: element) != nil { ledger.omit("transform-origin") }
    guard let map = SVGValues.transform(text) else {
      ledger.omit("the transform \(text)")
      return .identity
    }
    return map
  }

  /// An element's `x`, `y`, `width` and `height`.
  func frame(of element: XMLTree, in scope: Scope, fallback: Rect = .zero) -> Rect {
    let across = scope.viewport.width
    let down = scope.viewport.height
    func length(_ name: String, _ whole: Double) -> Double? { SVGValues.length(property(name, of: element), of: whole) }
    return Rect(
      x: length("x", across) ?? fallback.x, y: length("y", down) ?? fallback.y,
      width: length("width", across) ?? fallback.width, height: length("height", down) ?? fallback.height)
  }

  private func drawViewport(_ element: XMLTree, usedBy user: XMLTree?, in outer: Scope) throws -> Drawn {
    let whole = Rect(x: 0, y: 0, width: outer.viewport.width, height: outer.viewport.height)
    var port = frame(of: element, in: outer, fallback: whole)
    var scope = outer
    if let asked = user.map({ frame(of: $0, in: outer, fallback: port) }) {
      port.width = asked.width
      port.height = asked.height
    }
    guard !port.isEmpty else { return Drawn() }
    scope.viewport = SVGValues.viewBox(of: element) ?? Rect(x: 0, y: 0, width: port.width, height: port.height)
    let map = SVGValues.fitting(scope.viewport, in: port, as: element)
    let drawn = try drawChildren(of: element, in: scope)
    let commands = drawn.commands.transformed(by: map)
    let overflows = ["visible", "auto"].contains(property("overflow", of: element))
    return Drawn(
      commands: overflows ? commands : [.clip(Outline(rect: port), .nonZero, commands)],
      bounds: map.apply(to: drawn.bounds))
  }

  private func drawImage(_ element: XMLTree, in scope: Scope) throws -> Drawn {
    let parts = (element.attributes["href"] ?? "").split(separator: ",", maxSplits: 1)
    let data = parts.count == 2 ? Data(base64Encoded: String(parts[1]), options: .ignoreUnknownCharacters) : nil
    guard let data, let bitmap = try embeddedBitmap([UInt8](data)) else {
      ledger.omit("an image that is not an embedded PNG or JPEG")
      return Drawn()
    }
    let own = Rect(x: 0, y: 0, width: Double(bitmap.width), height: Double(bitmap.height))
    let port = frame(of: element, in: scope, fallback: own)
    let image = DrawCommand.image(bitmap, SVGValues.fitting(own, in: port, as: element).apply(to: own), .smooth)
    return Drawn(commands: [.clip(Outline(rect: port), .nonZero, [image])], bounds: port)
  }

  private func embeddedBitmap(_ bytes: [UInt8]) throws -> Bitmap? {
    if JPEGFile.hasSignature(bytes) {
      try ledger.spend(DrawingLedger.effectCost + bytes.count / 8)
      let file = try JPEGFile(bytes) { try ledger.spend($0 / DrawingLedger.pixelsPerUnit) }
      file.omissions.forEach(ledger.omit)
      return file.decode()
    }
    guard bytes.dropFirst().starts(with: "PNG".utf8), let width = bytes.integer(at: 16, size: 4),
      let height = bytes.integer(at: 20, size: 4)
    else { return nil }
    try ledger.spend(min(width, 1 << 20) * min(height, 1 << 20) / DrawingLedger.pixelsPerUnit)
    guard let bitmap = try? PNG.decode(bytes, name: "") else { throw Fault("a PNG inside it is damaged") }
    return bitmap
  }
}
