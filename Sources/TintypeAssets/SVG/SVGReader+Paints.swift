import Foundation
import TintypeScene

extension SVGReader {
  func paint(_ text: String, opacity: String?, over bounds: Rect, in scope: Scope) throws -> Paint? {
    let opacity = SVGValues.length(opacity)?.unit ?? 1
    var text = text
    if let (id, fallback) = SVGValues.reference(text) {
      if let server = elementsByID[id], server.name.hasSuffix("Gradient") {
        return try gradient(server, opacity: opacity, over: bounds, in: scope)
      }
      ledger.omit(elementsByID[id] == nil ? "a reference to #\(id), which is not in the file" : "pattern fills")
      text = fallback.isEmpty ? "none" : fallback
    }
    return text == "none" ? nil : .solid(color(text, in: scope).faded(by: opacity))
  }

  private func color(_ text: String, in scope: Scope) -> RGBA {
    var text = text
    // Figma writes `var(--fill-0, #123456)`, and nothing defines the variable.
    if text.hasPrefix("var("), let comma = text.firstIndex(of: ",") {
      text = text[comma...].dropFirst().dropLast().trimmed
    }
    if text.lowercased() == "currentcolor" { text = scope.inherited["color"] ?? "black" }
    if let color = RGBA(css: text) { return color }
    ledger.omit("the colour \(text)")
    return .black
  }

  private func gradient(_ element: XMLTree, opacity: Double, over bounds: Rect, in scope: Scope) throws -> Paint? {
    let templates = Array(sequence(first: element, next: target).prefix(16))
    func attribute(_ name: String) -> String? { templates.lazy.compactMap { $0.attributes[name] }.first }
    for template in templates { _ = try self.scope(inside: template, scope) }
    let holder = templates.first { $0.children.contains { $0.name == "stop" } }
    let stops = try stops(of: holder?.children ?? [], opacity: opacity, in: scope)
    guard let last = stops.last else { return nil }
    let isRelative = attribute("gradientUnits") != "userSpaceOnUse"
    guard !isRelative || !bounds.isEmpty else { return nil }
    if attribute("spreadMethod") ?? "pad" != "pad" { ledger.omit("the repeats of a gradient") }
    func length(_ name: String, _ fallback: String) -> Double {
      let whole =
        if name.contains("x") {
          scope.viewport.width
        } else if name.contains("y") {
          scope.viewport.height
        } else {
          scope.diagonal
        }
      return SVGValues.length(attribute(name) ?? fallback, of: isRelative ? 1 : whole) ?? 0
    }
    let geometry: GradientPaint.Geometry
    if element.name == "linearGradient" {
      let start = Point(x: length("x1", "0"), y: length("y1", "0"))
      let end = Point(x: length("x2", "100%"), y: length("y2", "0"))
      guard start != end else { return .solid(last.color) }
      geometry = .linear(start: start, end: end)
    } else {
      guard length("r", "50%") > 0 else { return .solid(last.color) }
      geometry = .radial(
        startCenter: Point(x: length("fx", attribute("cx") ?? "50%"), y: length("fy", attribute("cy") ?? "50%")),
        startRadius: length("fr", "0"), endCenter: Point(x: length("cx", "50%"), y: length("cy", "50%")),
        endRadius: length("r", "50%"))
    }
    try ledger.spend(DrawingLedger.effectCost + stops.count)
    let map = attribute("gradientTransform").flatMap(SVGValues.transform) ?? .identity
    return .gradient(
      GradientPaint(
        geometry: geometry, stops: stops, transform: isRelative ? map.then(Transform(unitSquareTo: bounds)) : map))
  }

  private func stops(of elements: [XMLTree], opacity: Double, in outer: Scope) throws -> [GradientPaint.Stop] {
    var stops: [GradientPaint.Stop] = []
    for element in elements where element.name == "stop" {
      let scope = try scope(inside: element, outer)
      let color = color(property("stop-color", of: element) ?? "black", in: scope)
        .faded(by: opacity * (SVGValues.length(property("stop-opacity", of: element))?.unit ?? 1))
      let location = max(SVGValues.length(element.attributes["offset"])?.unit ?? 0, stops.last?.location ?? 0)
      // SVG blends straight colours and the rasterizer premultiplied ones; short steps bring the two together.
      if let previous = stops.last, previous.color.alpha != color.alpha {
        stops += (1..<16).map { step in
          func mix(_ from: Double, _ to: Double) -> Double { from + (to - from) * Double(step) / 16 }
          let from = previous.color
          return GradientPaint.Stop(
            color: RGBA(
              red: mix(from.red, color.red), green: mix(from.green, color.green), blue: mix(from.blue, color.blue),
              alpha: mix(from.alpha, color.alpha)), location: mix(previous.location, location))
        }
      }
      stops.append(GradientPaint.Stop(color: color, location: location))
    }
    return stops
  }
}
