/// Which columns of a split view show.
@nonexhaustive public enum NavigationSplitViewVisibility: Hashable, Sendable {
  case automatic, all, doubleColumn, detailOnly
}

/// One of a split view's columns.
@nonexhaustive public enum NavigationSplitViewColumn: Hashable, Sendable { case sidebar, content, detail }

/// Columns side by side at a regular width, and one stack at a compact one.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
  private let visibility: Binding<NavigationSplitViewVisibility>?
  private let compactColumn: Binding<NavigationSplitViewColumn>?
  private let views: [AnyView]

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
    preferredCompactColumn: Binding<NavigationSplitViewColumn>? = nil, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
  ) {
    visibility = columnVisibility
    compactColumn = preferredCompactColumn
    views = [AnyView(sidebar()), AnyView(content()), AnyView(detail())]
  }

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
    preferredCompactColumn: Binding<NavigationSplitViewColumn>? = nil, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder detail: () -> Detail
  ) where Content == EmptyView {
    visibility = columnVisibility
    compactColumn = preferredCompactColumn
    views = [AnyView(sidebar()), AnyView(detail())]
  }

  public var body: some View {
    Primitive { context in
      let columns = SplitColumns(
        views: views, visibility: visibility ?? context.child(0).state(.automatic),
        compactColumn: compactColumn ?? context.child(1).state(.sidebar))
      return [columns.node(in: context.child(2).changing { $0[NavigationSettings.self].isInStack = false })]
    }
  }
}

/// How a split view shares its width.
public protocol NavigationSplitViewStyle {}

/// Any of the standard styles.
public struct _NavigationSplitViewStyle: NavigationSplitViewStyle {
  fileprivate var overlaysDetail: Bool = false
}

extension NavigationSplitViewStyle where Self == _NavigationSplitViewStyle {
  public static var automatic: Self { Self() }
  public static var balanced: Self { Self() }
  public static var prominentDetail: Self { Self(overlaysDetail: true) }
}

extension View {
  /// Every style is drawn as the balanced one. That is reported for `prominentDetail`.
  public func navigationSplitViewStyle(_ style: some NavigationSplitViewStyle) -> some View {
    let overlaysDetail = (style as? _NavigationSplitViewStyle)?.overlaysDetail == true
    return withEnvironment { environment in
      diagnosing(
        "navigationSplitViewStyle(.prominentDetail)", "is drawn as balanced.",
        if: overlaysDetail && environment.horizontalSizeClass == .regular)
    }
  }

  /// Sets the width of the enclosing column.
  public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View {
    asking(Column.Settings.self) { $0.width = width }
  }

  /// Sets the width of the enclosing column, which takes the ideal one.
  public func navigationSplitViewColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
    navigationSplitViewColumnWidth(ideal)
  }
}
