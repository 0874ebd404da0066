import TintypeScene

/// A stroke whose nodes have their places and thicknesses.
///
/// Its two edges are drawn as curves of their own through the nodes' sides, as a type designer draws them. Unlike a
/// true offset curve, an edge then stays smooth where the pen is wider than the bend.
struct InkStroke: Sendable {
  struct Node: Sendable {
    var source: Skeleton.Node
    var center: Point = .zero
    /// From the centre to the left edge.
    var offset: Point = .zero
    var incoming: Point = .zero
    var outgoing: Point = .zero
    /// Whether a straight stroke ends here on the baseline or another named level.
    var standsOnLevel: Bool = false

    var isCorner: Bool { abs(incoming.cross(outgoing)) > 1e-3 }

    var reversed: Node {
      var node = self
      (node.offset, node.incoming, node.outgoing) = (offset * -1, outgoing * -1, incoming * -1)
      return node
    }
  }

  /// How many times steeper than its chord a terminal's edge may end.
  private static let terminalSteepness: Double = 5.8

  var nodes: [Node]
  var isClosed: Bool
  var isFilled: Bool

  var reversed: InkStroke { InkStroke(nodes: nodes.reversed().map(\.reversed), isClosed: isClosed, isFilled: isFilled) }

  /// Moves, turns or mirrors the stroke. Its contours keep their winding, so overlaps never cancel.
  func moved(by map: Transform) -> InkStroke {
    let turn = Transform(a: map.a, b: map.b, c: map.c, d: map.d)
    let isMirrored = map.determinant < 0
    var stroke = self
    for (index, node) in nodes.enumerated() {
      stroke.nodes[index].center = map.apply(to: node.center)
      stroke.nodes[index].offset = turn.apply(to: node.offset) * (isMirrored ? -1 : 1)
      stroke.nodes[index].incoming = turn.apply(to: node.incoming)
      stroke.nodes[index].outgoing = turn.apply(to: node.outgoing)
    }
    return isMirrored ? stroke.reversed : stroke
  }

  /// Contours that run clockwise while y grows upwards.
  func outline(isRounded: Bool) -> Outline {
    if nodes.count == 1 { return .disc(at: nodes[0].center, radius: nodes[0].offset.length) }
    if isRounded { return roundedOutline }
    return outline(startCap: nil, endCap: nil)
  }

  /// A cap is the length by which an end bulges.
  func outline(startCap: Double?, endCap: Double?) -> Outline {
    var outline = Outline()
    let back = reversed
    outline.append(.move(nodes[0].center + nodes[0].offset))
    appendLeftEdge(to: &outline)
    if !isClosed {
      Self.appendEnd(nodes[nodes.count - 1], cap: endCap, to: &outline)
      back.appendLeftEdge(to: &outline)
      Self.appendEnd(nodes[0].reversed, cap: startCap, to: &outline)
    } else if !isFilled {
      outline.append(.close)
      outline.append(.move(back.nodes[0].center + back.nodes[0].offset))
      back.appendLeftEdge(to: &outline)
    }
    outline.append(.close)
    return outline
  }

  private func appendLeftEdge(to outline: inout Outline) {
    for index in 0..<nodes.count - (isClosed ? 0 : 1) {
      let from = nodes[index]
      let to = nodes[(index + 1) % nodes.count]
      let start = from.center + from.offset
      let end = to.center + to.offset
      let isCurve = from.source.heading != nil && to.source.heading != nil
      var leaving = from.outgoing
      var arriving = to.incoming
      if from.source.cut == .horizontal { leaving = Self.eased(leaving, along: end - start, towards: arriving) }
      if to.source.cut == .horizontal { arriving = Self.eased(arriving, along: end - start, towards: leaving) }
      outline.append(isCurve ? .curve(from: start, leaving, to: end, arriving) : .line(end))
    }
  }

  /// A heavy pen leaves the inner edge of a terminal little height to turn in, so it ends less steeply there.
  private static func eased(_ direction: Point, along chord: Point, towards other: Point) -> Point {
    let steepest = Point(x: chord.x, y: chord.y * terminalSteepness).unit
    return abs(other.y) < 0.01 && abs(steepest.y) < abs(direction.y) ? steepest : direction
  }

  private static func appendEnd(_ node: Node, cap: Double?, to outline: inout Outline) {
    guard let cap else { return outline.append(.line(node.center - node.offset)) }
    let tip = node.center + node.incoming * cap
    let across = node.offset.unit * -1
    outline.append(.curve(from: node.center + node.offset, node.incoming, to: tip, across, squareness: 1))
    outline.append(.curve(from: tip, across, to: node.center - node.offset, node.incoming * -1, squareness: 1))
  }
}
