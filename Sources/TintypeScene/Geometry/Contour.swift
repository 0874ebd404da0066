/// One connected stretch of an outline.
package struct Contour {
  package var start: Point
  /// None is a mere point. A closed contour's last one ends at `start`.
  package var segments: [Segment] = []
  var isClosed: Bool = false
  /// Which way the caps face when there are no segments.
  var heading: Point = Point(x: 1, y: 0)

  package var end: Point { segments.last?.end ?? start }
  package var isFinite: Bool { start.isFinite && segments.allSatisfy(\.isFinite) }

  mutating func append(_ segment: Segment) {
    if !segment.isPoint { segments.append(segment) }
  }
}

extension Outline {
  /// The contours that draw something. A move with nothing after it makes none.
  package var contours: [Contour] {
    var finished: [Contour] = []
    var current = Contour(start: firstPoint)
    var isBegun = false
    var followsClose = false
    for element in elements {
      switch element {
      case .move(let point):
        if isBegun { finished.append(current) }
        current = Contour(start: point)
        isBegun = false
        followsClose = false
        continue
      case .close:
        current.append(Segment(from: current.end, to: current.start))
        current.isClosed = true
        if isBegun || !followsClose { finished.append(current) }
        current = Contour(start: current.start)
        isBegun = false
        followsClose = true
        continue
      case .line(let end): current.append(Segment(from: current.end, to: end))
      case .quad(let control, let end): current.append(Segment(from: current.end, control: control, to: end))
      case .cubic(let first, let second, let end):
        current.append(Segment(from: current.end, control1: first, control2: second, to: end))
      }
      isBegun = true
    }
    if isBegun { finished.append(current) }
    return finished
  }

  /// Where drawing begins. Without an opening move, that is the first point named.
  var firstPoint: Point {
    for element in elements {
      switch element {
      case .move(let point), .line(let point), .quad(let point, _), .cubic(let point, _, _): return point
      case .close: continue
      }
    }
    return .zero
  }

  mutating func append(_ contour: Contour) {
    append(.move(contour.start))
    for segment in contour.segments { append(segment.element) }
    if contour.isClosed { append(.close) }
  }
}
