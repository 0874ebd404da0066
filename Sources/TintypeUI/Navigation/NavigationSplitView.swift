/// Which columns of a split view show.
@nonexhaustive public enum NavigationSplitViewVisibility: Hashable, Sendable {
  case automatic, all, doubleColumn, detailOnly
}

/// Columns side by side at a regular width, and the first alone at a compact one.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
  private let visibility: NavigationSplitViewVisibility
  private let sidebar: Sidebar
  private let content: Content
  private let detail: Detail

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility> = .constant(.automatic),
    @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
  ) {
    visibility = columnVisibility.wrappedValue
    self.sidebar = sidebar()
    self.content = content()
    self.detail = detail()
  }

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility> = .constant(.automatic),
    @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder detail: () -> Detail
  ) where Content == EmptyView {
    self.init(columnVisibility: columnVisibility, sidebar: sidebar, content: {}, detail: detail)
  }

  public var body: some View {
    withEnvironment { environment in
      if environment.horizontalSizeClass == .regular {
        HStack(spacing: 0) {
          if visibility != .detailOnly {
            if Content.self == EmptyView.self || visibility == .all { column(sidebar) }
            if Content.self != EmptyView.self { column(content) }
          }
          NavigationStack { detail }
        }
        .diagnosing("NavigationSplitView", "is drawn as plain 320 pt columns.")
      } else {
        NavigationStack { sidebar }
      }
    }
  }

  @ViewBuilder private func column(_ view: some View) -> some View {
    NavigationStack { view }.frame(width: 320)
    Divider().ignoresSafeArea()
  }
}

/// How a split view shares its width.
public protocol NavigationSplitViewStyle {}

/// Any of the standard styles.
public struct _NavigationSplitViewStyle: NavigationSplitViewStyle {}

extension NavigationSplitViewStyle where Self == _NavigationSplitViewStyle {
  public static var automatic: Self { Self() }
  public static var balanced: Self { Self() }
  public static var prominentDetail: Self { Self() }
}

/// A split view's columns are an approximation that reports itself, so these add nothing.
extension View {
  public func navigationSplitViewStyle(_ style: some NavigationSplitViewStyle) -> some View { self }
  public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View { self }
  public func navigationSplitViewColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
    self
  }
}
