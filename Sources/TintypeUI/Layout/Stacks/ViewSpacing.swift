import Foundation

/// The gaps that a view wants around itself when its stack has no `spacing`.
public struct ViewSpacing: Sendable {
  /// What lies along one edge.
  struct Side {
    var hasPlainView: Bool = false
    var hasText: Bool = false
    var hasSymbol: Bool = false
    /// A spacer wants no gap, but gives way to text.
    var wantsNoGap: Bool = false
    /// The gap that text or a symbol here wants to a view that is neither.
    var textToView: Double?
    /// The gap that text here wants below other text. It is negative at the largest sizes.
    var textToText: Double = -.infinity
    /// From one of that text's lines to the next. Of several texts, the one with the most decides the gap.
    var linePitch: Double = 0

    var holdsMoreThanText: Bool { hasPlainView || hasSymbol }

    mutating func formUnion(_ other: Side) {
      hasPlainView = hasPlainView || other.hasPlainView
      hasText = hasText || other.hasText
      hasSymbol = hasSymbol || other.hasSymbol
      wantsNoGap = wantsNoGap || other.wantsNoGap
      textToView = other.textToView.map { max($0, textToView ?? $0) } ?? textToView
      if other.linePitch > linePitch {
        linePitch = other.linePitch
        textToText = other.textToText
      }
    }
  }

  static let standardGap: Double = 8
  static let plain: ViewSpacing = ViewSpacing(all: Side(hasPlainView: true))

  /// No gap on any side.
  public static let zero: ViewSpacing = ViewSpacing(all: Side(wantsNoGap: true))

  var top: Side
  var leading: Side
  var bottom: Side
  var trailing: Side

  /// No wishes, which gives the standard gap on every side.
  public init() { self.init(all: Side()) }

  private init(all side: Side) {
    top = side
    leading = side
    bottom = side
    trailing = side
  }

  /// The wishes of all these nodes together.
  @MainActor init(around nodes: some Collection<Node>) {
    self = nodes.isEmpty ? .plain : nodes.reduce(ViewSpacing()) { $0.union($1.spacing) }
  }

  /// Adds another view's wishes on some edges.
  public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
    if edges.contains(.top) { top.formUnion(other.top) }
    if edges.contains(.leading) { leading.formUnion(other.leading) }
    if edges.contains(.bottom) { bottom.formUnion(other.bottom) }
    if edges.contains(.trailing) { trailing.formUnion(other.trailing) }
  }

  /// These wishes, with another view's on some edges.
  public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
    var both = self
    both.formUnion(other, edges: edges)
    return both
  }

  /// The gap between this view and the one after it.
  public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
    let (before, after) = axis == .horizontal ? (trailing, next.leading) : (bottom, next.top)
    // What text wants replaces the standard gap, even where it is less.
    var gap = -Double.infinity
    if before.hasPlainView, let wanted = after.textToView { gap = wanted }
    if after.hasPlainView, let wanted = before.textToView { gap = max(gap, wanted) }
    if before.textToView != nil, after.textToView != nil {
      // A symbol wants no gap to text or to another symbol.
      gap = max(gap, before.hasText && after.hasText ? after.textToText : 0)
    }
    if gap.isFinite { return gap }
    return before.wantsNoGap || after.wantsNoGap ? 0 : Self.standardGap
  }

  /// These wishes on some edges, and none on the others.
  func only(_ edges: Edge.Set) -> ViewSpacing { ViewSpacing().union(self, edges: edges) }

  /// These wishes, without those of text and spacers on edges that padding or a frame has moved away from them.
  func resetting(_ edges: Edge.Set, in look: Look) -> ViewSpacing {
    var bare = ViewSpacing()
    bare.top.hasPlainView = top.holdsMoreThanText
    bare.bottom.hasPlainView = bottom.holdsMoreThanText
    let isPlain = look.spacesPaddedTextPlainly || !edges.contains(.vertical)
    return only(Edge.Set.all.subtracting(edges)).union(isPlain ? .plain : bare, edges: edges)
  }
}
