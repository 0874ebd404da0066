import TintypeBase
import TintypeScene

/// The box that a skeleton is fitted into, and the pen that inks it. Here y grows upwards from the box's bottom.
struct SkeletonFrame: Sendable {
  /// A height that a drawing can name.
  struct Level: Sendable {
    var y: Double
    /// -1 to keep a stroke just below it, 1 just above it, and 0 to centre on it or end at it.
    var side: Double = 0
  }

  var width: Double
  var height: Double
  var levels: [Character: Level]
  var nib: Nib
  /// How much the levels have been stretched, to fit a drawing inside another.
  private(set) var stretch: Double = 1

  /// Stretches the frame upwards, levels and all.
  mutating func fit(height newHeight: Double) {
    let factor = newHeight / height
    levels = levels.mapValues { Level(y: $0.y * factor, side: $0.side) }
    height = newHeight
    stretch = stretch * factor
  }

  /// Gives every node of a stroke its place, direction and thickness.
  func resolve(_ stroke: Skeleton.Stroke) throws(NotationError) -> InkStroke {
    var nodes = stroke.nodes.map { InkStroke.Node(source: $0) }
    let pressures = stroke.nodes.map { nib.factor($0.pressure) * nib.factor(stroke.pressure) }
    if nodes.count == 1 {
      let diameter = nib.dot * pressures[0]
      nodes[0].center = try place(stroke.nodes[0], extent: Point(x: diameter, y: diameter))
      nodes[0].offset = Point(x: 0, y: diameter / 2)
      return InkStroke(nodes: nodes, isClosed: false, isFilled: false)
    }
    var extents = nodes.map { _ in Point(x: nib.stem, y: nib.bar) }
    // A slanted stroke's extent depends on its direction, which depends on its extent. This settles quickly.
    for _ in 0..<4 {
      for index in nodes.indices {
        nodes[index].center = try place(
          stroke.nodes[index], extent: extents[index], pressure: nib.factor(stroke.pressure))
      }
      for index in nodes.indices {
        aim(&nodes, at: index, in: stroke)
        extents[index] = ink(&nodes[index], pressure: pressures[index], in: stroke, isEnd: stroke.isEnd(index))
      }
    }
    for index in nodes.indices where stroke.nodes[index].isJoin {
      let neighbour = nodes[index + 1 < nodes.count ? index + 1 : index - 1]
      let side: Double = neighbour.center.x > nodes[index].center.x ? 1 : -1
      nodes[index].center.x += side * (extents[index].x - nib.join) / 2
      nodes[index].offset = nodes[index].outgoing.leftNormal * (nib.join / 2)
    }
    return InkStroke(nodes: nodes, isClosed: stroke.isClosed, isFilled: stroke.isFilled)
  }

  func x(_ coordinate: Skeleton.Coordinate, extent: Double) throws(NotationError) -> Double {
    let offset = coordinate.offset * nib.stem
    switch coordinate.anchor {
    case .fraction(let fraction): return mix(extent / 2, width - extent / 2, fraction) + offset
    case .named("l"): return offset
    case .named("r"): return width + offset
    case .named(let name): throw NotationError(word: String(name))
    }
  }

  /// An offset follows the stroke's `pressure`, so that half a thickness reaches the edge of a bar drawn with the same.
  func y(_ coordinate: Skeleton.Coordinate, extent: Double, pressure: Double = 1) throws(NotationError) -> Double {
    let offset = coordinate.offset * nib.bar * pressure
    switch coordinate.anchor {
    case .fraction(let fraction): return mix(extent / 2, height - extent / 2, fraction) + offset
    case .named(let name):
      guard let level = levels[name] else { throw NotationError(word: String(name)) }
      return level.y + level.side * extent / 2 + offset
    }
  }

  private func place(_ node: Skeleton.Node, extent: Point, pressure: Double = 1) throws(NotationError) -> Point {
    Point(x: try x(node.x, extent: extent.x), y: try y(node.y, extent: extent.y, pressure: pressure))
  }

  private func aim(_ nodes: inout [InkStroke.Node], at index: Int, in stroke: Skeleton.Stroke) {
    let count = nodes.count
    let before = index > 0 || stroke.isClosed ? (index + count - 1) % count : nil
    let after = index + 1 < count || stroke.isClosed ? (index + 1) % count : nil
    let fromBefore = before.map { (nodes[index].center - nodes[$0].center).unit }
    let toAfter = after.map { (nodes[$0].center - nodes[index].center).unit }
    var incoming = fromBefore ?? toAfter!
    var outgoing = toAfter ?? fromBefore!
    switch stroke.nodes[index].heading {
    case .angle(let degrees):
      let (sine, cosine) = PortableMath.sinCos(degrees * .pi / 180)
      outgoing = Point(x: cosine, y: sine)
      incoming = outgoing
    case .alongLine:
      if let before, !stroke.nodes[before].hasAngle { outgoing = incoming } else { incoming = outgoing }
    case nil: break
    }
    nodes[index].incoming = incoming
    nodes[index].outgoing = outgoing
  }

  /// Sets a node's thickness, and returns how wide and tall the stroke counts as when the node is placed.
  private func ink(_ node: inout InkStroke.Node, pressure: Double, in stroke: Skeleton.Stroke, isEnd: Bool) -> Point {
    func thickness(_ direction: Point) -> Double { nib.thickness(direction, isHairline: stroke.isHairline) * pressure }
    let direction = node.outgoing
    let source = node.source
    let half = thickness(direction) / 2
    let common = nib.factor(stroke.pressure)
    var extent = Point(x: nib.stem * common, y: nib.bar * common)
    if abs(direction.y) > abs(direction.x) {
      extent.x = thickness(Point(x: 0, y: 1))
    } else {
      extent.y = nib.bar * pressure
    }
    node.offset = direction.leftNormal * half + direction * (source.shear * half)
    node.standsOnLevel = isEnd && source.heading == nil && abs(direction.y) > 0.3 && isOnLevel(source.y)

    let turn = node.incoming.cross(direction)
    if abs(turn) > 1e-3 {
      // A mitre: the point that is half a thickness to the left of both lines.
      node.offset = (direction * (thickness(node.incoming) / 2) - node.incoming * half) * (1 / turn)
    } else if source.cut == .horizontal || source.cut == .square && node.standsOnLevel, abs(direction.y) > 0.1 {
      node.offset = Point(x: -half / direction.y, y: 0)
      if source.heading == nil { extent.x = 2 * abs(node.offset.x) }
    } else if source.cut == .vertical, abs(direction.x) > 0.1 {
      node.offset = Point(x: 0, y: half / direction.x)
      extent.y = 2 * abs(node.offset.y)
    }
    return extent
  }

  private func isOnLevel(_ coordinate: Skeleton.Coordinate) -> Bool {
    if case .named(let name) = coordinate.anchor { levels[name]?.side == 0 && coordinate.offset == 0 } else { false }
  }
}

extension Skeleton.Stroke {
  fileprivate func isEnd(_ index: Int) -> Bool { !isClosed && (index == 0 || index == nodes.count - 1) }
}

extension Skeleton.Node {
  fileprivate var hasAngle: Bool { if case .angle = heading { true } else { false } }
}
