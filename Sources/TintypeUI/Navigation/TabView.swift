import Foundation

/// One of several screens, above a bar of tabs.
public struct TabView<SelectionValue: Hashable, Content: View>: View {
  private let selection: AnyHashable?
  private let content: Content

  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    self.selection = selection?.wrappedValue
    self.content = content()
  }

  public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
    self.init(selection: nil, content: content)
  }

  public var body: some View {
    Primitive { context in
      let pageIndex = context.environment[PageIndex.self]
      let inner = context.child(0).along(nil).changing { $0[PageIndex.self] = nil }
      let (tabs, chosen) = findTabs(in: inner, detail: pageIndex == nil ? .tabs : .pages)
      // Without tabs it still takes its place, and so appears: its `onAppear` may be what makes them.
      guard !tabs.isEmpty else { return [context.node(Color.clear).named("TabView")] }
      let shown = inner.node(tabs[chosen], stacking: nil)
      let screen = Modified { _ in [shown] }.frame(maxWidth: .infinity, maxHeight: .infinity)
      if let pageIndex {
        let showsDots = pageIndex == .always || (pageIndex == .automatic && tabs.count > 1)
        let pages = screen.overlay(alignment: .bottom) { if showsDots { dots(count: tabs.count, chosen: chosen) } }
        return [context.child(1).node(pages).named("TabView")]
      }
      var traits = tabs.map(\.traits)
      traits[chosen][RowTraits.self].badge = shown.traits[RowTraits.self].badge ?? traits[chosen][RowTraits.self].badge
      let isHidden = context.child(-2).remembered { Cell(false) }
      let bar = TabBar(tabs: traits, chosen: chosen, environment: context.environment)
      let whole = screen.whenPlaced { inner, output, _ in
        if output.preferences[HidesTabBar.self] != isHidden.value { inner.host.requestLayout() }
        isHidden.value = output.preferences[HidesTabBar.self]
      }
      .safeAreaInset(edge: .bottom, spacing: 0) { if !isHidden.value { bar.view } }
      .background(Color(system: .systemBackground))
      return [context.child(1).node(whole).named("TabView")]
    }
  }

  /// The tabs' own bodies are run only if the selection matches no tag that is outside them.
  private func findTabs(in context: Context, detail: Selection.Detail) -> (tabs: [Subview], chosen: Int) {
    let tabs = context.subviews(of: content, detail: detail)
    guard let selection else { return (tabs, 0) }
    if let chosen = tabs.firstIndex(where: { $0.traits.tag == selection }) { return (tabs, chosen) }
    let mayHideTags = detail != .outline && tabs.contains { $0.traits.tag == nil }
    return mayHideTags ? findTabs(in: context, detail: .outline) : (tabs, 0)
  }

  private func dots(count: Int, chosen: Int) -> some View {
    HStack(spacing: 10) {
      ForEach(0..<count) { Circle().fill(.white.opacity($0 == chosen ? 1 : 0.45)).frame(width: 7.67, height: 7.67) }
    }
    .padding(.bottom, 19)
  }
}

enum HidesTabBar: PreferenceKey {
  static var defaultValue: Bool { false }

  static func reduce(value: inout Bool, nextValue: () -> Bool) { value = value || nextValue() }
}

struct TabTraits: TraitGroup {
  var item: AnyView?
}

private enum PageIndex: EnvironmentKey {
  static var defaultValue: PageTabViewStyle.IndexDisplayMode? { nil }
}

/// A look for tab views.
public protocol TabViewStyle {}

/// A bar of tabs.
public struct DefaultTabViewStyle: TabViewStyle { public init() {} }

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
    changingEnvironment { $0[PageIndex.self] = (style as? PageTabViewStyle)?.mode }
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
  /// A plate behind the dots is not drawn, and that is reported.
  public func indexViewStyle(_ style: some IndexViewStyle) -> some View {
    diagnosing("indexViewStyle", "is drawn without its plate.", if: (style as? PageIndexViewStyle)?.mode == .always)
  }
}
