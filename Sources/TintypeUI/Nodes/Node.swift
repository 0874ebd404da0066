import TintypeScene

/// One expanded view. Measuring it is pure and memoised; placing it happens once.
///
/// Subclasses work left to right. Mirroring and rounding to pixels happen at placement.
@MainActor
class Node {
  typealias Amendment = @MainActor (inout Output, Placement) -> Void

  /// Where a child goes, from its parent's top leading corner, and what it is offered there.
  struct Slot {
    var origin: Point = .zero
    var proposal: Proposal
  }

  /// How many times any node has been measured, for tests of layout's cost.
  private(set) static var measurementCount: Int = 0

  let environment: EnvironmentValues
  let children: [Node]
  var traits: Traits = Traits()
  /// Whether anything inside sets a guide. If nothing does, aligning need not look inside.
  var hasExplicitGuides: Bool

  /// What the views inside will ask of the containers around them, as far as is known before layout.
  var expectedRequests: [Request] = []
  /// Set for a container that may have left out its later rows.
  var lazyRows: LazyRows?

  private var amendments: [Amendment] = []
  private var sizes: [(proposal: Proposal, size: Size)] = []
  private var guides: [(proposal: Proposal, key: AlignmentKey, value: Double?)] = []
  private var knownSpacing: ViewSpacing?

  init(_ children: [Node] = [], in environment: EnvironmentValues) {
    self.children = children
    self.environment = environment
    for child in children where !child.expectedRequests.isEmpty { expectedRequests += child.expectedRequests }
    hasExplicitGuides = children.contains { $0.hasExplicitGuides }
  }

  // MARK: For subclasses

  func measure(_ proposal: Proposal) -> Size { proposal.filled }

  /// A slot for each child.
  func arrange(_ proposal: Proposal, in size: Size) -> [Slot] { [] }

  /// The guide's value if something inside sets it: the first or last baseline, and otherwise the mean.
  func findGuide(_ key: AlignmentKey, _ proposal: Proposal) -> Double? {
    let values = zip(children, arrange(proposal, in: size(proposal))).compactMap { child, slot in
      child.explicitGuide(key, slot.proposal).map { $0 + slot.origin[key.axis] }
    }
    return key.combine(values)
  }

  func findSpacing() -> ViewSpacing { ViewSpacing(around: children) }

  /// The layout priority when no modifier sets one.
  var naturalPriority: Double { 0 }

  func draw(_ placement: Placement) -> Output { drawChildren(placement, as: "Group") }

  // MARK: For parents

  final func size(_ proposal: Proposal) -> Size {
    for known in sizes where known.proposal == proposal { return known.size }
    Self.measurementCount += 1
    let measured = measure(proposal)
    // Comparing this way round also turns NaN into zero.
    let size = Size(width: measured.width > 0 ? measured.width : 0, height: measured.height > 0 ? measured.height : 0)
    sizes.append((proposal, size))
    return size
  }

  final func explicitGuide(_ key: AlignmentKey, _ proposal: Proposal) -> Double? {
    guard hasExplicitGuides || key.isTypographic else { return nil }
    for known in guides where known.proposal == proposal && known.key == key { return known.value }
    let value = findGuide(key, proposal)
    guides.append((proposal, key, value))
    return value
  }

  final func guide(_ key: AlignmentKey, _ proposal: Proposal) -> Double {
    if let explicit = explicitGuide(key, proposal) { return explicit }
    if let fraction = key.fraction { return fraction == 0 ? 0 : size(proposal)[key.axis] * fraction }
    return key.id.defaultValue(in: ViewDimensions(self, proposal))
  }

  /// The origin that puts this node's guides on those of a plain box.
  final func origin(aligned alignment: Alignment, in box: Size, _ proposal: Proposal) -> Point {
    let horizontal = alignment.horizontal.key
    let vertical = alignment.vertical.key
    return Point(
      x: horizontal.value(in: box) - guide(horizontal, proposal), y: vertical.value(in: box) - guide(vertical, proposal)
    )
  }

  final var spacing: ViewSpacing {
    if let knownSpacing { return knownSpacing }
    let found = findSpacing()
    knownSpacing = found
    return found
  }

  final var priority: Double { traits.priority ?? naturalPriority }

  final func place(_ placement: Placement) -> Output {
    var output = draw(placement)
    lazyRows?.review(in: placement)
    for amend in amendments { amend(&output, placement) }
    return output
  }

  final func amended(_ amendment: @escaping Amendment) -> Node {
    amendments.append(amendment)
    return self
  }
}

extension Node {
  /// Places any node as a child of this one.
  func place(_ child: Node, in slot: Slot, of parent: Placement) -> Output {
    let size = child.size(slot.proposal)
    let x = environment.isRightToLeft ? parent.frame.width - slot.origin.x - size.width : slot.origin.x
    var placement = parent
    placement.frame = Rect(origin: parent.frame.origin + Point(x: x, y: slot.origin.y), size: size)
    placement.proposal = slot.proposal
    lazyRows?.look(at: &placement)
    return child.place(placement)
  }

  /// Places every child in its slot, under one record.
  func drawChildren(_ placement: Placement, as kind: String, _ properties: [ViewRecord.Property] = []) -> Output {
    var slots = arrange(placement.proposal, in: placement.frame.size)
    lazyRows?.pin(&slots, in: placement)
    let outputs = zip(children, slots).map { child, slot in place(child, in: slot, of: placement) }
    var output = Output(record: placement.record(kind, properties: properties))
    for part in outputs { output.adopt(part) }
    if children.contains(where: { $0.traits.zIndex != 0 }) {
      let order = outputs.indices.sorted { children[$0].traits.zIndex < children[$1].traits.zIndex }
      output.commands = order.flatMap { outputs[$0].commands }
    }
    return output
  }

  /// Puts the node's record inside one for the view whose body it is.
  func named(_ kind: String) -> Node {
    amended { output, placement in output.record = placement.record(kind, children: [output.record]) }
  }

  func named(_ stock: ViewOrigin.Stock) -> Node {
    amended { output, placement in output.record = placement.record(stock, children: [output.record]) }
  }

  func diagnosed(_ subject: String, _ message: String) -> Node {
    amended { [log = environment.log] _, _ in log.add(subject, message) }
  }
}
