/// Whether a scroll view bounces.
@nonexhaustive public enum ScrollBounceBehavior: Sendable { case automatic, always, basedOnSize }

/// Whether a scroll view shows its indicators while it moves.
@nonexhaustive public enum ScrollIndicatorVisibility: Sendable { case automatic, visible, hidden, never }

/// Whether scrolling puts the keyboard away.
@nonexhaustive public enum ScrollDismissesKeyboardMode: Sendable { case automatic, immediately, interactively, never }

/// Where scrolling comes to rest. A step's scrolling does not follow it.
public protocol ScrollTargetBehavior {}

/// Comes to rest a page at a time.
public struct PagingScrollTargetBehavior: ScrollTargetBehavior { public init() {} }

/// Comes to rest at a view's edge.
public struct ViewAlignedScrollTargetBehavior: ScrollTargetBehavior {
  /// How many views one swipe can pass.
  @nonexhaustive public enum LimitBehavior: Sendable { case automatic, always, alwaysByOne, alwaysByFew, never }

  public init(limitBehavior: LimitBehavior = .automatic) {}
}

extension ScrollTargetBehavior where Self == PagingScrollTargetBehavior {
  public static var paging: Self { Self() }
}

extension ScrollTargetBehavior where Self == ViewAlignedScrollTargetBehavior {
  public static var viewAligned: Self { Self() }
  public static func viewAligned(limitBehavior: Self.LimitBehavior) -> Self { Self() }
}

/// These change nothing in a still picture.
extension View {
  public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical) -> some View { self }
  public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = []) -> some View { self }
  public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }
  public func scrollTargetLayout(isEnabled: Bool = true) -> some View { self }
  public func scrollTargetBehavior(_ behavior: some ScrollTargetBehavior) -> some View { self }
}
