/// A line or a cubic Bézier curve that knows where it starts.
package struct Segment: Sendable {
  package let start: Point
  package let control1: Point
  package let control2: Point
  package let end: Point
  package let isLine: Bool

  package init(from start: Point, to end: Point) {
    self.start = start
    control1 = start
    control2 = end
    self.end = end
    isLine = true
  }

  package init(from start: Point, control1: Point, control2: Point, to end: Point) {
    self.start = start
    self.control1 = control1
    self.control2 = control2
    self.end = end
    isLine = false
  }

  /// The cubic that traces a quadratic curve.
  package init(from start: Point, control: Point, to end: Point) {
    self.init(
      from: start, control1: start.interpolated(to: control, at: 2 / 3),
      control2: end.interpolated(to: control, at: 2 / 3), to: end)
  }

  package var isFinite: Bool { start.isFinite && control1.isFinite && control2.isFinite && end.isFinite }

  var isPoint: Bool { start == end && control1 == start && control2 == start }
  var element: Outline.Element { isLine ? .line(end) : .cubic(control1: control1, control2: control2, end: end) }

  package func point(at t: Double) -> Point {
    if t >= 1 { return end }
    return isLine ? start.interpolated(to: end, at: t) : blossom(t, t, t)
  }

  /// The stretch between two parameters.
  package func part(from low: Double, to high: Double) -> Segment {
    if isLine { return Segment(from: point(at: low), to: point(at: high)) }
    if low <= 0 && high >= 1 { return self }
    return Segment(
      from: point(at: low), control1: blossom(low, low, high), control2: blossom(low, high, high), to: point(at: high))
  }

  /// How many equal steps of the parameter keep every chord within `tolerance` of the curve. It may be huge or NaN.
  package func steps(within tolerance: Double) -> Double {
    if isLine { return 1 }
    let bend = max((start - control1 * 2 + control2).length, (control1 - control2 * 2 + end).length)
    return max((0.75 * bend / tolerance).squareRoot().rounded(.up), 1)
  }

  func velocity(at t: Double) -> Point {
    if isLine { return end - start }
    let middle = control2 - control1
    let early = (control1 - start).interpolated(to: middle, at: t)
    return early.interpolated(to: middle.interpolated(to: end - control2, at: t), at: t) * 3
  }

  /// The unit direction of travel. Where the curve stops for an instant, it is the direction just beside.
  func tangent(at t: Double) -> Point {
    let speed = velocity(at: t)
    let size = abs(control1.x - start.x) + abs(control1.y - start.y) + abs(end.x - start.x) + abs(end.y - start.y)
    let isMoving = abs(speed.x) + abs(speed.y) > size * 1e-9
    let nearby = t < 0.5 ? t + 1e-5 : t - 1e-5
    return (isMoving ? speed : velocity(at: nearby)).direction ?? Point(x: 1, y: 0)
  }

  /// The parameters strictly inside the curve at which one coordinate turns back.
  func turningPoints(of coordinate: (Point) -> Double) -> [Double] {
    if isLine { return [] }
    let first = coordinate(control1 - start)
    let second = coordinate(control2 - control1)
    let third = coordinate(end - control2)
    let a = first - 2 * second + third
    let halfB = second - first
    let root = (halfB * halfB - a * first).squareRoot()
    let q = -(halfB + (halfB < 0 ? -root : root))
    return [q / a, first / q].filter { $0 > 0 && $0 < 1 }
  }

  private func blossom(_ u: Double, _ v: Double, _ w: Double) -> Point {
    let middle = control1.interpolated(to: control2, at: u)
    let early = start.interpolated(to: control1, at: u).interpolated(to: middle, at: v)
    let late = middle.interpolated(to: control2.interpolated(to: end, at: u), at: v)
    return early.interpolated(to: late, at: w)
  }
}
