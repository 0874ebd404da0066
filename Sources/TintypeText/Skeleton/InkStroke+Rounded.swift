import TintypeScene

extension InkStroke {
  /// The stroke with round ends and corners, reaching about as far as it does with square ones.
  var roundedOutline: Outline {
    guard nodes.contains(where: \.isCorner) else { return isClosed ? outline(startCap: nil, endCap: nil) : capped() }
    var outline = Outline()
    if isFilled {
      let centers = nodes.map {
        Node(source: $0.source, center: $0.center, incoming: $0.incoming, outgoing: $0.outgoing)
      }
      outline = InkStroke(nodes: centers, isClosed: true, isFilled: true).outline(startCap: nil, endCap: nil)
    }
    var piece: [Node] = []
    for node in isClosed ? nodes + [nodes[0]] : nodes {
      guard node.isCorner else {
        piece.append(node)
        continue
      }
      let radius = min(abs(node.incoming.cross(node.offset)), abs(node.outgoing.cross(node.offset)))
      outline.append(.disc(at: node.center, radius: radius))
      piece.append(node.buried(along: node.incoming, radius: radius))
      if piece.count > 1 { outline.append(InkStroke(nodes: piece, isClosed: false, isFilled: false).capped()) }
      piece = [node.buried(along: node.outgoing, radius: radius)]
    }
    if piece.count > 1 { outline.append(InkStroke(nodes: piece, isClosed: false, isFilled: false).capped()) }
    return outline
  }

  private func capped() -> Outline {
    var stroke = self
    let endCap = stroke.makeRoomForCap()
    stroke = stroke.reversed
    let startCap = stroke.makeRoomForCap()
    return stroke.reversed.outline(startCap: startCap, endCap: endCap)
  }

  /// Squares the last node off and draws it back. Returns the length of its cap, unless it is buried.
  private mutating func makeRoomForCap() -> Double? {
    let end = nodes[nodes.count - 1]
    let before = nodes[nodes.count - 2]
    guard !end.source.isBuried else { return nil }
    let radius = abs(end.incoming.cross(end.offset))
    let length = (end.center - before.center).dot(end.incoming)
    var node = end
    var cap = radius
    if end.source.heading != nil {
      // A curve has less length to give than a line.
      let retreat = max(0, min(radius * 0.55, length * 0.25))
      node.center = end.center - end.incoming * retreat
      cap = min(radius, retreat + radius * 0.55)
    } else {
      // A level cut moves straight up or down, so that a diagonal keeps its reach and the strokes of a V still meet.
      let back = end.offset.y == 0 ? Point(x: 0, y: end.incoming.y > 0 ? 1 : -1) : end.incoming
      node.center = end.center - back * max(0, min(radius, length * 0.49))
      node.incoming = (node.center - before.center).unit
      node.outgoing = node.incoming
    }
    node.offset = node.incoming.leftNormal * radius
    nodes[nodes.count - 1] = node
    return cap
  }
}

extension InkStroke.Node {
  fileprivate func buried(along direction: Point, radius: Double) -> InkStroke.Node {
    var node = self
    node.incoming = direction
    node.outgoing = direction
    node.offset = direction.leftNormal * radius
    node.source.isBuried = true
    return node
  }
}
