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
  private var lastFrame: Rect?

  init(_ content: some View, along axis: Axis, perLine: Int = 1, in context: Context) {
    let isLazy = context.host.isLazy && context.environment[ScrollSettings.self].lazyAxes.contains(Axis.Set(axis))
    limit = isLazy ? context.child(-2).remembered { Limit(Self.firstLineCount * perLine) } : nil
    let allowance = limit.map { RowAllowance($0.count) }
    let inner = allowance.map { context.selecting(Selection(allowance: $0)) } ?? context
    nodes = inner.child(0).expand(content)
    skipped = allowance?.skipped ?? 0
    self.axis = axis
    isReversed = axis == .horizontal && context.environment.isRightToLeft
    host = context.host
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

  /// A frame's extent in the direction that the rows run.
  private func span(of frame: Rect) -> (start: Double, end: Double) {
    guard axis == .horizontal else { return (frame.y, frame.maxY) }
    return isReversed ? (-frame.maxX, -frame.x) : (frame.x, frame.maxX)
  }
}
