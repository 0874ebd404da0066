import Foundation

/// Whether an app is in front.
public enum ScenePhase: Comparable, Hashable, Sendable { case background, inactive, active }

/// Opens a URL. The standard action does nothing.
public struct OpenURLAction {
  /// What a handler did.
  @nonexhaustive public enum Result: Sendable { case handled, discarded, systemAction }

  private let handler: (URL) -> Result

  public init(handler: @escaping (URL) -> Result) { self.handler = handler }

  public func callAsFunction(_ url: URL) { _ = handler(url) }
  public func callAsFunction(_ url: URL, completion: @escaping (Bool) -> Void) { completion(handler(url) == .handled) }
}

/// Whether a list is being edited.
public enum EditMode: Hashable, Sendable {
  case inactive, transient, active

  public var isEditing: Bool { self != .inactive }
}

/// Values that views may read, and that Tintype's own drawing does not depend on.
private struct SceneValues: EnvironmentGroup {
  var scenePhase: ScenePhase = .active
  var openURL: OpenURLAction = OpenURLAction { _ in .discarded }
  var editMode: Binding<EditMode>?
}

extension EnvironmentValues {
  public var scenePhase: ScenePhase {
    get { self[SceneValues.self].scenePhase }
    set { self[SceneValues.self].scenePhase = newValue }
  }

  public var openURL: OpenURLAction {
    get { self[SceneValues.self].openURL }
    set { self[SceneValues.self].openURL = newValue }
  }

  public var editMode: Binding<EditMode>? {
    get { self[SceneValues.self].editMode }
    set { self[SceneValues.self].editMode = newValue }
  }

  public var isLuminanceReduced: Bool { false }
  public var accessibilityEnabled: Bool { false }
  public var accessibilityVoiceOverEnabled: Bool { false }
  public var accessibilitySwitchControlEnabled: Bool { false }
  public var isScrollEnabled: Bool { self[ScrollSettings.self].isEnabled }
  public var accessibilityReduceMotion: Bool { false }
  public var accessibilityReduceTransparency: Bool { false }
  public var accessibilityDifferentiateWithoutColor: Bool { false }
  public var accessibilityInvertColors: Bool { false }
  public var accessibilityShowButtonShapes: Bool { false }
}

extension View {
  /// Runs an action when a step swipes down on content that is at its start.
  public func refreshable(@_inheritActorContext action: @escaping @Sendable () async -> Void) -> some View {
    responding(to: .swipe(.down)) { Task { await action() } }
  }
}

private enum MenuIndicatorVisibility: EnvironmentKey {
  static var defaultValue: Visibility { .automatic }
}

extension EnvironmentValues {
  /// Whether a picker shows that it opens a menu.
  public var menuIndicatorVisibility: Visibility {
    get { self[MenuIndicatorVisibility.self] }
    set { self[MenuIndicatorVisibility.self] = newValue }
  }
}

extension View {
  /// Changes nothing in a still picture.
  public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View { self }

  /// Shows or hides the sign that a picker opens a menu.
  public func menuIndicator(_ visibility: Visibility) -> some View {
    environment(\.menuIndicatorVisibility, visibility)
  }

  /// The status bar is never drawn. Where hiding it would free the safe area, that is reported.
  public func statusBarHidden(_ hidden: Bool = true) -> some View {
    // A notch or an island keeps its inset, which is larger than any plain status bar's.
    let leastSensorInset: CGFloat = 44
    return withEnvironment { environment in
      let inset = environment.screenSafeArea.top
      diagnosing(
        "statusBarHidden", "leaves the safe area as it is.", if: hidden && inset > 0 && inset < leastSensorInset)
    }
  }

  public func statusBar(hidden: Bool) -> some View { statusBarHidden(hidden) }

  /// A menu's items are always in their written order, so asking for another is reported.
  public func menuOrder(_ order: MenuOrder) -> some View {
    diagnosing("menuOrder(.priority)", "does not reverse a menu that opens upwards.", if: order == .priority)
  }
}
