import Foundation
import TintypeScene

/// A container of your own, which measures and places its subviews.
public protocol Layout: Animatable {
  associatedtype Cache = Void
  /// The views to lay out.
  typealias Subviews = LayoutSubviews

  /// What the layout tells its subviews about itself.
  static var layoutProperties: LayoutProperties { get }

  /// Makes storage that lasts from measuring to placing.
  func makeCache(subviews: Subviews) -> Cache

  /// The size that the container takes when offered `proposal`.
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize

  /// Places each subview. One that is not placed is centred.
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)

  /// The gaps that the container wants around itself.
  func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing

  /// Where a horizontal guide lies, or nil to take it from the subviews.
  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat?

  /// Where a vertical guide lies, or nil to take it from the subviews.
  func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat?
}

extension Layout {
  public static var layoutProperties: LayoutProperties { LayoutProperties() }

  public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
    subviews.isEmpty ? .zero : subviews.reduce(ViewSpacing()) { $0.union($1.spacing) }
  }

  public func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? { nil }

  public func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? { nil }

  /// Lays out views with this layout.
  @MainActor @preconcurrency
  public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
    let content = content()
    let layout: any Layout = (self as? AnyLayout)?.base ?? self
    let container = Primitive { [layout.node(around: content, in: $0)] }
    // A team's view whose body were a primitive would be taken for a built-in one.
    return Modified { $0.expand(container) }
  }

  @MainActor fileprivate func node(around content: some View, in context: Context) -> Node {
    let children = context.along(Self.layoutProperties.stackOrientation).expand(content)
    if let builtIn = self as? any BuiltInLayout { return builtIn.node(children, in: context.environment) }
    return CustomLayoutNode(self, children, in: context.environment)
  }
}

extension Layout where Cache == Void {
  public func makeCache(subviews: Subviews) {}
}

/// What a layout tells its subviews about itself.
public struct LayoutProperties: Sendable {
  /// The direction that spacers and dividers inside should follow.
  public var stackOrientation: Axis?

  public init() {}
  init(_ axis: Axis) { stackOrientation = axis }
}

/// The space that a view is offered. Nil asks for the ideal length.
public struct ProposedViewSize: Equatable, Sendable {
  public var width: CGFloat?
  public var height: CGFloat?

  public init(width: CGFloat?, height: CGFloat?) {
    self.width = width
    self.height = height
  }
  public init(_ size: CGSize) { self.init(width: size.width, height: size.height) }

  init(_ proposal: Proposal) {
    self.init(width: proposal.width.map { CGFloat($0) }, height: proposal.height.map { CGFloat($0) })
  }

  public static let zero: ProposedViewSize = Self(width: 0, height: 0)
  public static let unspecified: ProposedViewSize = Self(width: nil, height: nil)
  public static let infinity: ProposedViewSize = Self(width: .infinity, height: .infinity)

  /// The proposal as a size, with `size`'s lengths where it has none.
  public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
    CGSize(width: width ?? size.width, height: height ?? size.height)
  }
}

extension Proposal {
  /// NaN equals nothing, not even itself, so it would defeat memoising.
  init(_ size: ProposedViewSize) {
    self.init(width: size.width.map { $0 > 0 ? $0.native : 0 }, height: size.height.map { $0 > 0 ? $0.native : 0 })
  }
}

private final class CustomLayoutNode<L: Layout>: Node {
  private let layout: L
  private let subviews: LayoutSubviews
  private var cache: L.Cache

  init(_ layout: L, _ children: [Node], in environment: EnvironmentValues) {
    self.layout = layout
    subviews = LayoutSubviews(children, in: environment)
    cache = layout.makeCache(subviews: subviews)
    super.init(children, in: environment)
    hasExplicitGuides = true
  }

  override func measure(_ proposal: Proposal) -> Size {
    Size(layout.sizeThatFits(proposal: ProposedViewSize(proposal), subviews: subviews, cache: &cache))
  }

  override func arrange(_ proposal: Proposal, in size: Size) -> [Slot] {
    let bounds = Rect(size: size).cgRect
    let proposed = ProposedViewSize(proposal)
    // A layout may keep its last measurement in its cache, and memoising may have skipped this one.
    _ = layout.sizeThatFits(proposal: proposed, subviews: subviews, cache: &cache)
    layout.placeSubviews(in: bounds, proposal: proposed, subviews: subviews, cache: &cache)
    return subviews.map { subview in
      subview.slot.value.take()
        ?? Slot(origin: subview.node.origin(aligned: .center, in: size, proposal), proposal: proposal)
    }
  }

  override func findGuide(_ key: AlignmentKey, _ proposal: Proposal) -> Double? {
    let bounds = Rect(size: size(proposal)).cgRect
    let proposed = ProposedViewSize(proposal)
    let value =
      key.axis == .horizontal
      ? layout.explicitAlignment(
        of: HorizontalAlignment(key: key), in: bounds, proposal: proposed, subviews: subviews, cache: &cache)
      : layout.explicitAlignment(
        of: VerticalAlignment(key: key), in: bounds, proposal: proposed, subviews: subviews, cache: &cache)
    if let value { return value.native }
    return key.isTypographic || children.contains(where: \.hasExplicitGuides) ? super.findGuide(key, proposal) : nil
  }

  override func findSpacing() -> ViewSpacing { layout.spacing(subviews: subviews, cache: &cache) }
  override func draw(_ placement: Placement) -> Output { drawChildren(placement, as: TypeDescription.of(layout).name) }
}
