import TintypeBase

/// A slice of a ring. Angles are in radians, clockwise from the trailing side.
struct Wedge {
  let center: CGPoint
  let angles: Span
  let radii: Span
  /// How far each straight side is moved inwards.
  let inset: Double
  let cornerRadius: Double

  var middle: CGPoint { point(radius: radii.middle, angle: angles.middle) }

  var path: Path {
    let quarter = Double.pi / 2
    let half = angles.length / 2
    var path = Path()
    func arc(around center: CGPoint, radius: Double, from start: Double, by sweep: Double) {
      guard radius > 0 else { return path.addLine(to: center) }
      path.addRelativeArc(center: center, radius: radius, startAngle: .radians(start), delta: .radians(sweep))
    }
    guard radii.end > radii.start, half > 0 else { return path }
    if half > .pi - 1e-9 {
      arc(around: center, radius: radii.end, from: angles.start, by: 2 * .pi)
      arc(around: center, radius: radii.start, from: angles.start, by: -2 * .pi)
      path.closeSubpath()
      return path
    }
    // Each corner is a circle that touches one side and one rim.
    let opening = PortableMath.sinCos(min(half, quarter)).sin
    let largestCorner = (radii.end * opening - inset) / (1 + opening)
    guard largestCorner > 0 else { return path }
    let inner = max(radii.start, inset)
    let corner = max(0, min(cornerRadius, largestCorner, (radii.end - inner) / 2))
    let outerTurn = turn(toClear: inset + corner, at: radii.end - corner)
    let innerTurn = turn(toClear: inset + corner, at: inner + corner)
    let outerRim = Span(angles.start + outerTurn, angles.end - outerTurn)
    arc(
      around: point(radius: radii.end - corner, angle: outerRim.start), radius: corner, from: angles.start - quarter,
      by: quarter + outerTurn)
    arc(around: center, radius: radii.end, from: outerRim.start, by: outerRim.length)
    arc(
      around: point(radius: radii.end - corner, angle: outerRim.end), radius: corner, from: outerRim.end,
      by: quarter + outerTurn)
    if innerTurn >= half {
      let tip = point(radius: (inset + corner) / opening, angle: angles.middle)
      arc(around: tip, radius: corner, from: angles.end + quarter, by: .pi - 2 * half)
    } else {
      let rim = Span(angles.start + innerTurn, angles.end - innerTurn)
      arc(
        around: point(radius: inner + corner, angle: rim.end), radius: corner, from: angles.end + quarter,
        by: quarter - innerTurn)
      arc(around: center, radius: inner, from: rim.end, by: -rim.length)
      arc(
        around: point(radius: inner + corner, angle: rim.start), radius: corner, from: rim.start + .pi,
        by: quarter - innerTurn)
    }
    path.closeSubpath()
    return path
  }

  /// The angle from a side at which a point at some radius is a distance away from it.
  private func turn(toClear distance: Double, at radius: Double) -> Double {
    distance > 0 ? PortableMath.atan2(distance, max(0, radius * radius - distance * distance).squareRoot()) : 0
  }

  private func point(radius: Double, angle: Double) -> CGPoint {
    let direction = PortableMath.sinCos(angle)
    return CGPoint(x: center.x + radius * direction.cos, y: center.y + radius * direction.sin)
  }
}

extension Mark.Sector {
  /// The amounts that it covers, when those before it add up to a total.
  func amounts(after total: Double) -> Span? {
    guard let value = angle.datum.magnitude, value.isFinite else { return nil }
    guard let end = angle.end?.magnitude else { return Span(total, total + max(0, value)) }
    return end.isFinite ? Span(value, end) : nil
  }
}

extension [Mark] {
  /// The amount that a whole circle stands for.
  var fullTurn: Double { reduce(0) { Swift.max($0, $1.sector?.amounts(after: $0)?.end ?? 0) } }
}
