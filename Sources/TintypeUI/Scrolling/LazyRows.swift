import TintypeScene

/// The first rows of a lazy container. If they do not reach past the end of what shows, the pass is run again with more.
@MainActor
final class LazyRows {
  private final class Limit {
    var count: Int

    init(_ count: Int) { self.count = count }
  }

  /// Enough rows of a list to fill a phone's screen, so that most need only one pass.
  private static let firstLineCount: Int = 24

  let nodes: [Node]

  private let skipped: Int
  private let axis: Axis
  private let isReversed: Bool
  private let host: Host
  /// Nil where every row is built, and appears.
  private let limit: Limit?
  private let pins: PinnedScrollableViews
  private var lastFrame: Rect?

  init(_ content: some View, along axis: Axis, perLine: Int = 1, pins: PinnedScrollableViews = [], in context: Context)
  {
    let isLazy = context.host.isLazy && context.environment[ScrollSettings.self].lazyAxes.contains(Axis.Set(axis))
    limit = isLazy ? context.child(-2).remembered { Limit(Self.firstLineCount * perLine) } : nil
    if let limit, context.host.wantsMoreRows { limit.count = min(limit.count * 4, RenderError.maximumViewCount) }
    // A footer that is pinned shows, however many rows come before it.
    let allowance = pins.contains(.sectionFooters) ? nil : limit.map { RowAllowance($0.count) }
    let inner = allowance.map { context.selecting(Selection(allowance: $0)) } ?? context
    nodes = inner.child(0).expand(content)
    skipped = allowance?.skipped ?? 0
    self.axis = axis
    isReversed = axis == .horizontal && context.environment.isRightToLeft
    host = context.host
    self.pins = pins
    if skipped > 0 { host.noteUnbuiltRows() }
  }

  var isPartial: Bool { skipped > 0 }

  /// An estimate for the rows that were left out, from the length of the others.
  func missingLength(given length: Double, gap: Double, perLine: Int = 1) -> Double {
    guard isPartial, !nodes.isEmpty else { return 0 }
    let lines = { (count: Int) in (Double(count) / Double(perLine)).rounded(.up) }
    return (length + gap) / lines(nodes.count) * (lines(nodes.count + skipped) - lines(nodes.count))
  }

  /// Notes where a row is placed, and whether it shows.
  func look(at placement: inout Placement) {
    guard limit != nil else { return }
    lastFrame = placement.frame
    let row = span(of: placement.frame)
    let window = span(of: placement.window)
    let startsBeyond = row.start > window.end || row.start == window.end && row.end > row.start
    if startsBeyond || row.end < window.start { placement.isOutOfSight = true }
  }

  /// Asks for more rows, unless the last one starts beyond the window.
  func review(in placement: Placement) {
    guard isPartial, let limit, let lastFrame else { return }
    let start = span(of: placement.frame).start
    let built = span(of: lastFrame).start - start
    let wanted = span(of: placement.window).end - start
    guard built < wanted else { return }
    let factor = max(2, 1.25 * wanted / max(1, built))
    limit.count = Int(min(Double(nodes.count) * factor, Double(RenderError.maximumViewCount)))
    host.requestLayout()
  }

  /// Keeps each section's header and footer in view, for as long as the section is. There is a slot for each node.
  func pin(_ slots: inout [Node.Slot], in placement: Placement) {
    guard !pins.isEmpty, let viewport = placement.viewport else { return }
    let origin = span(of: placement.frame).start
    let shown = span(of: viewport)
    let spans = zip(nodes, slots).map { (start: $1.origin[axis], end: $1.origin[axis] + $0.size($1.proposal)[axis]) }
    let traits = nodes.map { $0.traits[SectionTraits.self] }
    for index in nodes.indices where traits[index].role != .row {
      let section = traits[index].section
      let length = spans[index].end - spans[index].start
      if traits[index].role == .header, pins.contains(.sectionHeaders) {
        let last = traits[index...].prefix { $0.section == section && $0.role != .footer }.endIndex - 1
        slots[index].origin[axis] = max(spans[index].start, min(shown.start - origin, spans[last].end - length))
      } else if traits[index].role == .footer, pins.contains(.sectionFooters) {
        let first = traits[..<index].lastIndex { $0.section != section || $0.role == .header }.map { $0 + 1 } ?? 0
        slots[index].origin[axis] = min(spans[index].start, max(shown.end - origin - length, spans[first].start))
      }
      if pins.contains(traits[index].role == .header ? .sectionHeaders : .sectionFooters) {
        nodes[index].traits.zIndex += 1
      }
    }
  }

  /// A frame's extent in the direction that the rows run.
  private func span(of frame: Rect) -> (start: Double, end: Double) {
    guard axis == .horizontal else { return (frame.y, frame.maxY) }
    return isReversed ? (-frame.maxX, -frame.x) : (frame.x, frame.maxX)
  }
}
