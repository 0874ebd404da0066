import Foundation
import TintypeScene

/// A window on content that may be larger. It is drawn without indicators.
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
      let inner = context.child(0).changing { environment in
        environment[ScrollSettings.self] = settings.inside(axes: axes)
        if environment.isInListRow { environment.controls.habitat = .plain }
      }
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
  /// Where content starts that is longer than the scroll view, and where content lies that is shorter.
  var anchor: UnitPoint?
  var alignment: UnitPoint?
  var position: ScrollPositionLink?
  /// The readers and the positions' modifiers around the view.
  var scopes: [Place] = []
  var isClipped: Bool = true
  var isEnabled: Bool = true
  var background: Visibility = .automatic
  /// The axes along which the enclosing scroll views show only the start of their content.
  var lazyAxes: Axis.Set = []

  /// The settings for the views inside a scroll view that has these.
  func inside(axes: Axis.Set) -> ScrollSettings {
    let showsOnlyItsStart = anchor == nil && isClipped
    let lazyAxes = showsOnlyItsStart ? lazyAxes.union(axes) : lazyAxes.subtracting(axes)
    return ScrollSettings(scopes: scopes, isEnabled: isEnabled, background: background, lazyAxes: lazyAxes)
  }
}

/// What a scroll view's anchor is for.
@nonexhaustive public enum ScrollAnchorRole: Hashable, Sendable { case initialOffset, sizeChanges, alignment }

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

  /// Adds a margin of one length around the content of the scroll views and lists inside.
  public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
    contentMargins(.all, length, for: placement)
  }

  /// Adds a margin on some edges of the content of the scroll views and lists inside.
  public func contentMargins(
    _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    contentMargins(length == nil ? [] : edges, EdgeInsets(uniform: length ?? 0, on: .all), for: placement)
  }

  /// Sets the part of its content that a scroll view starts at.
  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    defaultScrollAnchor(anchor, for: .initialOffset).defaultScrollAnchor(anchor, for: .alignment)
  }

  /// Sets where content starts, or where it lies while it fits. Until it is scrolled, content keeps its first anchor.
  public func defaultScrollAnchor(_ anchor: UnitPoint?, for role: ScrollAnchorRole) -> some View {
    changingEnvironment { environment in
      if role == .initialOffset { environment[ScrollSettings.self].anchor = anchor }
      if role == .alignment { environment[ScrollSettings.self].alignment = anchor }
    }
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
