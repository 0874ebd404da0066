/// The look of a bar. Tintype's bars do not read it.
open class UIBarAppearance: NSObject {
  open var backgroundColor: UIColor?
  open var backgroundImage: UIImage?
  open var backgroundEffect: UIBlurEffect?
  open var shadowColor: UIColor?
  open var shadowImage: UIImage?

  open func configureWithDefaultBackground() {}
  open func configureWithOpaqueBackground() {}
  open func configureWithTransparentBackground() {}
}

/// The look of a navigation bar.
open class UINavigationBarAppearance: UIBarAppearance {
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var subtitleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var buttonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
  open var backButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
  open var doneButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
  open var prominentButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()

  open func setBackIndicatorImage(_ image: UIImage?, transitionMaskImage: UIImage?) {}
}

/// The look of a tab bar.
open class UITabBarAppearance: UIBarAppearance {
  open var stackedLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
  open var inlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
  open var compactInlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
}

/// The look of a tab in one state.
open class UITabBarItemStateAppearance: NSObject {
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var iconColor: UIColor?
  open var badgeBackgroundColor: UIColor?
}

/// The look of a tab.
open class UITabBarItemAppearance: NSObject {
  public let normal: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
  public let selected: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
  public let highlighted: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
  public let disabled: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
  public let focused: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
}

/// The look of a bar's button in one state.
open class UIBarButtonItemStateAppearance: NSObject {
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
}

/// The look of a bar's button.
open class UIBarButtonItemAppearance: NSObject {
  public let normal: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()
  public let highlighted: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()
  public let disabled: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()
  public let focused: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()

  public init(style: UIBarButtonItem.Style = .plain) {}
}

/// The bar above a screen.
open class UINavigationBar: UIView {
  open var standardAppearance: UINavigationBarAppearance = UINavigationBarAppearance()
  open var compactAppearance: UINavigationBarAppearance?
  open var scrollEdgeAppearance: UINavigationBarAppearance?
  open var compactScrollEdgeAppearance: UINavigationBarAppearance?
  open var titleTextAttributes: [NSAttributedString.Key: Any]?
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any]?
  open var barTintColor: UIColor?
  open var shadowImage: UIImage?
  open var isTranslucent: Bool = true
  open var prefersLargeTitles: Bool = false
}

/// A bar of tabs.
open class UITabBar: UIView {
  open var standardAppearance: UITabBarAppearance = UITabBarAppearance()
  open var scrollEdgeAppearance: UITabBarAppearance?
  open var barTintColor: UIColor?
  open var unselectedItemTintColor: UIColor?
  open var isTranslucent: Bool = true
}

/// What a controller puts in the navigation bar.
open class UINavigationItem: NSObject {
  /// When the title is large.
  public enum LargeTitleDisplayMode: Int, Sendable { case automatic, always, never, inline }

  open var title: String?
  open var subtitle: String?
  open var titleView: UIView?
  open var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic
  open var hidesBackButton: Bool = false
  open var leftBarButtonItem: UIBarButtonItem?
  open var rightBarButtonItem: UIBarButtonItem?
  open var backBarButtonItem: UIBarButtonItem?
  open var leftBarButtonItems: [UIBarButtonItem]?
  open var rightBarButtonItems: [UIBarButtonItem]?
  open var standardAppearance: UINavigationBarAppearance?
  open var compactAppearance: UINavigationBarAppearance?
  open var scrollEdgeAppearance: UINavigationBarAppearance?
}

/// An item of a bar.
open class UIBarItem: NSObject {
  open var title: String?
  open var image: UIImage?
  open var isEnabled: Bool = true

  public init(title: String? = nil, image: UIImage? = nil) {
    self.title = title
    self.image = image
  }

  open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {}
}

/// A tab.
open class UITabBarItem: UIBarItem {
  public init(title: String? = nil, image: UIImage? = nil, selectedImage: UIImage? = nil, tag: Int = 0) {
    super.init(title: title, image: image)
  }
}

/// A button of a bar.
open class UIBarButtonItem: UIBarItem {
  /// How much the button stands out.
  public enum Style: Int, Sendable { case plain, done, prominent }

  open var style: Style
  open var tintColor: UIColor?

  public init(
    title: String? = nil, image: UIImage? = nil, style: Style = .plain, target: Any? = nil, action: Selector? = nil
  ) {
    self.style = style
    super.init(title: title, image: image)
  }

  public convenience init(customView: UIView) { self.init() }
}

/// The look of a toolbar.
open class UIToolbarAppearance: UIBarAppearance {
  open var buttonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
  open var doneButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
}

/// A bar of buttons.
open class UIToolbar: UIView {
  open var standardAppearance: UIToolbarAppearance = UIToolbarAppearance()
  open var compactAppearance: UIToolbarAppearance?
  open var scrollEdgeAppearance: UIToolbarAppearance?
  open var compactScrollEdgeAppearance: UIToolbarAppearance?
  open var barTintColor: UIColor?
  open var items: [UIBarButtonItem]?
}
