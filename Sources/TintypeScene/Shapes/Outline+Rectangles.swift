extension Outline {
  /// A rectangle that starts at its top left corner and runs clockwise.
  package init(rect: Rect) {
    let corners = rect.cornersFromBottomRight
    self.init(elements: [.move(corners[2]), .line(corners[3]), .line(corners[0]), .line(corners[1]), .close])
  }

  /// A rounded rectangle that starts halfway down its straight right edge and runs clockwise.
  ///
  /// No radius exceeds half the shorter side.
  package init(roundedRect rect: Rect, radii: CornerRadii, style: CornerStyle) {
    let limit = min(abs(rect.width), abs(rect.height)) / 2
    let sizes = [radii.bottomRight, radii.bottomLeft, radii.topLeft, radii.topRight].map { radius in
      radius > 0 ? Point(x: min(radius, limit), y: min(radius, limit)) : .zero
    }
    self.init(rect: rect, cornerSizes: sizes, style: style)
  }

  /// A rounded rectangle whose corners may be wider than tall, or the reverse.
  package init(roundedRect rect: Rect, cornerWidth: Double, cornerHeight: Double, style: CornerStyle) {
    guard cornerWidth != cornerHeight, cornerWidth > 0, cornerHeight > 0 else {
      self.init(roundedRect: rect, radii: CornerRadii(all: min(cornerWidth, cornerHeight)), style: style)
      return
    }
    let size = Point(x: min(cornerWidth, abs(rect.width) / 2), y: min(cornerHeight, abs(rect.height) / 2))
    self.init(rect: rect, cornerSizes: [size, size, size, size], style: style)
  }

  /// The sizes go clockwise from the bottom right.
  private init(rect: Rect, cornerSizes sizes: [Point], style: CornerStyle) {
    guard sizes.contains(where: { $0.x > 0 && $0.y > 0 }) else {
      self.init(rect: rect)
      return
    }
    self.init()
    // Edge n leads to corner n. Its two corners share it in proportion to their radii.
    let headings = [Point(x: 0, y: 1), Point(x: -1, y: 0), Point(x: 0, y: -1), Point(x: 1, y: 0)]
    func radius(_ corner: Int, along edge: Int) -> Double { edge & 1 == 0 ? sizes[corner & 3].y : sizes[corner & 3].x }
    func reach(along edge: Int) -> Double {
      let length = abs(edge & 1 == 0 ? rect.height : rect.width)
      let room = length / (radius(edge + 3, along: edge) + radius(edge, along: edge))
      guard style != .circular else { return 1 }
      return room < ContinuousCorner.fullReach ? room : ContinuousCorner.fullReach
    }
    let apexes = rect.cornersFromBottomRight
    let straightTop = apexes[3].y + sizes[3].y * reach(along: 0)
    let straightBottom = apexes[0].y - sizes[0].y * reach(along: 0)
    append(.move(Point(x: apexes[0].x, y: (straightTop + straightBottom) / 2)))
    for (index, apex) in apexes.enumerated() {
      let back = headings[index] * -radius(index, along: index)
      let ahead = headings[(index + 1) & 3] * radius(index, along: index + 1)
      append(.line(apex + back * reach(along: index)))
      if sizes[index] == .zero { continue }
      switch style {
      case .circular: appendQuarterEllipse(center: apex + back + ahead, from: ahead * -1, to: back * -1)
      case .continuous:
        let corner = ContinuousCorner(apex: apex, back: back, ahead: ahead)
        append(corner.curves(reachBack: reach(along: index), reachAhead: reach(along: index + 1)))
      }
    }
    append(.close)
  }
}

/// Apple's corner as three cubics, with the control points that SwiftUI's paths report. Lengths are in radii.
private struct ContinuousCorner {
  /// How far from the apex the curve leaves an edge that has room for it.
  static let fullReach: Double = 1.528665

  var apex: Point
  /// One radius along the incoming edge, away from the apex.
  var back: Point
  /// One radius along the outgoing edge.
  var ahead: Point

  func curves(reachBack: Double, reachAhead: Double) -> Outline {
    let entry = Self.controls(reach: reachBack)
    let exit = Self.controls(reach: reachAhead)
    return Outline(elements: [
      .cubic(control1: at(entry.outer, 0), control2: at(entry.inner, 0), end: at(0.631494, 0.0749114)),
      .cubic(control1: at(0.372824, 0.16906), control2: at(0.16906, 0.372824), end: at(0.0749114, 0.631494)),
      .cubic(control1: at(0, exit.inner), control2: at(0, exit.outer), end: at(0, reachAhead)),
    ])
  }

  private func at(_ backwards: Double, _ onwards: Double) -> Point { apex + back * backwards + ahead * onwards }

  /// On a short edge the controls slide towards those of a capsule, whose reach is 1.
  private static func controls(reach: Double) -> (outer: Double, inner: Double) {
    let room = (reach - 1) / (fullReach - 1)
    return (0.96 + (1.08849 - 0.96) * room, 0.82 + (0.868407 - 0.82) * room)
  }
}

extension Rect {
  fileprivate var cornersFromBottomRight: [Point] {
    let (left, right) = width < 0 ? (maxX, x) : (x, maxX)
    let (top, bottom) = height < 0 ? (maxY, y) : (y, maxY)
    return [Point(x: right, y: bottom), Point(x: left, y: bottom), Point(x: left, y: top), Point(x: right, y: top)]
  }
}
