import Foundation
import TintypeScene

/// A layout that has a node of its own, which also answers the protocol's methods. Each type forwards to them, since
/// an internal protocol cannot supply public ones.
protocol BuiltInLayout: Layout, Sendable {
  @MainActor func node(_ children: [Node], in environment: EnvironmentValues) -> Node
}

extension BuiltInLayout {
  func size(of subviews: Subviews, _ proposal: ProposedViewSize) -> CGSize {
    withNode(around: subviews) { $0.size(Proposal(proposal)).cgSize } ?? .zero
  }

  func place(_ subviews: Subviews, in bounds: CGRect, _ proposal: ProposedViewSize) {
    let slots = withNode(around: subviews) { $0.arrange(Proposal(proposal), in: Size(bounds.size)) }
    for (subview, slot) in zip(subviews, slots ?? []) {
      subview.slot.value = Node.Slot(origin: slot.origin + Point(bounds.origin), proposal: slot.proposal)
    }
  }

  private func withNode<T>(around subviews: Subviews, _ work: @MainActor (Node) -> T) -> T? {
    let children = subviews.map(\.node)
    return subviews.first?.withNode { work(node(children, in: $0.environment)) }
  }
}

/// The layout of an `HStack`, for use with `AnyLayout`.
public struct HStackLayout: BuiltInLayout {
  public var alignment: VerticalAlignment
  public var spacing: CGFloat?

  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  public static var layoutProperties: LayoutProperties { LayoutProperties(.horizontal) }

  var rule: StackRule { StackRule(axis: .horizontal, alignment: alignment.key, spacing: spacing?.native) }

  func node(_ children: [Node], in environment: EnvironmentValues) -> Node {
    StackNode(children, rule: rule, in: environment)
  }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    size(of: subviews, proposal)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    place(subviews, in: bounds, proposal)
  }
}

/// The layout of a `VStack`, for use with `AnyLayout`.
public struct VStackLayout: BuiltInLayout {
  public var alignment: HorizontalAlignment
  public var spacing: CGFloat?

  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  public static var layoutProperties: LayoutProperties { LayoutProperties(.vertical) }

  var rule: StackRule { StackRule(axis: .vertical, alignment: alignment.key, spacing: spacing?.native) }

  func node(_ children: [Node], in environment: EnvironmentValues) -> Node {
    StackNode(children, rule: rule, in: environment)
  }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    size(of: subviews, proposal)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    place(subviews, in: bounds, proposal)
  }
}

/// The layout of a `ZStack`, for use with `AnyLayout`.
public struct ZStackLayout: BuiltInLayout {
  public var alignment: Alignment

  public init(alignment: Alignment = .center) { self.alignment = alignment }

  func node(_ children: [Node], in environment: EnvironmentValues) -> Node {
    LayeredNode(children, alignment: alignment, in: environment)
  }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    size(of: subviews, proposal)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    place(subviews, in: bounds, proposal)
  }
}

/// A layout whose type is hidden, so that a view can switch between layouts.
public struct AnyLayout: Layout {
  let base: any Layout

  public init(_ layout: some Layout) { base = (layout as? AnyLayout)?.base ?? layout }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    base.measureAndPlace(subviews, proposal, in: nil)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    _ = base.measureAndPlace(subviews, proposal, in: bounds)
  }
}

extension Layout {
  fileprivate func measureAndPlace(_ subviews: Subviews, _ proposal: ProposedViewSize, in bounds: CGRect?) -> CGSize {
    var cache = makeCache(subviews: subviews)
    let size = sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
    if let bounds { placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache) }
    return size
  }
}
