import Foundation

/// Settings of a navigation bar.
public enum NavigationBarItem {
  /// How large the title is.
  public enum TitleDisplayMode: Hashable, Sendable { case automatic, inline, large }
}

/// How large a bar's title is.
@nonexhaustive public enum ToolbarTitleDisplayMode: Hashable, Sendable { case automatic, inline, inlineLarge, large }

/// One of a screen's bars.
@nonexhaustive public enum ToolbarPlacement: Hashable, Sendable { case automatic, navigationBar, bottomBar, tabBar }

/// Where a search field goes. It is always drawn under the title.
@nonexhaustive public enum SearchFieldPlacement: Sendable {
  /// When a search field under the title shows.
  @nonexhaustive public enum NavigationBarDrawerDisplayMode: Sendable { case automatic, always }

  case automatic, toolbar, sidebar
  case navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode)

  public static var navigationBarDrawer: Self { .navigationBarDrawer(displayMode: .automatic) }
}

/// Setting what the enclosing navigation stack's bars show. Each takes SwiftUI's arguments and means the same.
extension View {
  func writingBars(_ write: @escaping @MainActor (inout BarContents, Context) -> Void) -> Modified {
    requestingBars { context in { write(&$0, context) } }
  }

  /// `prepare` runs in each pass that builds the view, whether or not it is then placed.
  func requestingBars(_ prepare: @escaping @MainActor (Context) -> @MainActor (inout BarContents) -> Void) -> Modified {
    modified { context in
      var nodes = context.child(0).expand(self)
      guard !context.isOutlining else { return nodes }
      if nodes.isEmpty, context.emptyViewTakesSpace, context.environment[IsAskedOnlyForBars.self] {
        nodes = [context.stub]
      }
      let own = context.child(marked: .slot(1)).along(nil)
      let request = BarRequest(place: own.place, write: prepare(own))
      for node in nodes { node.request(request) }
      return nodes
    }
  }

  public func navigationTitle(_ title: Text) -> some View {
    writingBars { bars, _ in bars.title = bars.title ?? title }
  }
  public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { navigationTitle(Text(titleKey)) }
  @_disfavoredOverload public func navigationTitle(_ title: some StringProtocol) -> some View {
    navigationTitle(Text(title))
  }

  public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View {
    writingBars { bars, _ in if displayMode != .automatic { bars.displayMode = bars.displayMode ?? displayMode } }
  }

  public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
    navigationBarTitleDisplayMode(mode == .inline ? .inline : mode == .automatic ? .automatic : .large)
  }

  public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
    -> some View
  {
    navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
  }

  public func navigationBarTitle(
    _ titleKey: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(titleKey), displayMode: displayMode)
  }

  @_disfavoredOverload
  public func navigationBarTitle(
    _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  )
    -> some View
  {
    navigationBarTitle(Text(title), displayMode: displayMode)
  }

  public func navigationBarHidden(_ hidden: Bool) -> some View {
    toolbar(hidden ? .hidden : .visible, for: .navigationBar)
  }

  /// Only a root screen is drawn, and that has no back button to hide.
  public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View { self }

  public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    setting(visibility, for: bars)
  }

  public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    setting(visibility, for: bars)
  }

  private func setting(_ visibility: Visibility, for bars: [ToolbarPlacement]) -> some View {
    writingBars { contents, _ in
      guard visibility == .hidden else { return }
      contents.hiddenBars.formUnion((bars.isEmpty ? [.automatic] : bars).map { $0 == .automatic ? .navigationBar : $0 })
    }
    .transformPreference(HidesTabBar.self) { $0 = $0 || (visibility == .hidden && bars.contains(.tabBar)) }
  }

  public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
    writingBars { contents, _ in if bars.isForNavigation { contents.background = AnyShapeStyle(style) } }
      .diagnosing("toolbarBackground", "is drawn only for the navigation bar.", if: !bars.isForNavigation)
  }

  public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    settingBackground(visibility, for: bars)
  }

  public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    settingBackground(visibility, for: bars)
  }

  private func settingBackground(_ visibility: Visibility, for bars: [ToolbarPlacement]) -> some View {
    writingBars { contents, _ in if bars.isForNavigation { contents.backgroundVisibility = visibility } }
      .diagnosing("toolbarBackground", "is drawn only for the navigation bar.", if: !bars.isForNavigation)
  }

  public func toolbarColorScheme(_ colorScheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
    writingBars { contents, _ in if bars.isForNavigation { contents.colorScheme = colorScheme } }
  }

  public func searchable(text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil)
    -> some View
  {
    // Set on the stack itself, it reaches the bar through the environment.
    let search = (text.wrappedValue, prompt ?? Text("Search"))
    return writingBars { bars, _ in bars.search = search }.changingEnvironment { $0[InheritedSearch.self] = search }
  }

  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
  )
    -> some View
  {
    searchable(text: text, prompt: Text(prompt))
  }

  @_disfavoredOverload
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol
  )
    -> some View
  {
    searchable(text: text, prompt: Text(prompt))
  }
}

extension Node {
  func request(_ request: BarRequest) {
    expectedBarRequests.append(request)
    _ = amended { output, _ in output.preferences[BarRequests.self].append(request) }
  }
}

/// Set while a screen with nothing on it is searched for its title and its toolbar.
enum IsAskedOnlyForBars: EnvironmentKey {
  static var defaultValue: Bool { false }
}

enum InheritedSearch: EnvironmentKey {
  static var defaultValue: (text: String, prompt: Text)? { nil }
}

extension [ToolbarPlacement] {
  fileprivate var isForNavigation: Bool { isEmpty || contains(.automatic) || contains(.navigationBar) }
}
