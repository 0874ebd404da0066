import TintypeBase

extension Outline {
  /// An ellipse that starts at its rightmost point and runs clockwise.
  package init(ellipseIn rect: Rect) {
    self.init()
    let center = Point(x: rect.midX, y: rect.midY)
    var from = Point(x: abs(rect.width) / 2, y: 0)
    var to = Point(x: 0, y: abs(rect.height) / 2)
    append(.move(center + from))
    for _ in 0..<4 {
      appendQuarterEllipse(center: center, from: from, to: to)
      (from, to) = (to, from * -1)
    }
    append(.close)
  }

  /// Adds a circular arc, joined to the current point by a line. Angles are radians, clockwise on screen.
  package mutating func appendArc(center: Point, radius: Double, startAngle: Double, sweep: Double) {
    guard center.isFinite, radius.isFinite, startAngle.isFinite, sweep.isFinite else { return }
    func spoke(_ angle: Double) -> Point {
      let (sine, cosine) = PortableMath.sinCos(angle)
      return Point(x: cosine, y: sine) * radius
    }
    var from = spoke(startAngle)
    if currentPoint != center + from { append(isEmpty ? .move(center + from) : .line(center + from)) }

    // Further turns only retrace the circle. Dropping them in pairs keeps an even-odd fill the same.
    let twoTurns = 4 * Double.pi
    let extra = (abs(sweep) - twoTurns).truncatingRemainder(dividingBy: twoTurns)
    let angle = abs(sweep) > 2 * twoTurns ? Double(signOf: sweep, magnitudeOf: twoTurns + extra) : sweep
    let count = Int((abs(angle) / (.pi / 4) - 1e-9).rounded(.up))
    guard count > 0 else { return }
    let step = angle / Double(count)
    let (sine, cosine) = PortableMath.sinCos(step / 4)
    let handle = 4 / 3 * sine / cosine
    for index in 1...count {
      let to = spoke(startAngle + step * Double(index))
      append(
        .cubic(
          control1: center + from + from.perpendicular * handle, control2: center + to - to.perpendicular * handle,
          end: center + to))
      from = to
    }
  }

  /// Rounds the corner that the current point, `tangent1` and `tangent2` make, ending where the arc does.
  package mutating func appendArc(tangent1 corner: Point, tangent2 next: Point, radius: Double) {
    guard let current = currentPoint else { return append(.move(corner)) }
    guard radius > 0, let incoming = (corner - current).direction, let outgoing = (next - corner).direction,
      abs(incoming.cross(outgoing)) > 1e-9
    else { return append(.line(corner)) }
    let sine = incoming.cross(outgoing)
    let cosine = incoming.dot(outgoing)
    let start = corner - incoming * (radius * (1 - cosine) / abs(sine))
    let inwards = incoming.perpendicular * (sine > 0 ? 1 : -1)
    appendArc(
      center: start + inwards * radius, radius: radius, startAngle: PortableMath.atan2(-inwards.y, -inwards.x),
      sweep: PortableMath.atan2(sine, cosine))
  }

  /// Continues from `center + from` to `center + to`.
  ///
  /// One cubic would stray by 0.03% of the radius, which shows in the edge of a large circle. Two stray by 0.0004%.
  mutating func appendQuarterEllipse(center: Point, from: Point, to: Point) {
    let handle = 0.265_216_489_839_544  // 4/3 tan(π/16)
    let middle = center + (from + to) * 0.5.squareRoot()
    let lead = (to - from) * (0.5.squareRoot() * handle)
    append(.cubic(control1: center + from + to * handle, control2: middle - lead, end: middle))
    append(.cubic(control1: middle + lead, control2: center + to + from * handle, end: center + to))
  }
}
