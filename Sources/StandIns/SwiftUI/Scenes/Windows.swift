/// What limits a window's size.
@nonexhaustive public enum WindowResizability: Sendable { case automatic, contentSize, contentMinSize }

/// These compile, and no scene is ever run.
extension Scene {
  public func windowResizability(_ resizability: WindowResizability) -> some Scene { self }
  public func defaultSize(_ size: CGSize) -> some Scene { self }
  public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene { self }
  public func defaultAppStorage(_ store: UserDefaults) -> some Scene { self }
}

/// Opens a window. A picture has only one, so this is reported.
public struct OpenWindowAction: Sendable {
  public func callAsFunction(id: String) { report() }
  public func callAsFunction(value: some Codable & Hashable) { report() }
  public func callAsFunction(id: String, value: some Codable & Hashable) { report() }

  private func report() {
    EnvironmentValues.report("openWindow", "opens nothing. Snapshot the window's content on its own.")
  }
}

extension EnvironmentValues {
  public var openWindow: OpenWindowAction { OpenWindowAction() }
  public var supportsMultipleWindows: Bool { false }
}

/// The margins that suit a scene.
public enum ScenePadding: Sendable { case minimum, navigationBar }

private struct ScenePaddingModifier: ViewModifier {
  /// UIKit's system margins: 16 points, and 20 on a screen that is at least 414 wide.
  private static let wideScreen: CGFloat = 414

  let edges: Edge.Set

  @Environment(\.screenSize) private var screen: CGSize

  func body(content: Content) -> some View { content.padding(edges, screen.width < Self.wideScreen ? 16 : 20) }
}

extension View {
  /// Pads the view by the scene's margins.
  public func scenePadding(_ edges: Edge.Set = .all) -> some View { modifier(ScenePaddingModifier(edges: edges)) }

  /// Pads the view by the scene's margins.
  public func scenePadding(_ padding: ScenePadding, edges: Edge.Set = .all) -> some View { scenePadding(edges) }
}
