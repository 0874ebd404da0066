import TintypeBase
import TintypeScene

/// Turns one glyph's graph of paints into drawing commands, in ems. A paint that varies is read at its default.
struct ColorPainter {
  struct Scope {
    /// From a paint's coordinates to ems.
    var map: Transform
    /// The outline that paints fill, or nil for everywhere.
    var area: Outline?
    var depth: Int = 0
  }

  private static let depthLimit: Int = 32
  /// Segments and stops in one glyph, counting each reuse, where a paint counts as `paintCost`.
  private static let workLimit: Int = 500_000
  private static let paintCost: Int = 50
  private static let foregroundEntry: Int = 0xFFFF
  /// No glyph reaches further, in ems.
  private static let everywhere: Outline = Outline(rect: Rect.zero.outset(by: 4))
  /// The composite modes from 12 on.
  private static let blendings: [Blending] = [
    .plusLighter, .screen, .overlay, .darken, .lighten, .colorDodge, .colorBurn, .hardLight, .softLight, .difference,
    .exclusion, .multiply, .hue, .saturation, .color, .luminosity,
  ]

  let layers: ColorLayers
  let foreground: RGBA
  private(set) var usesForeground: Bool = false
  private(set) var omission: String?
  private var work: Int = 0

  init(layers: ColorLayers, foreground: RGBA) {
    self.layers = layers
    self.foreground = foreground
  }

  mutating func commands(for paint: FontBytes, in outer: Scope) throws -> [DrawCommand] {
    var scope = outer
    scope.depth += 1
    guard scope.depth <= Self.depthLimit else { throw paint.damage }
    try spend(Self.paintCost + (scope.area?.elements.count ?? 0))
    let format = try paint.uint8(0)
    switch format {
    case 1:
      let first = try paint.uint32(2)
      return try (first..<first + paint.uint8(1)).flatMap { try commands(for: layers.sharedLayer($0), in: scope) }
    case 2, 3:
      let color = try color(paint.uint16(1)).faded(by: paint.fraction(3))
      return [.fill(scope.area ?? Self.everywhere, .nonZero, .solid(color))]
    case 4...9: return [.fill(scope.area ?? Self.everywhere, .nonZero, try gradient(paint, map: scope.map))]
    case 10:
      scope.area = try outline(of: paint.uint16(4), by: scope.map)
      let inside = try commands(for: paint.linked(1), in: scope)
      return outer.area.map { [.clip($0, .nonZero, inside)] } ?? inside
    case 11: return try layers.rootPaint(of: paint.uint16(1)).map { try commands(for: $0, in: scope) } ?? []
    case 12...31:
      scope.map = try Self.transform(of: paint).then(scope.map)
      return try commands(for: paint.linked(1), in: scope)
    case 32:
      let source = try commands(for: paint.linked(1), in: scope)
      let backdrop = try commands(for: paint.linked(5), in: scope)
      // Exclusive or draws both sides twice, so a chain of them would double the work at each step.
      if try paint.uint8(4) == 11 { omission = "the exclusive-or of two paints" }
      return [.layer(opacity: 1, .normal, try Self.composite(source, on: backdrop, mode: paint.uint8(4)))]
    default: throw paint.damage
    }
  }

  mutating func outline(of glyph: Int, by map: Transform) throws -> Outline {
    let outline = try layers.outlines.outline(of: glyph)
    try spend(Self.paintCost + outline.elements.count)
    return outline.transformed(by: map)
  }

  mutating func color(_ entry: Int) throws -> RGBA {
    guard entry != Self.foregroundEntry else {
      usesForeground = true
      return foreground
    }
    let levels = try (0..<4).map { Double(try layers.palette.uint8(4 * entry + $0)) / 255 }
    return RGBA(red: levels[2], green: levels[1], blue: levels[0], alpha: levels[3])
  }

  private mutating func spend(_ amount: Int) throws {
    work += amount
    guard work <= Self.workLimit else { throw layers.table.damage }
  }

