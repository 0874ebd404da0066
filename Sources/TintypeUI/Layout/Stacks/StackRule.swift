import TintypeScene

/// SwiftUI's rule for sharing a row or a column among views.
struct StackRule {
  var axis: Axis
  var alignment: AlignmentKey
  var spacing: Double?

  struct Arrangement {
    var size: Size
    var slots: [Node.Slot]
  }
}

@MainActor
extension StackRule {
  func arrange(_ nodes: [Node], _ proposal: Proposal) -> Arrangement {
    let gaps = zip(nodes, nodes.dropFirst()).map { spacing ?? $0.spacing.distance(to: $1.spacing, along: axis) }
    var slots = offers(to: nodes, proposal, gaps: gaps.reduce(0, +)).map { Node.Slot(proposal: $0) }
    let cross = axis.other
    var length = 0.0
    var before = -Double.infinity
    var after = -Double.infinity
    var isUnbounded = false
    for (index, node) in nodes.enumerated() {
      let size = node.size(slots[index].proposal)
      let guide = node.guide(alignment, slots[index].proposal)
      slots[index].origin[axis] = length
      slots[index].origin[cross] = -guide
      length += size[axis] + (index < gaps.count ? gaps[index] : 0)
      isUnbounded = isUnbounded || size[cross].isInfinite
      before = max(before, guide)
      after = max(after, size[cross] - guide)
    }
    for index in slots.indices { slots[index].origin[cross] += before }
    var size = Size.zero
    size[axis] = length
    size[cross] = isUnbounded ? .infinity : max(0, before + after)
    return Arrangement(size: size, slots: slots)
  }

  /// Placing offers the stack's own breadth where measuring offered none, so that flexible children fill it.
  func place(_ nodes: [Node], _ proposal: Proposal, in size: Size) -> [Node.Slot] {
    let filling = arrange(nodes, proposal.setting(axis.other, to: proposal[axis.other] ?? size[axis.other]))
    // A `ViewThatFits` may answer the new offer with a larger view than was measured.
    let overflows = proposal[axis.other] == nil && filling.size[axis.other] > size[axis.other] + 0.01
    return (overflows ? arrange(nodes, proposal) : filling).slots
  }

  func spacing(around nodes: [Node]) -> ViewSpacing {
    guard let first = nodes.first, let last = nodes.last else { return .zero }
    return ViewSpacing(around: nodes).only(.along(axis.other))
      .union(first.spacing, edges: axis == .horizontal ? .leading : .top)
      .union(last.spacing, edges: axis == .horizontal ? .trailing : .bottom)
  }

  /// Serves children by falling priority, keeping back the minimums of lower ones. Within a priority the least
  /// flexible goes first, and each is offered an equal share of what remains.
  private func offers(to nodes: [Node], _ proposal: Proposal, gaps: Double) -> [Proposal] {
    var offers = Array(repeating: proposal, count: nodes.count)
    guard let length = proposal[axis], length.isFinite, length > 0, nodes.count > 1 else { return offers }
    let priorities = nodes.map(\.priority)
    let minimums = nodes.map { $0.size(proposal.setting(axis, to: 0))[axis] }
    let order = nodes.indices.sorted { priorities[$0] > priorities[$1] }
    var remaining = length - gaps
    var reserved = minimums.reduce(0, +)
    var start = 0
    while start < order.count {
      let end = order[(start + 1)...].firstIndex { priorities[$0] != priorities[order[start]] } ?? order.count
      var group = Array(order[start..<end])
      for index in group { reserved -= minimums[index] }
      if group.count > 1 {
        group = group.map { ($0, nodes[$0].size(proposal.setting(axis, to: .infinity))[axis] - minimums[$0]) }
          // Among views without limit, the one with the larger minimum is the less flexible.
          .sorted { $0.1 == $1.1 && $0.1.isInfinite ? minimums[$0.0] > minimums[$1.0] : $0.1 < $1.1 }.map(\.0)
      }
      for (served, index) in group.enumerated() {
        offers[index][axis] = max(0, (remaining - (end == order.count ? 0 : reserved)) / Double(group.count - served))
        remaining -= nodes[index].size(offers[index])[axis]
      }
      start = end
    }
    return offers
  }
}

/// A row or a column.
class StackNode: Node {
  let rule: StackRule

  init(_ children: [Node], rule: StackRule, in environment: EnvironmentValues) {
    self.rule = rule
    super.init(children, in: environment)
  }

  var kind: String { rule.axis == .horizontal ? "HStack" : "VStack" }

  override func measure(_ proposal: Proposal) -> Size { rule.arrange(children, proposal).size }
  override func arrange(_ proposal: Proposal, in size: Size) -> [Slot] { rule.place(children, proposal, in: size) }
  override func findSpacing() -> ViewSpacing { rule.spacing(around: children) }
  override var naturalPriority: Double { children.count == 1 ? children[0].priority : 0 }

  override func draw(_ placement: Placement) -> Output {
    drawChildren(
      placement, as: kind,
      [.init("spacing", rule.spacing?.brief ?? "default"), .init("alignment", rule.alignment.name)])
  }
}
