/// An app that is never run: it has no scenes or windows, and opens nothing.
open class UIApplication: UIResponder {
  /// A reason for a launch.
  public struct LaunchOptionsKey: Hashable, Sendable {}
  /// An option for opening a URL.
  public struct OpenExternalURLOptionsKey: Hashable, Sendable {}

  public static let shared: UIApplication = UIApplication()
  public nonisolated static let openSettingsURLString: String = "app-settings:"
  public nonisolated static let didBecomeActiveNotification: Notification.Name = .init("UIApplicationDidBecomeActive")
  public nonisolated static let willResignActiveNotification: Notification.Name = .init("UIApplicationWillResign")
  public nonisolated static let didEnterBackgroundNotification: Notification.Name = .init("UIApplicationDidLeave")
  public nonisolated static let willEnterForegroundNotification: Notification.Name = .init("UIApplicationWillReturn")
  public nonisolated static let willTerminateNotification: Notification.Name = .init("UIApplicationWillTerminate")

  open weak var delegate: (any UIApplicationDelegate)?
  open var isIdleTimerDisabled: Bool = false
  open var alternateIconName: String? { nil }
  open var supportsAlternateIcons: Bool { true }
  open var connectedScenes: Set<UIScene> { [] }
  open var windows: [UIWindow] { [] }
  open var keyWindow: UIWindow? { nil }
  open var preferredContentSizeCategory: UIContentSizeCategory {
    UITraitCollection.current.preferredContentSizeCategory
  }
  open var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { UITraitCollection.current.layoutDirection }

  open func canOpenURL(_ url: URL) -> Bool { false }

  open func open(
    _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler: ((Bool) -> Void)? = nil
  ) {
    completionHandler?(false)
  }

  @discardableResult
  open func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool { false }
}

/// An app's delegate, which is never called.
@MainActor @preconcurrency public protocol UIApplicationDelegate: AnyObject {}
/// A scene's delegate, which is never called.
@MainActor @preconcurrency public protocol UISceneDelegate: AnyObject {}
/// A window scene's delegate, which is never called.
@MainActor @preconcurrency public protocol UIWindowSceneDelegate: UISceneDelegate {}

/// An input event. None is ever sent.
open class UIEvent: NSObject {}

/// What lasts of a scene.
open class UISceneSession: NSObject {
  /// What a scene is for.
  @nonexhaustive public enum Role: Sendable { case windowApplication }

  open var role: Role { .windowApplication }
}

/// How to make a scene.
open class UISceneConfiguration: NSObject {
  open var delegateClass: AnyClass?

  public init(name: String?, sessionRole: UISceneSession.Role) {}
}

/// One instance of an app's interface. There are none.
open class UIScene: UIResponder {
  /// Whether a scene is in front.
  public enum ActivationState: Sendable { case unattached, foregroundActive, foregroundInactive, background }
  /// Why a scene was made.
  open class ConnectionOptions: NSObject {}

  open var activationState: ActivationState { .unattached }
}

/// A scene with windows.
open class UIWindowScene: UIScene {
  open var windows: [UIWindow] { [] }
  open var keyWindow: UIWindow? { nil }
  open var screen: UIScreen { .main }
}

/// A window, which is never shown.
open class UIWindow: UIView {
  /// How far in front a window is.
  public struct Level: RawRepresentable, Hashable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }

    public static let normal: Level = Level(rawValue: 0)
    public static let statusBar: Level = Level(rawValue: 1_000)
    public static let alert: Level = Level(rawValue: 2_000)

    public static func + (lhs: Level, rhs: CGFloat) -> Level { Level(rawValue: lhs.rawValue + rhs) }
  }

  open var windowLevel: Level = .normal
  open var rootViewController: UIViewController?
  open weak var windowScene: UIWindowScene?
  open var isKeyWindow: Bool { false }
  open var screen: UIScreen { .main }

  public init(windowScene: UIWindowScene) { super.init(frame: .zero) }
  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open func makeKeyAndVisible() {}
}

/// A clipboard that only this process sees.
open class UIPasteboard: NSObject {
  public nonisolated(unsafe) static let general: UIPasteboard = UIPasteboard()

  open var string: String?
  open var url: URL?
}