  private mutating func gradient(_ paint: FontBytes, map: Transform) throws -> Paint {
    let format = try paint.uint8(0)
    let line = try paint.linked(1)
    if try line.uint8(0) != 0 { omission = "repeating gradients" }
    let stopSize = format.isMultiple(of: 2) ? 6 : 10
    try spend(line.uint16(1))
    var stops = try (0..<line.uint16(1)).map { index in
      let stop = try line.slice(3 + stopSize * index)
      return try GradientPaint.Stop(
        color: color(stop.uint16(2)).faded(by: stop.fraction(4)), location: stop.fraction(0))
    }
    // Stops may lie beyond the ends of the geometry, which then grows to hold them.
    let low = stops.reduce(0) { min($0, $1.location) }
    let high = stops.reduce(1) { max($0, $1.location) }
    for index in stops.indices { stops[index].location = (stops[index].location - low) / (high - low) }
    let start = try paint.point(4)
    let geometry: GradientPaint.Geometry
    switch format {
    case 4, 5:
      // Colours are constant along the direction to a third point.
      let level = try paint.point(12) - start
      let across = Point(x: level.y, y: -level.x)
      var reach = try paint.point(8) - start
      let square = level.x * level.x + level.y * level.y
      if square > 0 { reach = across * ((reach.x * across.x + reach.y * across.y) / square) }
      geometry = .linear(start: start + reach * low, end: start + reach * high)
    case 6, 7:
      let reach = try paint.point(10) - start
      let first = Double(try paint.uint16(8))
      let second = Double(try paint.uint16(14))
      geometry = .radial(
        startCenter: start + reach * low, startRadius: max(0, mix(first, second, low)), endCenter: start + reach * high,
        endRadius: max(0, mix(first, second, high)))
    default:
      let first = (try paint.fraction(8) + 1) * .pi
      let second = (try paint.fraction(10) + 1) * .pi
      geometry = .angular(center: start, startAngle: mix(first, second, low), endAngle: mix(first, second, high))
    }
    return .gradient(GradientPaint(geometry: geometry, stops: stops, transform: map))
  }

  /// From format 16 on, every other pair of formats acts around a centre, which follows its own numbers.
  private static func transform(of paint: FontBytes) throws -> Transform {
    func tangent(_ offset: Int) throws -> Double {
      let (sine, cosine) = PortableMath.sinCos(try paint.fraction(offset) * .pi)
      return (sine / cosine).clamped(to: -1e4...1e4)
    }
    let format = try paint.uint8(0)
    let map: Transform
    switch format {
    case 12, 13:
      let values = try (0..<6).map { try paint.linked(4).fixed(4 * $0) }
      return Transform(a: values[0], b: values[1], c: values[2], d: values[3], tx: values[4], ty: values[5])
    case 14, 15: return try Transform(tx: paint.point(4).x, ty: paint.point(4).y)
    case 16...19: map = try Transform(a: paint.fraction(4), d: paint.fraction(6))
    case 20...23: map = try Transform(a: paint.fraction(4), d: paint.fraction(4))
    case 24...27: map = try Transform(rotation: paint.fraction(4) * .pi)
    default: map = try Transform(b: tangent(6), c: -tangent(4))
    }
    guard format & 2 != 0 else { return map }
    let center = try paint.point((20...27).contains(format) ? 6 : 8)
    return Transform(tx: -center.x, ty: -center.y).then(map).then(Transform(tx: center.x, ty: center.y))
  }

  private static func composite(_ source: [DrawCommand], on backdrop: [DrawCommand], mode: Int) throws -> [DrawCommand]
  {
    func blend(_ top: [DrawCommand], _ blending: Blending, on bottom: [DrawCommand]) -> [DrawCommand] {
      bottom + [.layer(opacity: 1, blending, top)]
    }
    switch mode {
    case 0: return []
    case 1: return source
    case 2: return backdrop
    case 3, 11: return backdrop + source
    case 4: return source + backdrop
    case 5: return [.mask(backdrop, content: source)]
    case 6: return [.mask(source, content: backdrop)]
    case 7: return blend(backdrop, .destinationOut, on: source)
    case 8: return blend(source, .destinationOut, on: backdrop)
    case 9: return blend(source, .sourceAtop, on: backdrop)
    case 10: return blend(backdrop, .sourceAtop, on: source)
    case 12..<12 + blendings.count: return blend(source, blendings[mode - 12], on: backdrop)
    default: throw FontError.Cause.damaged(table: "COLR")
    }
  }
}

extension FontBytes {
  /// What the 24-bit offset at a position points to.
  fileprivate func linked(_ position: Int) throws -> FontBytes { try slice(unsigned(position, size: 3)) }

  fileprivate func point(_ offset: Int) throws -> Point {
    Point(x: Double(try int16(offset)), y: Double(try int16(offset + 2)))
  }
}
