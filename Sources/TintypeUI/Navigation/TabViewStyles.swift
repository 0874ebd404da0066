/// What the modifiers around a tab view say of it.
struct TabViewSettings: EnvironmentGroup {
  /// Nil unless the tabs are pages.
  var pageIndex: PageTabViewStyle.IndexDisplayMode?
  var hasIndexPlate: Bool = false
  var adaptsToSidebar: Bool = false
  var accessory: AnyView?
}

/// A look for tab views.
public protocol TabViewStyle {}

/// A bar of tabs.
public struct DefaultTabViewStyle: TabViewStyle { public init() {} }

/// A bar of tabs, which on an iPad can open into a sidebar. It is drawn as the bar.
public struct SidebarAdaptableTabViewStyle: TabViewStyle { public init() {} }

/// A bar of tabs, on every device.
public struct TabBarOnlyTabViewStyle: TabViewStyle { public init() {} }

/// When a tab bar shrinks.
@nonexhaustive public enum TabBarMinimizeBehavior: Hashable, Sendable {
  case automatic, never, onScrollDown, onScrollUp
}

extension TabViewStyle where Self == SidebarAdaptableTabViewStyle {
  public static var sidebarAdaptable: Self { Self() }
}

extension TabViewStyle where Self == TabBarOnlyTabViewStyle {
  public static var tabBarOnly: Self { Self() }
}

/// Pages, with a dot for each.
public struct PageTabViewStyle: TabViewStyle {
  /// When the dots show.
  @nonexhaustive public enum IndexDisplayMode: Sendable { case automatic, always, never }

  fileprivate let mode: IndexDisplayMode

  public init(indexDisplayMode: IndexDisplayMode = .automatic) { mode = indexDisplayMode }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
  public static var automatic: Self { Self() }
}

extension TabViewStyle where Self == PageTabViewStyle {
  public static var page: Self { Self() }
  public static func page(indexDisplayMode: Self.IndexDisplayMode) -> Self { Self(indexDisplayMode: indexDisplayMode) }
}

extension View {
  /// Sets the label of this screen's tab.
  public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
    let label = AnyView(label())
    let labelled = changingTraits(ending: .tabs) { $0[TabTraits.self].item = label }
    return modified { context in
      // A tab that has been shown keeps its state while another is.
      let tab = context.child(marked: .type(ObjectIdentifier(TabTraits.self)))
      tab.position.anchor.keep(context.isOutlining, in: context.host)
      return tab.expand(labelled)
    }
  }

  /// Sets the style of the tab views inside.
  public func tabViewStyle(_ style: some TabViewStyle) -> some View {
    changingEnvironment { environment in
      environment[TabViewSettings.self].pageIndex = (style as? PageTabViewStyle)?.mode
      environment[TabViewSettings.self].adaptsToSidebar = style is SidebarAdaptableTabViewStyle
    }
  }

  /// Puts a view on a capsule above the tab bar.
  public func tabViewBottomAccessory(isEnabled: Bool = true, @ViewBuilder content: () -> some View) -> some View {
    let accessory = isEnabled ? AnyView(content()) : nil
    return changingEnvironment { $0[TabViewSettings.self].accessory = accessory }
  }

  /// The bar is always drawn at its full size. That is reported once content has scrolled.
  public func tabBarMinimizeBehavior(_ behavior: TabBarMinimizeBehavior) -> some View {
    whenPlaced { context, output, _ in
      let isMinimized = behavior == .onScrollDown && output.preferences[HasScrolled.self]
      guard isMinimized, context.environment.look.bars.areGlass, !context.environment.isPad else { return }
      context.environment.log.add("tabBarMinimizeBehavior", "does not shrink the bar.")
    }
  }
}

/// A look for the dots of pages.
public protocol IndexViewStyle {}

/// Dots, on a plate or not.
public struct PageIndexViewStyle: IndexViewStyle {
  /// When the plate shows.
  @nonexhaustive public enum BackgroundDisplayMode: Sendable { case automatic, interactive, always, never }

  fileprivate let mode: BackgroundDisplayMode

  public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) { mode = backgroundDisplayMode }
}

extension IndexViewStyle where Self == PageIndexViewStyle {
  public static var page: Self { Self() }
  public static func page(backgroundDisplayMode: Self.BackgroundDisplayMode) -> Self {
    Self(backgroundDisplayMode: backgroundDisplayMode)
  }
}

extension View {
  /// Sets whether the dots of the pages inside have a plate.
  public func indexViewStyle(_ style: some IndexViewStyle) -> some View {
    changingEnvironment { $0[TabViewSettings.self].hasIndexPlate = (style as? PageIndexViewStyle)?.mode == .always }
  }
}
