/// How a controller is presented.
public enum UIModalPresentationStyle: Sendable {
  case automatic, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover
  case none
}

/// How a presented controller arrives.
public enum UIModalTransitionStyle: Int, Sendable { case coverVertical, flipHorizontal, crossDissolve, partialCurl }

/// A controller that keeps what it is given. Its view is never loaded or shown.
open class UIViewController: UIResponder {
  open var view: UIView! = UIView()
  open var title: String?
  open var preferredContentSize: CGSize = .zero
  open var modalPresentationStyle: UIModalPresentationStyle = .automatic
  open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
  open var isModalInPresentation: Bool = false
  open var hidesBottomBarWhenPushed: Bool = false
  open var extendedLayoutIncludesOpaqueBars: Bool = false
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified
  open var tabBarItem: UITabBarItem! = UITabBarItem()
  public let navigationItem: UINavigationItem = UINavigationItem()
  public private(set) var children: [UIViewController] = []
  public private(set) weak var parent: UIViewController?

  public init(nibName: String?, bundle: Bundle?) {}
  public override convenience init() { self.init(nibName: nil, bundle: nil) }
  public required init?(coder: NSCoder) {}

  open var navigationController: UINavigationController? { parent as? UINavigationController }
  open var tabBarController: UITabBarController? { parent as? UITabBarController }
  open var sheetPresentationController: UISheetPresentationController? { nil }
  open var presentedViewController: UIViewController? { nil }
  open var presentingViewController: UIViewController? { nil }

  open func addChild(_ child: UIViewController) {
    children.append(child)
    child.parent = self
  }

  open func removeFromParent() {
    parent?.children.removeAll { $0 === self }
    parent = nil
  }

  open func loadView() {}
  open func viewDidLoad() {}
  open func viewWillAppear(_ animated: Bool) {}
  open func viewDidAppear(_ animated: Bool) {}
  open func viewWillDisappear(_ animated: Bool) {}
  open func viewDidDisappear(_ animated: Bool) {}
  open func viewWillLayoutSubviews() {}
  open func viewDidLayoutSubviews() {}
  open func willMove(toParent parent: UIViewController?) {}
  open func didMove(toParent parent: UIViewController?) {}
  open func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil) {}
  open func dismiss(animated: Bool, completion: (() -> Void)? = nil) {}
}

/// A stack of controllers.
open class UINavigationController: UIViewController {
  open var viewControllers: [UIViewController] = []
  open var isNavigationBarHidden: Bool = false
  public let navigationBar: UINavigationBar = UINavigationBar()

  public init(rootViewController: UIViewController) {
    viewControllers = [rootViewController]
    super.init(nibName: nil, bundle: nil)
  }

  public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }
  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open var interactivePopGestureRecognizer: UIGestureRecognizer? { nil }
  open var topViewController: UIViewController? { viewControllers.last }
  open var visibleViewController: UIViewController? { viewControllers.last }

  open func pushViewController(_ controller: UIViewController, animated: Bool) { viewControllers.append(controller) }
  @discardableResult open func popViewController(animated: Bool) -> UIViewController? { viewControllers.popLast() }
  open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }
}

/// Controllers above a bar of tabs.
open class UITabBarController: UIViewController {
  open var viewControllers: [UIViewController]?
  open var selectedViewController: UIViewController?
  open var selectedIndex: Int = 0
  public let tabBar: UITabBar = UITabBar()

  open func setViewControllers(_ controllers: [UIViewController]?, animated: Bool) { viewControllers = controllers }
}

/// A way of sharing.
open class UIActivity: NSObject {
  /// The name of one.
  public struct ActivityType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
  }
}

/// What supplies an item to share. It is never called.
public protocol UIActivityItemSource: AnyObject {}

/// How a sheet is shown. None ever is.
open class UISheetPresentationController: NSObject {
  /// A height that a sheet rests at.
  open class Detent: NSObject {
    open class func medium() -> Detent { Detent() }
    open class func large() -> Detent { Detent() }
  }

  open var detents: [Detent] = []
  open var prefersGrabberVisible: Bool = false
  open var preferredCornerRadius: CGFloat?
}

/// A navigation controller's delegate, which is never called.
@MainActor @preconcurrency public protocol UINavigationControllerDelegate: AnyObject {}

/// The sheet for sharing.
open class UIActivityViewController: UIViewController {
  open var excludedActivityTypes: [UIActivity.ActivityType]?

  public convenience init(activityItems: [Any], applicationActivities: [UIActivity]?) { self.init() }
}

/// The system's picker of photographs. There is no camera or library.
open class UIImagePickerController: UINavigationController {
  /// Where a picture comes from.
  public enum SourceType: Int, Sendable { case photoLibrary, camera, savedPhotosAlbum }

  open var sourceType: SourceType = .photoLibrary

  open class func isSourceTypeAvailable(_ sourceType: SourceType) -> Bool { false }
}
