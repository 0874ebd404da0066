import TintypeScene

extension SVGReader {
  /// Applies an element's filter, clip, mask, opacity and blend mode, in that order.
  func applyingEffects(of element: XMLTree, to drawn: Drawn, in scope: Scope) throws -> [DrawCommand] {
    var commands = drawn.commands
    if !scope.isClipping, let filter = referent("filter", of: element) {
      commands = try filtering(commands, by: filter)
    }
    commands = try clipping(commands, as: element, bounds: drawn.bounds, in: scope)
    guard !scope.isClipping else { return commands }
    if let mask = referent("mask", of: element) {
      commands = [.mask(try self.mask(mask, bounds: drawn.bounds, in: scope), content: commands)]
    }
    return try ledger.layer(
      commands, opacity: SVGValues.length(property("opacity", of: element))?.unit ?? 1,
      blending: property("mix-blend-mode", of: element).map(ledger.blending) ?? .normal)
  }

  private func referent(_ name: String, of element: XMLTree) -> XMLTree? {
    guard let text = property(name, of: element), text != "none" else { return nil }
    let found = SVGValues.reference(text).flatMap { elementsByID[$0.id] }
    if found == nil { ledger.omit("the \(name) \(text)") }
    return found
  }

  /// A lone blur is drawn, also inside the clear flood and the blend that Figma puts before it.
  private func filtering(_ commands: [DrawCommand], by filter: XMLTree) throws -> [DrawCommand] {
    try ledger.spend(10 * DrawingLedger.effectCost + filter.children.count)
    let steps = filter.children.map(\.name)
    guard steps == ["feGaussianBlur"] || steps == ["feFlood", "feBlend", "feGaussianBlur"],
      let blur = filter.children.last?.attributes, blur["in"] != "SourceAlpha", blur["in"] != "BackgroundImageFix",
      let sigma = SVGValues.length(blur["stdDeviation"])
    else {
      ledger.omit("filters other than a blur")
      return commands
    }
    return [.blur(sigma: sigma, commands)]
  }

  private func clipping(_ content: [DrawCommand], as element: XMLTree, bounds: Rect, in outer: Scope) throws
    -> [DrawCommand]
  {
    guard let path = referent("clip-path", of: element) else { return content }
    let scope = try scope(insideDefinition: path, outer, isClipping: true)
    let isRelative = path.attributes["clipPathUnits"] == "objectBoundingBox"
    var map = transform(of: path).then(isRelative ? Transform(unitSquareTo: bounds) : .identity)
    var shapes = try drawChildren(of: path, in: scope).commands
    while shapes.count == 1, case .transform(let inner, let children) = shapes[0] {
      map = inner.then(map)
      shapes = children
    }
    let clipped: DrawCommand
    if shapes.count == 1, case .fill(let outline, let rule, _) = shapes[0] {
      clipped = .clip(outline.transformed(by: map), rule, content)
    } else {
      try ledger.spend(DrawingLedger.effectCost)
      clipped = .mask(shapes.transformed(by: map), content: content)
    }
    return try clipping([clipped], as: path, bounds: bounds, in: scope)
  }

  private func mask(_ element: XMLTree, bounds: Rect, in outer: Scope) throws -> [DrawCommand] {
    try ledger.spend(DrawingLedger.effectCost)
    let scope = try scope(insideDefinition: element, outer, isClipping: false)
    let box = Transform(unitSquareTo: bounds)
    let margin = Rect(x: -0.1, y: -0.1, width: 1.2, height: 1.2)
    let area =
      element.attributes["maskUnits"] == "userSpaceOnUse"
      ? frame(
        of: element, in: scope, fallback: Transform(a: outer.viewport.width, d: outer.viewport.height).apply(to: margin)
      )
      : box.apply(to: frame(of: element, in: Scope(viewport: Rect(x: 0, y: 0, width: 1, height: 1)), fallback: margin))
    let content = try drawChildren(of: element, in: scope).commands
      .transformed(by: element.attributes["maskContentUnits"] == "objectBoundingBox" ? box : .identity)
    let coverage =
      property("mask-type", of: element) == "alpha"
      ? content
      : content.luminance(
        weights: [0.2125, 0.7154, 0.0721], over: .black, in: area.outset(by: area.width + area.height))
    return [.clip(Outline(rect: area), .nonZero, coverage)]
  }
}
