/// A stretch along one axis. It may run backwards.
struct Span {
  var start: Double
  var end: Double

  init(_ start: Double, _ end: Double) {
    self.start = start
    self.end = end
  }

  init(around middle: Double, length: Double) { self.init(middle - length / 2, middle + length / 2) }

  var low: Double { min(start, end) }
  var high: Double { max(start, end) }
  var middle: Double { (start + end) / 2 }
  var length: Double { abs(end - start) }

  func point(at share: Double) -> Double { start + (end - start) * share }
}

extension CGRect {
  static let unit: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1)

  init(x: Span, y: Span) { self.init(x: x.low, y: y.low, width: x.length, height: y.length) }

  init(center: CGPoint, size: CGSize) {
    self.init(origin: CGPoint(x: center.x - size.width / 2, y: center.y - size.height / 2), size: size)
  }

  var center: CGPoint { CGPoint(x: midX, y: midY) }

  func span(along axis: Axis) -> Span { axis == .horizontal ? Span(minX, maxX) : Span(minY, maxY) }
}

extension CGPoint {
  init(along axis: Axis, _ distance: Double, across: Double) {
    self = axis == .horizontal ? CGPoint(x: distance, y: across) : CGPoint(x: across, y: distance)
  }
}

extension CGSize {
  func length(along axis: Axis) -> Double { axis == .horizontal ? width : height }
}

extension Alignment {
  /// From 0 at the leading or top edge to 1 at the other.
  func share(along axis: Axis) -> Double {
    if axis == .horizontal ? horizontal == .leading : vertical == .top { return 0 }
    let isAtEnd = axis == .horizontal ? horizontal == .trailing : vertical == .bottom
    return isAtEnd ? 1 : 0.5
  }
}
