import TintypeScene

extension SVGReader {
  /// A shape's geometry; nil for any other element.
  func outline(of element: XMLTree, in scope: Scope) -> Outline? {
    func length(_ name: String, _ whole: Double) -> Double? { SVGValues.length(property(name, of: element), of: whole) }
    func point(_ x: String, _ y: String) -> Point {
      Point(x: length(x, scope.viewport.width) ?? 0, y: length(y, scope.viewport.height) ?? 0)
    }
    var radii: Point {
      let across = length("rx", scope.viewport.width)
      let down = length("ry", scope.viewport.height)
      return Point(x: across ?? down ?? 0, y: down ?? across ?? 0)
    }
    switch element.name {
    case "path":
      let data = SVGPathData(element.attributes["d"] ?? "")
      if !data.isWhole { ledger.omit("path data after an error") }
      return data.outline
    case "rect":
      let rect = frame(of: element, in: scope)
      let radii = radii
      guard !rect.isEmpty else { return nil }
      guard radii.x > 0, radii.y > 0 else { return Outline(rect: rect) }
      return Self.roundedRect(rect, across: min(radii.x, rect.width / 2), down: min(radii.y, rect.height / 2))
    case "circle", "ellipse":
      let center = point("cx", "cy")
      let radius = length("r", scope.diagonal) ?? 0
      let reach = element.name == "circle" ? Point(x: radius, y: radius) : radii
      let box = Rect(x: center.x - reach.x, y: center.y - reach.y, width: 2 * reach.x, height: 2 * reach.y)
      return box.isEmpty ? nil : Outline(ellipseIn: box)
    case "line": return Outline(elements: [.move(point("x1", "y1")), .line(point("x2", "y2"))])
    case "polyline", "polygon":
      var outline = SVGPathData("M" + (element.attributes["points"] ?? "")).outline
      if element.name == "polygon", !outline.isEmpty { outline.append(.close) }
      return outline
    default: return nil
    }
  }

  /// Starts where SVG says, after the top left corner, since that is where dashes start.
  private static func roundedRect(_ rect: Rect, across: Double, down: Double) -> Outline {
    let corners =
      [(rect.maxX - across, rect.y + down), (rect.maxX - across, rect.maxY - down)]
      + [(rect.x + across, rect.maxY - down), (rect.x + across, rect.y + down)]
    var outline = Outline(elements: [.move(Point(x: (rect.x + across) / across, y: rect.y / down))])
    for (index, (x, y)) in corners.enumerated() {
      outline.appendArc(
        center: Point(x: x / across, y: y / down), radius: 1, startAngle: Double(index - 1) * .pi / 2, sweep: .pi / 2)
    }
    outline.append(.close)
    return outline.transformed(by: Transform(a: across, d: down))
  }

  func paint(_ outline: Outline, of element: XMLTree, in scope: Scope) throws -> Drawn {
    try ledger.spend(outline.elements.count * DrawingLedger.segmentCost)
    var drawn = Drawn(bounds: outline.bounds)
    let style = scope.inherited
    guard !["hidden", "collapse"].contains(style["visibility"]) else { return drawn }
    let ruleName = scope.isClipping ? "clip-rule" : "fill-rule"
    let rule: FillRule = style[ruleName] == "evenodd" ? .evenOdd : .nonZero
    if scope.isClipping { return Drawn(commands: [.fill(outline, rule, .solid(.black))], bounds: drawn.bounds) }
    for name in ["marker", "marker-start", "marker-mid", "marker-end", "vector-effect", "pathLength"] {
      if style[name] ?? property(name, of: element) ?? "none" != "none" { ledger.omit(name) }
    }
    if let paint = try paint(style["fill"] ?? "black", opacity: style["fill-opacity"], over: drawn.bounds, in: scope) {
      drawn.commands.append(.fill(outline, rule, paint))
    }
    let pen = pen(in: scope)
    if pen.width > 0,
      let paint = try paint(style["stroke"] ?? "none", opacity: style["stroke-opacity"], over: drawn.bounds, in: scope)
    {
      let isFirst = style["paint-order"]?.hasPrefix("stroke") == true
      drawn.commands.insert(.stroke(outline, pen, paint), at: isFirst ? 0 : drawn.commands.count)
    }
    return drawn
  }

  private func pen(in scope: Scope) -> Pen {
    let style = scope.inherited
    let cap = style["stroke-linecap"]
    let join = style["stroke-linejoin"]
    let dash = (style["stroke-dasharray"] ?? "").split { $0 == "," || $0.isWhitespace }
      .compactMap { SVGValues.length(String($0), of: scope.diagonal) }
    let lineCap: Pen.Cap =
      switch cap {
      case "round": .round
      case "square": .square
      default: .butt
      }
    let lineJoin: Pen.Join =
      switch join {
      case "round": .round
      case "bevel": .bevel
      default: .miter
      }
    return Pen(
      width: SVGValues.length(style["stroke-width"], of: scope.diagonal) ?? 1,
      cap: lineCap,
      join: lineJoin,
      miterLimit: SVGValues.length(style["stroke-miterlimit"]) ?? 4,
      dash: dash.contains { $0 < 0 } || !dash.contains { $0 > 0 } ? [] : dash,
      dashPhase: SVGValues.length(style["stroke-dashoffset"], of: scope.diagonal) ?? 0)
  }
}
