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

/// An item that the system puts in a bar.
@nonexhaustive public enum ToolbarDefaultItemKind: Hashable, Sendable { case sidebarToggle, title, search }

/// Setting what the enclosing navigation stack's bars show. Each takes SwiftUI's arguments and means the same.
extension View {
  func writingBars(_ write: @escaping @MainActor (inout BarContents, Context) -> Void) -> Modified {
    requesting { context in Request(at: context.place) { write(&$0, context) } }
  }

  public func navigationTitle(_ title: Text) -> some View {
    writingBars { bars, _ in bars.title = bars.title ?? title }
  }
  public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { navigationTitle(Text(titleKey)) }
  @_disfavoredOverload public func navigationTitle(_ title: some StringProtocol) -> some View {
    navigationTitle(Text(title))
  }

  public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View {
    let mode: ToolbarTitleDisplayMode = displayMode == .inline ? .inline : .large
    return toolbarTitleDisplayMode(displayMode == .automatic ? .automatic : mode)
  }

  public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
    writingBars { bars, _ in if mode != .automatic { bars.displayMode = bars.displayMode ?? mode } }
  }

  public func navigationSubtitle(_ subtitle: Text) -> some View {
    writingBars { bars, _ in bars.subtitle = bars.subtitle ?? subtitle }
  }

  public func navigationSubtitle(_ key: LocalizedStringKey) -> some View { navigationSubtitle(Text(key)) }

  @_disfavoredOverload
  public func navigationSubtitle(_ subtitle: some StringProtocol) -> some View { navigationSubtitle(Text(subtitle)) }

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

  public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View {
    writingBars { bars, _ in bars.hidesBackButton = bars.hidesBackButton || hidesBackButton }
  }

  public func toolbar(removing kind: ToolbarDefaultItemKind?) -> some View {
    writingBars { bars, _ in if let kind { bars.removedItems.insert(kind) } }
  }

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
      .settingTabBar(among: bars) { $0.background = AnyShapeStyle(style) }
  }

  public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    settingBackground(visibility, for: bars)
  }

  public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    settingBackground(visibility, for: bars)
  }

  private func settingBackground(_ visibility: Visibility, for bars: [ToolbarPlacement]) -> some View {
    writingBars { contents, _ in if bars.isForNavigation { contents.backgroundVisibility = visibility } }
      .settingTabBar(among: bars) { $0.backgroundVisibility = visibility }
  }

  /// Only a tab bar without glass has a background to set.
  private func settingTabBar(among bars: [ToolbarPlacement], _ edit: @escaping @MainActor (inout TabSettings) -> Void)
    -> some View
  {
    requesting { context in
      let isDrawn = bars.contains(.tabBar) && !context.environment.look.bars.areGlass && !context.environment.isPad
      if bars.contains(.bottomBar) || bars.contains(.tabBar) && !isDrawn {
        context.environment.log.add("toolbarBackground", "is drawn only for the navigation bar and iOS 18's tab bar.")
      }
      return isDrawn ? Request(at: context.place, edit) : nil
    }
  }

  public func toolbarColorScheme(_ colorScheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
    writingBars { contents, _ in if bars.isForNavigation { contents.colorScheme = colorScheme } }
      .diagnosing(
        "toolbarColorScheme", "is drawn only for the navigation bar.",
        if: colorScheme != nil && (bars.contains(.tabBar) || bars.contains(.bottomBar)))
  }
}

extension [ToolbarPlacement] {
  fileprivate var isForNavigation: Bool { isEmpty || contains(.automatic) || contains(.navigationBar) }
}
