import Foundation

/// The purpose of a toolbar.
@nonexhaustive public enum ToolbarRole: Sendable { case automatic, navigationStack, browser, editor }

/// Whether a gap in a toolbar grows.
@nonexhaustive public enum SpacerSizing: Sendable { case fixed, flexible }

/// A gap between toolbar items. It is not drawn, and that is reported.
public struct ToolbarSpacer: ToolbarContent {
  public init(_ sizing: SpacerSizing = .flexible, placement: ToolbarItemPlacement = .automatic) {}

  public var body: some ToolbarContent {
    EnvironmentValues.report("ToolbarSpacer", "is not drawn.")
    return ToolbarContentBuilder.buildBlock()
  }
}

/// These are not drawn, and report that.
extension View {
  public func toolbarRole(_ role: ToolbarRole) -> some View {
    diagnosing("toolbarRole", "does not move the title.", if: role == .browser || role == .editor)
  }

  public func navigationSubtitle(_ subtitle: Text) -> some View { diagnosing("navigationSubtitle", "is not drawn.") }
  public func navigationSubtitle(_ key: LocalizedStringKey) -> some View { navigationSubtitle(Text(key)) }

  @_disfavoredOverload
  public func navigationSubtitle(_ subtitle: some StringProtocol) -> some View { navigationSubtitle(Text(subtitle)) }

}

extension View {
  /// A search that is under way is drawn at rest, and that is reported.
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil
  ) -> some View {
    searchable(text: text, placement: placement, prompt: prompt)
      .diagnosing("searchable", "is presented, and is drawn at rest.", if: isPresented.wrappedValue)
  }

  /// The title's chevron is not drawn, and that is reported.
  public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View {
    diagnosing("toolbarTitleMenu", "is not drawn.")
  }
}
