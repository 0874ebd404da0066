import TintypeImage
import TintypeScene

/// An outline flattened, pressed into a box, and cut into chains that never go upwards.
struct Polygon {
  struct Chain: Equatable {
    /// Indices of the top and the bottom point.
    var first: Int
    var last: Int
    /// 1 where the outline runs down the chain, and -1 where it runs up.
    var winding: Int
  }

  /// Heights are multiples of this part of a pixel, which bounds the events in a row and costs half a level at most.
  static let heightStep: Double = 1 / 256
  /// How far a chord may stray from its curve, in pixels.
  private static let tolerance: Double = 0.003
  /// Past this many points, curves are flattened coarsely so that memory stays bounded.
  private static let finePointLimit: Int = 2_000_000
  private static let maximumChords: Double = 64
  /// Differences and squares of coordinates up to this size stay finite.
  private static let largestCoordinate: Double = 1e150

  private(set) var points: [Point] = []
  private(set) var chains: [Chain] = []
  private let low: Point
  private let high: Point
  private var position: Point = .zero
  private var chainStart: Int = 0
  private var winding: Int = 0

  /// Contours with a non-finite point are left out.
  init(_ outline: Outline, transform: Transform, within box: PixelRect) {
    low = Point(x: Double(box.minX), y: Double(box.minY))
    high = Point(x: Double(box.maxX), y: Double(box.maxY))
    points.reserveCapacity(outline.elements.count + 256)
    var isBegun = false
    var isFinite = true
    var start = Point.zero
    var kept = (points: 0, chains: 0)
    func mapped(_ point: Point) -> Point {
      let result = transform.apply(to: point)
      let limit = Self.largestCoordinate
      if !result.isFinite { isFinite = false }
      return Point(x: result.x.clamped(-limit, limit), y: result.y.clamped(-limit, limit))
    }
    func begin(at point: Point) {
      isBegun = true
      isFinite = true
      kept = (points.count, chains.count)
      start = mapped(point)
      position = start
      chainStart = points.count
      winding = 0
      points.append(snapped(start))
    }
    func finish() {
      guard isBegun else { return }
      addLine(to: start)
      endChain()
      if isFinite { return }
      points.removeLast(points.count - kept.points)
      chains.removeLast(chains.count - kept.chains)
    }
    for element in outline.elements {
      switch element {
      case .move(let point):
        finish()
        begin(at: point)
      case .line(let end):
        if !isBegun { begin(at: end) }
        addLine(to: mapped(end))
      case .quad(let control, let end):
        if !isBegun { begin(at: control) }
        add(Segment(from: position, control: mapped(control), to: mapped(end)), depth: 0)
      case .cubic(let first, let second, let end):
        if !isBegun { begin(at: first) }
        add(Segment(from: position, control1: mapped(first), control2: mapped(second), to: mapped(end)), depth: 0)
      case .close:
        if isBegun { addLine(to: start) }
      }
    }
    finish()
  }

  private mutating func add(_ curve: Segment, depth: Int) {
    let shared = sides(curve.start) & sides(curve.control1) & sides(curve.control2) & sides(curve.end)
    if shared != 0 { return addLine(to: curve.end) }
    let isFine = points.count < Self.finePointLimit
    let wanted = curve.steps(within: isFine ? Self.tolerance : 0.5)
    if wanted > Self.maximumChords && depth < 48 && isFine {
      add(curve.part(from: 0, to: 0.5), depth: depth + 1)
      return add(curve.part(from: 0.5, to: 1), depth: depth + 1)
    }
    let steps = wanted.clamped(1, Self.maximumChords)
    for step in 1...Int(steps) { addLine(to: curve.point(at: Double(step) / steps)) }
  }

  /// A bit for each side of the box that a point is beyond.
  private func sides(_ point: Point) -> Int {
    (point.x < low.x ? 1 : 0) | (point.x > high.x ? 2 : 0) | (point.y < low.y ? 4 : 0) | (point.y > high.y ? 8 : 0)
  }

  private mutating func addLine(to end: Point) {
    let crossed = sides(position) ^ sides(end)
    if crossed != 0 { addCrossings(crossed, onTheWayTo: end) }
    addVertex(end)
    position = end
  }

  /// Pressing a line into the box bends it only where it crosses the line of one of the box's sides.
  private mutating func addCrossings(_ crossed: Int, onTheWayTo end: Point) {
    let delta = end - position
    // Measuring from the nearer end keeps the precision when the other is very far away.
    let near = abs(end.x) + abs(end.y) < abs(position.x) + abs(position.y) ? end : position
    var crossings: [Point] = []
    for (bit, x) in [(1, low.x), (2, high.x)] where crossed & bit != 0 {
      crossings.append(Point(x: x, y: near.y + (x - near.x) / delta.x * delta.y))
    }
    for (bit, y) in [(4, low.y), (8, high.y)] where crossed & bit != 0 {
      crossings.append(Point(x: near.x + (y - near.y) / delta.y * delta.x, y: y))
    }
    func progress(_ point: Point) -> Double { (delta.x < 0 ? -point.x : point.x) + (delta.y < 0 ? -point.y : point.y) }
    for point in crossings.sorted(by: { progress($0) < progress($1) }) { addVertex(point) }
  }

  private func snapped(_ point: Point) -> Point {
    // Adding this and taking it off again rounds to a multiple of the step.
    let rounder = 0x1.8p52 * Self.heightStep
    return Point(x: point.x.clamped(low.x, high.x), y: point.y.clamped(low.y, high.y) + rounder - rounder)
  }

  private mutating func addVertex(_ vertex: Point) {
    let point = snapped(vertex)
    let last = points[points.count - 1]
    if point.x == last.x && point.y == last.y { return }
    if point.y != last.y {
      let direction = point.y > last.y ? 1 : -1
      if winding == -direction {
        endChain()
        chainStart = points.count
        points.append(last)
      }
      winding = direction
    }
    points.append(point)
  }

  private mutating func endChain() {
    guard winding != 0 else { return }
    let count = points.count - chainStart
    for offset in 0..<(winding < 0 ? count / 2 : 0) { points.swapAt(chainStart + offset, points.count - 1 - offset) }
    chains.append(Chain(first: chainStart, last: points.count - 1, winding: winding))
  }
}
