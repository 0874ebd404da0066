/// A view that keeps what it is given, and is never laid out or drawn.
open class UIView: UIResponder {
  /// How content fits a view.
  public enum ContentMode: Int, Sendable {
    case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
  }

  /// How a view follows its parent's size.
  public struct AutoresizingMask: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let flexibleWidth: Self = Self(rawValue: 2)
    public static let flexibleHeight: Self = Self(rawValue: 16)
  }

  /// How a change is animated.
  public struct AnimationOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let curveEaseInOut: Self = []
    public static let allowUserInteraction: Self = Self(rawValue: 2)
    public static let beginFromCurrentState: Self = Self(rawValue: 4)
    public static let curveEaseIn: Self = Self(rawValue: 1 << 16)
    public static let curveEaseOut: Self = Self(rawValue: 2 << 16)
    public static let curveLinear: Self = Self(rawValue: 3 << 16)
  }

  public nonisolated static let layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)
  public nonisolated static let noIntrinsicMetric: CGFloat = -1
  public nonisolated static let layoutFittingCompressedSize: CGSize = .zero

  open var frame: CGRect
  open var bounds: CGRect
  open var center: CGPoint = .zero
  open var transform: CGAffineTransform = .identity
  open var backgroundColor: UIColor?
  open var tintColor: UIColor! = .tintColor
  open var alpha: CGFloat = 1
  open var tag: Int = 0
  open var isHidden: Bool = false
  open var isOpaque: Bool = true
  open var clipsToBounds: Bool = false
  open var isUserInteractionEnabled: Bool = true
  open var contentMode: ContentMode = .scaleToFill
  open var autoresizingMask: AutoresizingMask = []
  open var translatesAutoresizingMaskIntoConstraints: Bool = true
  open var layoutMargins: UIEdgeInsets = .zero
  open var directionalLayoutMargins: NSDirectionalEdgeInsets = .zero
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified
  open var semanticContentAttribute: UISemanticContentAttribute = .unspecified
  open var gestureRecognizers: [UIGestureRecognizer]?
  public let layer: CALayer = CALayer()
  public let safeAreaLayoutGuide: UILayoutGuide = UILayoutGuide()
  public let layoutMarginsGuide: UILayoutGuide = UILayoutGuide()
  public private(set) var subviews: [UIView] = []
  public private(set) weak var superview: UIView?

  public init(frame: CGRect) {
    self.frame = frame
    bounds = CGRect(origin: .zero, size: frame.size)
  }
  public override convenience init() { self.init(frame: .zero) }
  public required init?(coder: NSCoder) {
    frame = .zero
    bounds = .zero
  }

  open var window: UIWindow? { nil }
  open var safeAreaInsets: UIEdgeInsets { .zero }
  open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }

  open func addSubview(_ view: UIView) { insertSubview(view, at: subviews.count) }

  open func insertSubview(_ view: UIView, at index: Int) {
    view.removeFromSuperview()
    subviews.insert(view, at: min(max(index, 0), subviews.count))
    view.superview = self
  }

  open func removeFromSuperview() {
    superview?.subviews.removeAll { $0 === self }
    superview = nil
  }

  open func bringSubviewToFront(_ view: UIView) { addSubview(view) }
  open func sendSubviewToBack(_ view: UIView) { insertSubview(view, at: 0) }
  open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { point }
  open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { point }
  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect { rect }
  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect { rect }
  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }
  open func updateConstraints() {}
  open func draw(_ rect: CGRect) {}
  open func layoutSubviews() {}
  open func layoutIfNeeded() {}
  open func setNeedsLayout() {}
  open func setNeedsDisplay() {}
  open func sizeToFit() {}
  open func didMoveToWindow() {}
  open func didMoveToSuperview() {}
  open func invalidateIntrinsicContentSize() {}
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
  open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize { bounds.size }
  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { nil }
  open func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {}
  open func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {}
  open func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {}
  @discardableResult open func endEditing(_ force: Bool) -> Bool { true }

  open class var areAnimationsEnabled: Bool { false }

  open class func setAnimationsEnabled(_ enabled: Bool) {}
  open class func performWithoutAnimation(_ actions: () -> Void) { actions() }

  open class func animate(
    withDuration duration: TimeInterval, delay: TimeInterval = 0, usingSpringWithDamping: CGFloat = 1,
    initialSpringVelocity: CGFloat = 0, options: AnimationOptions = [], animations: @escaping () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    animations()
    completion?(true)
  }

  /// Draws nothing, and reports that.
  @discardableResult open func drawHierarchy(in rect: CGRect, afterScreenUpdates: Bool) -> Bool {
    EnvironmentValues.report("UIView.drawHierarchy", "draws nothing.")
    return false
  }

  /// Returns an instance that nothing reads, and reports that.
  public static func appearance(whenContainedInInstancesOf containers: [AnyClass] = []) -> Self {
    EnvironmentValues.report("\(self).appearance()", "has no effect on what Tintype draws.")
    guard let proxy = self.init(coder: NSCoder()) else { preconditionFailure("\(self).init(coder:) gave nil.") }
    return proxy
  }
}

/// Whether a view is mirrored in a right-to-left layout.
public enum UISemanticContentAttribute: Int, Sendable {
  case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}
