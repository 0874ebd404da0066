import TintypeScene

/// Views on top of each other, with their guides lined up. Those of the highest priority decide the size.
final class LayeredNode: Node {
  private let alignment: Alignment

  init(_ children: [Node], alignment: Alignment, in environment: EnvironmentValues) {
    self.alignment = alignment
    super.init(children, in: environment)
  }

  override var naturalPriority: Double { children.count == 1 ? children[0].priority : 0 }

  override func measure(_ proposal: Proposal) -> Size {
    Size(
      width: extent(alignment.horizontal.key, proposal).length, height: extent(alignment.vertical.key, proposal).length)
  }

  override func arrange(_ proposal: Proposal, in size: Size) -> [Slot] {
    let offer = Proposal(size)
    let horizontal = alignment.horizontal.key
    let vertical = alignment.vertical.key
    let x = extent(horizontal, offer).before
    let y = extent(vertical, offer).before
    return children.map {
      Slot(origin: Point(x: x - $0.guide(horizontal, offer), y: y - $0.guide(vertical, offer)), proposal: offer)
    }
  }

  override func draw(_ placement: Placement) -> Output {
    drawChildren(placement, as: "ZStack", [.init("alignment", alignment.name)])
  }

  override func findSpacing() -> ViewSpacing { children.isEmpty ? .zero : ViewSpacing(around: decidingLayers) }

  private var decidingLayers: [Node] {
    let highest = children.map(\.priority).max()
    return children.filter { $0.priority == highest }
  }

  /// How far the layers reach before the guide, and in all.
  private func extent(_ key: AlignmentKey, _ proposal: Proposal) -> (before: Double, length: Double) {
    guard !children.isEmpty else { return (0, 0) }
    var before = -Double.infinity
    var after = -Double.infinity
    for child in decidingLayers {
      let length = child.size(proposal)[key.axis]
      let guide = child.guide(key, proposal)
      guard length.isFinite else { return (0, length) }
      before = max(before, guide)
      after = max(after, length - guide)
    }
    return (before, before + after)
  }
}
