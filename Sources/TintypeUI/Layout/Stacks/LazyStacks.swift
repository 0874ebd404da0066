import Foundation
import TintypeScene

/// Which parts of sections stay in view while scrolling.
public struct PinnedScrollableViews: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let sectionHeaders: PinnedScrollableViews = Self(rawValue: 1)
  public static let sectionFooters: PinnedScrollableViews = Self(rawValue: 2)
}

/// A column that fills the width and gives each view its ideal height. Those that are scrolled far away are not built.
public struct LazyVStack<Content: View>: View {
  private let rule: StackRule
  private let pins: PinnedScrollableViews
  private let content: Content

  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    rule = VStackLayout(alignment: alignment, spacing: spacing).rule
    pins = pinnedViews
    self.content = content()
  }

  public var body: some View {
    Primitive { [LazyStackNode(content, rule: rule, pins: pins, in: $0)] }
  }
}

/// A row that fills the height and gives each view its ideal width. Those that are scrolled far away are not built.
public struct LazyHStack<Content: View>: View {
  private let rule: StackRule
  private let pins: PinnedScrollableViews
  private let content: Content

  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    rule = HStackLayout(alignment: alignment, spacing: spacing).rule
    pins = pinnedViews
    self.content = content()
  }

  public var body: some View {
    Primitive { [LazyStackNode(content, rule: rule, pins: pins, in: $0)] }
  }
}

private final class LazyStackNode: StackNode {
  init(_ content: some View, rule: StackRule, pins: PinnedScrollableViews, in context: Context) {
    let rows = LazyRows(content, along: rule.axis, pins: pins, in: context.along(rule.axis))
    super.init(rows.nodes, rule: rule, in: context.environment)
    lazyRows = rows
  }

  override var kind: String { "Lazy" + super.kind }

  override func measure(_ proposal: Proposal) -> Size {
    var size = super.measure(proposal.setting(rule.axis, to: nil))
    size[rule.axis] += lazyRows?.missingLength(given: size[rule.axis], gap: rule.spacing ?? 0) ?? 0
    size[rule.axis.other] = proposal[rule.axis.other] ?? size[rule.axis.other]
    return size
  }

  override func arrange(_ proposal: Proposal, in size: Size) -> [Slot] {
    let cross = rule.axis.other
    let packed = rule.arrange(children, Proposal.unspecified.setting(cross, to: size[cross]))
    let shift = rule.alignment.value(in: size) - rule.alignment.value(in: packed.size)
    return packed.slots.map { slot in
      var moved = slot
      moved.origin[cross] += shift
      return moved
    }
  }
}
