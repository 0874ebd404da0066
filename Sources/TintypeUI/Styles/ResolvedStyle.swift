import TintypeScene

/// A shape style, resolved in an environment.
struct ResolvedStyle {
  private enum Body {
    case solid(RGBA)
    /// A gradient is laid over the frame of whatever it paints.
    case gradient(
      [GradientPaint.Stop], Gradient.ColorSpace, name: String, geometry: (Rect) -> (GradientPaint.Geometry, Transform))
  }

  private var body: Body
  /// For a material: how what lies behind is blurred and recoloured before it is tinted.
  var backdrop: (sigma: Double, matrix: ColorMatrix)?
  var shadows: [(shadow: DropShadow, isInner: Bool)] = []
  var blendMode: BlendMode = .normal
  /// For vibrant ink: a coat in the same shape that prepares what lies behind.
  var primer: (color: RGBA, blending: Blending)?

  init(_ color: RGBA) { body = .solid(color) }

  init(
    stops: [GradientPaint.Stop], space: Gradient.ColorSpace, name: String,
    geometry: @escaping (Rect) -> (GradientPaint.Geometry, Transform)
  ) {
    body = .gradient(stops, space, name: name, geometry: geometry)
  }

  // Inlined on a temporary, this makes the optimiser of Swift 6.3.1 stop with an ownership error.
  @inline(never) var color: RGBA? {
    guard case .solid(let color) = body else { return nil }
    return color
  }

  var description: String {
    let base =
      switch body {
      case .solid(let color): backdrop == nil ? color.hexString : "material \(color.hexString)"
      case .gradient(let stops, let space, let name, _):
        name + (space == .device ? " in sRGB " : " ")
          + stops.map { "\($0.color.hexString) at \($0.location.brief)" }.joined(separator: ", ")
      }
    let blended = blendMode == .normal ? base : "\(base), blend mode \(blendMode)"
    return shadows.reduce(blended) { "\($0), shadow \($1.shadow.color.hexString) \($1.shadow.radius.brief)" }
  }

  func faded(by opacity: Double) -> ResolvedStyle {
    var faded = self
    switch body {
    case .solid(let color): faded.body = .solid(color.faded(by: opacity))
    case .gradient(let stops, let space, let name, let geometry):
      let stops = stops.map { GradientPaint.Stop(color: $0.color.faded(by: opacity), location: $0.location) }
      faded.body = .gradient(stops, space, name: name, geometry: geometry)
    }
    faded.backdrop = backdrop.map { ($0.sigma * opacity, $0.matrix.weakened(to: opacity)) }
    return faded
  }

  /// A gradient's colours, laid out in another way. A solid colour stays as it is.
  func following(_ geometry: @escaping (Rect) -> (GradientPaint.Geometry, Transform)) -> ResolvedStyle {
    guard case .gradient(let stops, let space, let name, _) = body else { return self }
    var moved = self
    moved.body = .gradient(stops, space, name: name, geometry: geometry)
    return moved
  }

  /// A lower level of a style that has no hierarchy of its own.
  func stepped(to level: Int) -> ResolvedStyle {
    level == 0 ? self : faded(by: [1, 0.5, 0.25, 0.18, 0.1][min(level, 4)])
  }

  func paint(over frame: Rect) -> Paint {
    switch body {
    case .solid(let color): return .solid(color)
    case .gradient(let stops, let space, _, let geometry):
      let (shape, transform) = geometry(frame)
      return .gradient(
        GradientPaint(geometry: shape, stops: space == .device ? stops : stops.perceptual, transform: transform))
    }
  }

  func filling(_ outline: Outline, _ rule: FillRule = .nonZero, over frame: Rect) -> [DrawCommand] {
    if color?.alpha == 0, backdrop == nil { return [] }
    let blur = backdrop.map { DrawCommand.backdrop(outline, sigma: $0.sigma, $0.matrix) }
    var commands = (blur.map { [$0] } ?? []) + shadowing([.fill(outline, rule, paint(over: frame))])
    for (shadow, isInner) in shadows where isInner {
      // All that lies outside the shape casts the shadow into it.
      var outside = Outline(rect: outline.bounds.outset(by: 4 * shadow.sigma + shadow.offset.length + 1))
      outside.append(outline)
      let cast = DrawCommand.fill(outside.translated(by: shadow.offset), .evenOdd, .solid(shadow.color))
      commands.append(.clip(outline, rule, [.blur(sigma: shadow.sigma, [cast])]))
    }
    return commands
  }

  func stroking(_ outline: Outline, _ pen: Pen, over frame: Rect) -> [DrawCommand] {
    if color?.alpha == 0, backdrop == nil { return [] }
    guard backdrop == nil, shadows.isEmpty, blendMode == .normal else {
      return filling(outline.stroked(with: pen, tolerance: 0.01), over: frame)
    }
    return [.stroke(outline, pen, paint(over: frame))]
  }

  /// Gives what was painted in this style its shadows and its blend mode.
  func shadowing(_ commands: [DrawCommand]) -> [DrawCommand] {
    let shadowed = shadows.filter { !$0.isInner }.reduce(commands) { [.shadow($1.shadow, $0)] }
    if blendMode == .normal { return shadowed }
    let blended = DrawCommand.layer(opacity: 1, blendMode.blending, shadowed)
    guard let (color, blending) = primer else { return [blended] }
    let flat = ColorMatrix(red: .zero, green: .zero, blue: .zero, bias: SIMD4(color.red, color.green, color.blue, 0))
    return [.layer(opacity: color.alpha, blending, [.recolor(flat, commands)]), blended]
  }
}

extension DropShadow {
  /// Fitted to iOS simulator snapshots.
  private static let sigmaPerRadius: Double = 0.93

  init(_ color: RGBA, _ radius: Double, _ offset: Point) {
    self.init(color: color, sigma: max(0, radius) * Self.sigmaPerRadius, offset: offset)
  }

  var radius: Double { sigma / Self.sigmaPerRadius }
}
