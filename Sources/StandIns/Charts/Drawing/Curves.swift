import TintypeBase

extension Path {
  private typealias Vector = SIMD2<Double>

  /// Carries the path on through points that follow each other along an axis.
  mutating func addCurve(through points: [CGPoint], along axis: Axis, curve: InterpolationMethod.Curve) {
    // The sums are done as if the points ran across.
    let knots = points.map { axis == .horizontal ? Vector($0.x, $0.y) : Vector($0.y, $0.x) }
    func point(_ vector: Vector) -> CGPoint { CGPoint(along: axis, vector.x, across: vector.y) }
    guard let first = points.first else { return }
    addLine(to: first)
    for index in knots.indices.dropFirst() {
      let start = knots[index - 1]
      let end = knots[index]
      switch curve {
      case .linear: break
      case .step(let share):
        let riser = start.x + (end.x - start.x) * share
        addLine(to: point(Vector(riser, start.y)))
        addLine(to: point(Vector(riser, end.y)))
      default:
        let leaving = Self.tangent(at: start, toward: end, from: index > 1 ? knots[index - 2] : nil, curve: curve)
        let arriving = Self.tangent(at: end, toward: start, from: knots.dropFirst(index + 1).first, curve: curve)
        addCurve(to: point(end), control1: point(start + leaving / 3), control2: point(end + arriving / 3))
        continue
      }
      addLine(to: point(end))
    }
  }

  /// The velocity at a knot, for a segment that takes one unit of time to reach the next.
  private static func tangent(
    at knot: Vector, toward next: Vector, from previous: Vector?, curve: InterpolationMethod.Curve
  )
    -> Vector
  {
    let ahead = next - knot
    guard let previous, previous != knot, next != knot else { return ahead }
    let behind = knot - previous
    switch curve {
    case .cardinal(let tension): return (ahead + behind) * (1 - tension) / 2
    case .catmullRom(let alpha):
      let before = PortableMath.pow((behind * behind).sum(), alpha / 2)
      let after = PortableMath.pow((ahead * ahead).sum(), alpha / 2)
      return (behind / before - (ahead + behind) / (before + after) + ahead / after) * after
    default:
      // Steffen's limit on the slope keeps the curve between its knots (Astronomy and Astrophysics 239, 1990).
      guard ahead.x * behind.x > 0, ahead.y * behind.y > 0 else { return Vector(ahead.x, 0) }
      let before = behind.y / behind.x
      let after = ahead.y / ahead.x
      let parabola = (before * ahead.x + after * behind.x) / (ahead.x + behind.x)
      let slope = min(2 * abs(before), 2 * abs(after), abs(parabola))
      return Vector(ahead.x, ahead.x * (after < 0 ? -slope : slope))
    }
  }
}

extension InterpolationMethod.Curve {
  /// The curve that gives the same line through the points in reverse.
  var reversed: Self { if case .step(let share) = self { .step(at: 1 - share) } else { self } }
}
