import Foundation
import TintypeScene

/// A window on content that may be larger. It is drawn at rest, without indicators.
public struct ScrollView<Content: View>: View {
  public var content: Content
  public var axes: Axis.Set

  public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.content = content()
  }

  public var body: some View {
    Primitive { context in
      let settings = context.environment[ScrollSettings.self]
      let inner = context.child(0).changing { $0[ScrollSettings.self] = settings.inside(axes: axes) }
      // A stack would offer a single row its own width again, and so share that out anew among the row's children.
      let column = axes == .horizontal ? AnyView(Modified { [$0.node(content)] }) : AnyView(VStack { content })
      let node = settings.margins == EdgeInsets() ? inner.node(column) : inner.node(column.padding(settings.margins))
      return [ScrollNode(node, axes: axes, kind: "ScrollView", in: context)]
    }
  }
}

struct ScrollSettings: EnvironmentGroup {
  var margins: EdgeInsets = EdgeInsets()
  var marginEdges: Edge.Set = []
  var anchor: UnitPoint?
  var isClipped: Bool = true
  var isEnabled: Bool = true
  var background: Visibility = .automatic
  /// The axes along which the enclosing scroll views show only the start of their content.
  var lazyAxes: Axis.Set = []

  /// The settings for the views inside a scroll view that has these.
  func inside(axes: Axis.Set) -> ScrollSettings {
    let showsOnlyItsStart = anchor == nil && isClipped
    let lazyAxes = showsOnlyItsStart ? lazyAxes.union(axes) : lazyAxes.subtracting(axes)
    return ScrollSettings(isEnabled: isEnabled, background: background, lazyAxes: lazyAxes)
  }
}

/// How much each vertical scroll view hides.
enum Overflows: PreferenceKey {
  static var defaultValue: [Place: Double] { [:] }

  static func reduce(value: inout [Place: Double], nextValue: () -> [Place: Double]) {
    value.merge(nextValue(), uniquingKeysWith: max)
  }
}

final class ScrollNode: Node {
  private let axes: [Axis]
  private let kind: String
  private let identity: Place

  private var content: Node { children[0] }

  init(_ content: Node, axes: Axis.Set, kind: String, in context: Context) {
    self.axes = Axis.allCases.filter { axes.contains(Axis.Set($0)) }
    self.kind = kind
    identity = context.place
    super.init([content], in: context.environment)
  }

  override func measure(_ proposal: Proposal) -> Size {
    var size = content.size(offer(proposal))
    for axis in axes { size[axis] = proposal[axis] ?? size[axis] }
    return size
  }

  override func arrange(_ proposal: Proposal, in size: Size) -> [Slot] {
    let inner = content.size(offer(proposal))
    let anchor = environment[ScrollSettings.self].anchor
    var origin = Point.zero
    for axis in axes {
      let spare = size[axis] - inner[axis]
      // Content that scrolls both ways is centred while it fits.
      let fraction = anchor.map { axis == .horizontal ? $0.x : $0.y } ?? (axes.count == 2 && spare > 0 ? 0.5 : 0)
      origin[axis] = fraction == 0 ? 0 : spare * fraction
    }
    return [Slot(origin: origin, proposal: offer(proposal))]
  }

  override func findGuide(_ key: AlignmentKey, _ proposal: Proposal) -> Double? { nil }
  override func findSpacing() -> ViewSpacing { .plain }

  override func draw(_ placement: Placement) -> Output {
    let settings = environment[ScrollSettings.self]
    let isRightToLeft = environment.isRightToLeft
    let edges = Edge.Set(axes.map(Edge.Set.along))
    let reach = placement.safeArea.insets(around: placement.frame, isRightToLeft: isRightToLeft)
    let window = placement.snap(placement.frame.inset(by: reach.negated, isRightToLeft: isRightToLeft))
    let slot = arrange(placement.proposal, in: placement.frame.size)[0]
    let overflow = content.size(slot.proposal).height - placement.frame.height

    var inner = placement
    inner.container = placement.frame
    inner.window = sight(through: window, placement)
    inner.safeArea = placement.safeArea.ignoring(edges, isRightToLeft: isRightToLeft)
    inner.clip = settings.isEnabled ? reachableArea(placement, window: window) : placement.clipped(to: window).clip
    var output = Output(record: placement.record(kind))
    output.adopt(place(content, in: slot, of: inner))
    output.record.facts.isScrollView = true
    if axes.contains(.vertical), overflow > 0.01 { output.preferences[Overflows.self][identity] = overflow }
    let moves = axes.filter { content.size(slot.proposal)[$0] > placement.frame.size[$0] + 0.01 }
    if settings.isEnabled, !moves.isEmpty {
      let viewport = placement.pixelFrame
      let across = moves.contains(.horizontal)
      let down = moves.contains(.vertical)
      output.tag(in: environment) { .scrolled($0, viewport: viewport, horizontally: across, vertically: down) }
    }
    if settings.isClipped { output.commands = [.clip(Outline(rect: window), .nonZero, output.commands)] }
    return output
  }

