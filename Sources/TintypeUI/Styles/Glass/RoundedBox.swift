import TintypeScene

/// A circle, a capsule or a rounded rectangle, which can say how far away a point is.
struct RoundedBox {
  let frame: Rect
  let radius: Double

  /// Nil unless the outline has four like corners, and reaches the middle of each side.
  init?(_ outline: Outline) {
    let frame = outline.bounds
    let half = min(frame.width, frame.height) / 2
    guard half > 1, (frame.width + frame.height).isFinite else { return nil }
    let radii = [UnitPoint.topLeading, .topTrailing, .bottomLeading, .bottomTrailing].map { corner -> Double in
      let inwards = Point(x: 1 - 2 * corner.x, y: 1 - 2 * corner.y)
      var depth = 0.0
      for halvings in 1...10 {
        let next = depth + half / Double(1 << halvings)
        if !outline.contains(frame.point(at: corner) + inwards * next, rule: .nonZero) { depth = next }
      }
      return depth / (1 - 0.5.squareRoot())
    }
    let sides = [UnitPoint.top, .bottom, .leading, .trailing].map(frame.outset(by: -1).point)
    guard radii.allSatisfy({ abs($0 - radii[0]) < 1 && $0 < 1.1 * half }),
      sides.allSatisfy({ outline.contains($0, rule: .nonZero) })
    else { return nil }
    self.frame = frame
    radius = min(radii[0], half)
  }

  /// It has the corners of the first.
  init(around boxes: [RoundedBox]) {
    frame = boxes.reduce(Rect.zero) { $0.union($1.frame) }
    radius = boxes[0].radius
  }

  /// Negative inside.
  func distance(to point: Point) -> Double {
    let across = abs(point.x - frame.midX) - frame.width / 2 + radius
    let down = abs(point.y - frame.midY) - frame.height / 2 + radius
    return Point(x: max(across, 0), y: max(down, 0)).length + min(max(across, down), 0) - radius
  }

  func gap(to other: RoundedBox) -> Double {
    let grown = Rect(
      minX: frame.x - other.frame.width / 2, minY: frame.y - other.frame.height / 2,
      maxX: frame.maxX + other.frame.width / 2, maxY: frame.maxY + other.frame.height / 2)
    return RoundedBox(frame: grown, radius: radius + other.radius).distance(to: other.frame.point(at: .center))
  }

  private init(frame: Rect, radius: Double) {
    self.frame = frame
    self.radius = radius
  }
}

extension Outline {
  /// Boxes that swell towards each other within `reach`, and meet at half of it.
  init(blending boxes: [RoundedBox], within reach: Double) {
    let bounds = RoundedBox(around: boxes).frame
    guard boxes.count > 1 else {
      self.init(roundedRect: bounds, radii: CornerRadii(all: boxes[0].radius), style: .circular)
      return
    }
    let reach = min(max(reach, 0.01), 1_000)
    // A smooth minimum stays within `reach` of the true one.
    self.init(tracing: bounds.outset(by: reach)) { point in
      boxes.reduce(Double.infinity) { nearest, box in
        let distance = box.distance(to: point)
        let closeness = max(0, 1 - abs(nearest - distance) / reach)
        return min(nearest, distance) - closeness * closeness * reach / 4
      }
    }
  }

  /// The edge of the part of `area` where a field is negative, by marching squares.
  private init(tracing area: Rect, field: (Point) -> Double) {
    let step = max(1.5, (area.width + area.height) / 800)
    let columns = Int(area.width / step) + 4
    let rows = Int(area.height / step) + 4
    func point(_ index: Int) -> Point {
      area.origin + Point(x: Double(index % columns - 1), y: Double(index / columns - 1)) * step
    }
    let values = (0..<columns * rows).map { field(point($0)) }
    // Each crossing leads to the next, keeping the inside on one hand. Its key names the side of a cell that it is on.
    var links: [Int: (point: Point, next: Int)] = [:]
    for cell in 0..<columns * (rows - 1) where cell % columns < columns - 1 {
      let isInside = values[cell] < 0
      let below = cell + columns
      if isInside == (values[cell + 1] < 0), isInside == (values[below] < 0), isInside == (values[below + 1] < 0) {
        continue
      }
      let corners = [cell, cell + 1, below + 1, below, cell]
      let keys = [2 * cell, 2 * cell + 3, 2 * below, 2 * cell + 1]
      let crossed = (0..<4).filter { (values[corners[$0]] < 0) != (values[corners[$0 + 1]] < 0) }
      for (order, side) in crossed.enumerated() where values[corners[side]] < 0 {
        let start = corners[side]
        let end = corners[side + 1]
        let crossing = point(start) + (point(end) - point(start)) * (values[start] / (values[start] - values[end]))
        links[keys[side]] = (crossing, keys[crossed[(order + 1) % crossed.count]])
      }
    }
    self.init()
    for key in links.keys.sorted() {
      guard var link = links.removeValue(forKey: key) else { continue }
      append(.move(link.point))
      while let next = links.removeValue(forKey: link.next) {
        append(.line(next.point))
        link = next
      }
      append(.close)
    }
  }
}
