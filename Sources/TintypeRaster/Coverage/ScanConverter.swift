import TintypeImage
import TintypeScene

extension CoverageMask {
  /// The exact area that an outline covers in each pixel of a box.
  init(filling outline: Outline, rule: FillRule, transform: Transform, within box: PixelRect) {
    self =
      box.isEmpty
      ? CoverageMask() : CoverageMask(filling: Polygon(outline, transform: transform, within: box), rule: rule)
  }

  init(filling polygon: Polygon, rule: FillRule) {
    self.init()
    guard !polygon.chains.isEmpty else { return }
    self = polygon.points.withUnsafeBufferPointer { points in
      var converter = ScanConverter(points: points, chains: polygon.chains, rule: rule)
      return converter.convert()
    }
  }
}

/// A chain of a polygon, as a sweep passes down it.
struct ActiveChain {
  /// The last point that the sweep has reached.
  var point: UnsafePointer<Point>
  let last: UnsafePointer<Point>
  let winding: Int
  /// How far the chain reaches in the current row.
  var minX: Double = 0
  var maxX: Double = 0

  /// Moves to the edge that continues below `y`, or to the last point.
  @inline(__always) mutating func advance(to y: Double) {
    while point < last && point[1].y <= y { point += 1 }
  }

  /// Where the edge that starts at `point` passes a height.
  @inline(__always) static func x(after point: UnsafePointer<Point>, at y: Double) -> Double {
    point[0].x + (point[1].x - point[0].x) * (y - point[0].y) / (point[1].y - point[0].y)
  }
}

extension FillRule {
  /// 1 where crossing a chain from the left enters the shape, -1 where it leaves, and otherwise 0.
  @inline(__always) func change(from winding: Int, by step: Int) -> Double {
    let bits = self == .nonZero ? -1 : 1
    return ((winding &+ step) & bits != 0 ? 1 : 0) - (winding & bits != 0 ? 1 : 0)
  }
}

/// Sweeps down a polygon, summing area only along the edges that really part inside from outside.
///
/// In each row, chains that touch form a cluster, and between clusters the winding number is the same at every height.
/// Most clusters are one chain. The others go to a `ClusterSweep`.
private struct ScanConverter {
  private let rule: FillRule
  /// Sorted so that the topmost comes off the end.
  private var waiting: [ActiveChain] = []
  private var active: [ActiveChain] = []
  private var area: AreaRow
  private var clusterSweep: ClusterSweep = ClusterSweep()

  init(points: UnsafeBufferPointer<Point>, chains: [Polygon.Chain], rule: FillRule) {
    self.rule = rule
    var left = Double.infinity
    var right = -Double.infinity
    for point in points {
      left = min(left, point.x)
      right = max(right, point.x)
    }
    area = AreaRow(columns: left.floored..<right.floored + 1)
    guard let base = points.baseAddress else { return }
    waiting = chains.map { ActiveChain(point: base + $0.first, last: base + $0.last, winding: $0.winding) }
    waiting.sort { $0.point.pointee.y > $1.point.pointee.y }
  }

  mutating func convert() -> CoverageMask {
    var y = waiting.last?.point.pointee.y.floored ?? 0
    var builder = MaskBuilder(firstRow: y)
    while !waiting.isEmpty || !active.isEmpty {
      while let chain = waiting.last, chain.point.pointee.y < Double(y + 1) { active.append(waiting.removeLast()) }
      let count = max(measureChains(inRowAt: Double(y)).floored - y, 1)
      active.sortMostlySorted { $0.minX }
      coverRow(at: Double(y), into: &builder)
      builder.endRow(count: count)
      y += count
      active.removeAll { $0.last.pointee.y <= Double(y) }
    }
    return builder.finished
  }

  /// Finds how far each chain reaches in a row. Returns the height down to which all of them are upright.
  private mutating func measureChains(inRowAt top: Double) -> Double {
    var uprightEnd = waiting.last?.point.pointee.y ?? .infinity
    for index in active.indices {
      var chain = active[index]
      chain.advance(to: top)
      var point = chain.point
      let isUpright = point[0].y <= top && point[0].x == point[1].x
      uprightEnd = min(uprightEnd, isUpright ? point[1].y : top)
      var low = point[0].y < top ? ActiveChain.x(after: point, at: top) : point[0].x
      var high = low
      while point < chain.last && point[0].y < top + 1 {
        let x = point[1].y > top + 1 ? ActiveChain.x(after: point, at: top + 1) : point[1].x
        low = min(low, x)
        high = max(high, x)
        point += 1
      }
      chain.minX = low
      chain.maxX = high
      active[index] = chain
    }
    return uprightEnd
  }

  private mutating func coverRow(at top: Double, into builder: inout MaskBuilder) {
    var winding = 0
    var start = 0
    // The right end of the edges whose pixels are not yet handed on.
    var pendingEnd = Int.min
    while start < active.count {
      let first = active[start]
      if first.minX.floored >= pendingEnd {
        if start > 0 { area.passEdges(upTo: pendingEnd, to: &builder) }
        area.passFlat(upTo: first.minX.floored, to: &builder)
      }
      var end = start + 1
      var maxX = first.maxX
      while end < active.count && active[end].minX <= maxX {
        maxX = max(maxX, active[end].maxX)
        end += 1
      }
      if end == start + 1 {
        add(first, inRowAt: top, sign: rule.change(from: winding, by: first.winding))
      } else {
        clusterSweep.cover(active[start..<end], inRowAt: top, winding: winding, rule: rule, area: area)
      }
      for index in start..<end where active[index].point.pointee.y <= top { winding += active[index].winding }
      start = end
      pendingEnd = maxX.floored + 1
    }
    if start > 0 { area.passEdges(upTo: pendingEnd, to: &builder) }
    area.reset()
  }

  private func add(_ chain: ActiveChain, inRowAt top: Double, sign: Double) {
    guard sign != 0 else { return }
    var point = chain.point
    var from = point[0].y < top ? Point(x: ActiveChain.x(after: point, at: top), y: top) : point[0]
    while point < chain.last && from.y < top + 1 {
      let to = point[1].y > top + 1 ? Point(x: ActiveChain.x(after: point, at: top + 1), y: top + 1) : point[1]
      if to.y > from.y {
        area.addEdge(
          from: from.x.clamped(chain.minX, chain.maxX), to: to.x.clamped(chain.minX, chain.maxX),
          height: (to.y - from.y) * sign)
      }
      from = to
      point += 1
    }
  }
}

extension Array {
  /// A stable sort that takes linear time when little is out of place.
  @inline(__always) mutating func sortMostlySorted(by key: (Element) -> Double) {
    var allowance = 16 * count
    var index = 1
    while index < count {
      var place = index
      while place > 0 && key(self[place - 1]) > key(self[place]) {
        swapAt(place - 1, place)
        place -= 1
      }
      allowance -= index - place
      if allowance < 0 { return sort { key($0) < key($1) } }
      index += 1
    }
  }
}