  private func offer(_ proposal: Proposal) -> Proposal { axes.reduce(proposal) { $0.setting($1, to: nil) } }

  /// A scroll view that takes its ideal length grows with its content, and so shows all of it.
  private func sight(through window: Rect, _ placement: Placement) -> Rect {
    let own = window.unbounded(across: placement.proposal.width == nil, down: placement.proposal.height == nil)
    let across = axes.contains(.horizontal) ? own : placement.window
    let down = axes.contains(.vertical) ? own : placement.window
    return Rect(minX: across.x, minY: down.y, maxX: across.maxX, maxY: down.maxY)
  }

  /// What scrolling can bring into view: unbounded along the axes that scroll.
  private func reachableArea(_ placement: Placement, window: Rect) -> Rect {
    let area = placement.clipped(to: window).clip ?? window
    return area.isEmpty ? area : area.unbounded(across: axes.contains(.horizontal), down: axes.contains(.vertical))
  }
}

/// Which part of a scroll view a margin is for.
@nonexhaustive public enum ContentMarginPlacement: Sendable { case automatic, scrollContent, scrollIndicators }

extension View {
  /// Adds a margin around the content of the scroll views and lists inside.
  public func contentMargins(
    _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    changingEnvironment { environment in
      guard placement != .scrollIndicators else { return }
      let old = environment[ScrollSettings.self].margins.keeping(Edge.Set.all.subtracting(edges))
      let new = insets.keeping(edges)
      environment[ScrollSettings.self].marginEdges.formUnion(edges)
      environment[ScrollSettings.self].margins = EdgeInsets(
        top: old.top + new.top, leading: old.leading + new.leading, bottom: old.bottom + new.bottom,
        trailing: old.trailing + new.trailing)
    }
  }

  /// Adds a margin on some edges of the content of the scroll views and lists inside.
  public func contentMargins(
    _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    contentMargins(length == nil ? [] : edges, EdgeInsets(uniform: length ?? 0, on: .all), for: placement)
  }

  /// Sets the part of its content that a scroll view starts at.
  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    changingEnvironment { $0[ScrollSettings.self].anchor = anchor }
  }

  /// Lets a scroll view's content draw outside it.
  public func scrollClipDisabled(_ disabled: Bool = true) -> some View {
    changingEnvironment { $0[ScrollSettings.self].isClipped = !disabled }
  }

  /// Stops scrolling, so an audit counts content out of view as clipped.
  public func scrollDisabled(_ disabled: Bool) -> some View {
    changingEnvironment { $0[ScrollSettings.self].isEnabled = $0[ScrollSettings.self].isEnabled && !disabled }
  }

  /// Shows or hides the background of the lists inside.
  public func scrollContentBackground(_ visibility: Visibility) -> some View {
    changingEnvironment { $0[ScrollSettings.self].background = visibility }
  }
}

/// A view whose content can ask to scroll. Pictures are drawn at rest, so such a request is reported.
public struct ScrollViewReader<Content: View>: View {
  private let content: (ScrollViewProxy) -> Content

  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }

  public var body: some View {
    Splice { context in context.expand(given: self) { content(ScrollViewProxy()) } }
  }
}

/// Asks a scroll view to scroll.
public struct ScrollViewProxy {
  /// Reports that the picture is not scrolled.
  public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {
    EnvironmentValues.report("scrollTo", "is not applied; the view is drawn at rest.")
  }
}
