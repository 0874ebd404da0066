import Foundation

/// The purpose of a toolbar.
@nonexhaustive public enum ToolbarRole: Sendable { case automatic, navigationStack, browser, editor }

/// These are not drawn, and report that.
extension View {
  public func toolbarRole(_ role: ToolbarRole) -> some View {
    diagnosing("toolbarRole", "does not move the title.", if: role == .browser || role == .editor)
  }

  /// The title's chevron is not drawn, and that is reported.
  public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View {
    diagnosing("toolbarTitleMenu", "is not drawn.")
  }
}
