import TintypeScene

extension Outline.Element {
  /// A smooth curve that leaves and arrives in two unit directions. At a squareness of 1 it follows an ellipse.
  static func curve(
    from start: Point, _ leaving: Point, to end: Point, _ arriving: Point, squareness: Double = 1.05
  ) -> Outline.Element {
    let chord = end - start
    let turn = leaving.cross(arriving)
    var handles = (first: chord.length / 3, second: chord.length / 3)
    if abs(turn) > 1e-3 {
      // How far each end is from where the two tangents meet. If either is negative, the curve has to inflect.
      let first = chord.cross(arriving) / turn
      let second = leaving.cross(chord) / turn
      let cosine = ((1 + leaving.dot(arriving)) / 2).squareRoot()
      let share = squareness * 4 / 3 * cosine / (1 + cosine)
      if first > 0, second > 0 { handles = (first * share, second * share) }
    }
    return .cubic(control1: start + leaving * handles.first, control2: end - arriving * handles.second, end: end)
  }
}

extension Outline {
  /// A circle that runs clockwise while y grows upwards.
  static func disc(at center: Point, radius: Double) -> Outline {
    var spoke = Point(x: 0, y: 1)
    var outline = Outline(elements: [.move(center + spoke * radius)])
    for _ in 0..<4 {
      let next = spoke.leftNormal * -1
      outline.append(.curve(from: center + spoke * radius, next, to: center + next * radius, spoke * -1, squareness: 1))
      spoke = next
    }
    outline.append(.close)
    return outline
  }
}

extension Point {
  fileprivate static let east: Point = Point(x: 1, y: 0)

  var unit: Point { length > 1e-9 ? self * (1 / length) : .east }
  /// A quarter turn anticlockwise, while y grows upwards.
  var leftNormal: Point { Point(x: -y, y: x) }

  func dot(_ other: Point) -> Double { x * other.x + y * other.y }
  func cross(_ other: Point) -> Double { x * other.y - y * other.x }
}
