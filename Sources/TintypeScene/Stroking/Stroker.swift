extension Outline {
  /// The area that a pen covers along the outline, to be filled by non-zero winding.
  ///
  /// Its edge is within `tolerance` of the true one. Contours with a non-finite point are left out.
  package func stroked(with pen: Pen, tolerance: Double) -> Outline {
    guard pen.width > 0, pen.width.isFinite else { return Outline() }
    let whole = contours.filter(\.isFinite)
    var stroker = Stroker(pen: pen, tolerance: tolerance > 0 ? tolerance : pen.width / 1000)
    for contour in DashPattern(pen)?.dashes(of: whole) ?? whole { stroker.add(contour) }
    return stroker.result
  }
}

/// Sweeps a pen along contours.
///
/// The result is a sum of patches that all wind the same way, so however they overlap, none cancels another.
private struct Stroker {
  private static let maximumStepsPerCurve: Double = 512
  /// How often a step is halved before its turn is taken for a cusp.
  private static let maximumHalvings: Int = 8

  private(set) var result: Outline = Outline()
  private let pen: Pen
  private let radius: Double
  private let tolerance: Double
  /// The cosine of the sharpest turn that one straight step of the pen's edge can follow.
  private let gentleTurn: Double
  /// The two edges of the stroke, both in the direction of travel.
  private var left: [Point] = []
  private var right: [Point] = []
  private var position: Point = .zero
  private var heading: Point = .zero

  init(pen: Pen, tolerance: Double) {
    self.pen = pen
    self.tolerance = tolerance
    radius = pen.width / 2
    gentleTurn = 1 - min(max(2 * tolerance / radius, 2e-5), 0.1)
  }

  mutating func add(_ contour: Contour) {
    if contour.segments.isEmpty && pen.cap == .butt { return }
    let firstHeading = contour.segments.first?.tangent(at: 0) ?? contour.heading
    left.removeAll(keepingCapacity: true)
    right.removeAll(keepingCapacity: true)
    place(at: contour.start, facing: firstHeading)
    for segment in contour.segments {
      turn(to: segment.tangent(at: 0), join: pen.join)
      follow(segment)
    }
    let isLoop = contour.isClosed && !contour.segments.isEmpty
    if isLoop { turn(to: firstHeading, join: pen.join) }

    result.append(.move(left[0]))
    for point in left.dropFirst() { result.append(.line(point)) }
    if isLoop {
      result.append(.close)
      result.append(.move(right[right.count - 1]))
    } else {
      addCap(at: position, facing: heading)
    }
    for point in right.dropLast().reversed() { result.append(.line(point)) }
    if !isLoop { addCap(at: contour.start, facing: firstHeading * -1) }
    result.append(.close)
  }

  private mutating func place(at point: Point, facing direction: Point) {
    position = point
    heading = direction
    left.append(point - direction.perpendicular * radius)
    right.append(point + direction.perpendicular * radius)
  }

  private mutating func extend(onRight: Bool, to point: Point) {
    if onRight { right.append(point) } else { left.append(point) }
  }

  private mutating func follow(_ segment: Segment) {
    if segment.isLine { return place(at: segment.end, facing: segment.tangent(at: 0)) }
    let wanted = segment.steps(within: tolerance / 2)
    let steps = wanted < Self.maximumStepsPerCurve ? wanted : Self.maximumStepsPerCurve
    for step in 0..<Int(steps) {
      follow(segment, from: Double(step) / steps, to: Double(step + 1) / steps, halvings: 0)
    }
  }

  private mutating func follow(_ curve: Segment, from low: Double, to high: Double, halvings: Int) {
    let direction = curve.tangent(at: high)
    if heading.dot(direction) >= gentleTurn {
      sweep(to: curve.point(at: high), facing: direction)
    } else if halvings < Self.maximumHalvings {
      follow(curve, from: low, to: (low + high) / 2, halvings: halvings + 1)
      follow(curve, from: (low + high) / 2, to: high, halvings: halvings + 1)
    } else {
      place(at: curve.point(at: high), facing: heading)
      turn(to: direction, join: .round)
    }
  }

  /// Takes one step of a curve.
  private mutating func sweep(to point: Point, facing direction: Point) {
    // The pen turns about a pivot this far to its right. In a bend tighter than the pen, the part beyond the pivot
    // moves backwards, and its patch is traced in reverse to wind like the others.
    let distance = (point - position).dot(direction) / heading.cross(direction)
    if abs(distance) < radius {
      let onRight = distance > 0
      let reach = onRight ? radius : -radius
      let pivot = position + heading.perpendicular * distance
      let before = position + heading.perpendicular * reach
      let after = point + direction.perpendicular * reach
      for corner in [pivot, after, before, pivot] { extend(onRight: onRight, to: corner) }
    }
    place(at: point, facing: direction)
  }

  private mutating func turn(to direction: Point, join: Pen.Join) {
    let sine = heading.cross(direction)
    let cosine = heading.dot(direction)
    if cosine > 0 && abs(sine) * radius < tolerance / 4 {
      heading = direction
      return
    }
    let outerIsRight = sine < 0
    let outwards = outerIsRight ? 1.0 : -1.0
    let from = heading.perpendicular * outwards
    let to = direction.perpendicular * outwards
    extend(onRight: !outerIsRight, to: position)
    switch join {
    case .miter where (1 + cosine) * pen.miterLimit * pen.miterLimit >= 2:
      extend(onRight: outerIsRight, to: position + (from + to) * (radius / (1 + cosine)))
    case .round:
      let middle = (cosine < 0 ? heading - direction : from + to).direction ?? heading
      addArc(from: from, to: middle, onRight: outerIsRight)
      addArc(from: middle, to: to, onRight: outerIsRight)
    case .miter, .bevel: break
    }
    place(at: position, facing: direction)
  }

  /// Follows the pen's rim between two unit vectors that are at most a quarter turn apart.
  private mutating func addArc(from: Point, to: Point, onRight: Bool) {
    guard from.dot(to) < gentleTurn, let middle = (from + to).direction else {
      return extend(onRight: onRight, to: position + to * radius)
    }
    addArc(from: from, to: middle, onRight: onRight)
    addArc(from: middle, to: to, onRight: onRight)
  }

  /// Crosses from the left edge to the right one, as seen facing out of the stroke.
  private mutating func addCap(at center: Point, facing direction: Point) {
    let ahead = direction * radius
    let side = direction.perpendicular * radius
    switch pen.cap {
    case .butt: result.append(.line(center + side))
    case .square:
      for corner in [ahead - side, ahead + side, side] { result.append(.line(center + corner)) }
    case .round:
      result.appendQuarterEllipse(center: center, from: side * -1, to: ahead)
      result.appendQuarterEllipse(center: center, from: ahead, to: side)
    }
  }
}
