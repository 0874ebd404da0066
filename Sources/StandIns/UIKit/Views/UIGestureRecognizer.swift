/// A touch. None is ever sent.
open class UITouch: NSObject {
  open var view: UIView? { nil }

  open func location(in view: UIView?) -> CGPoint { .zero }
}

/// A recogniser's delegate, which is never called.
@MainActor @preconcurrency public protocol UIGestureRecognizerDelegate: AnyObject {}

/// A pattern of touches, which is never recognised.
open class UIGestureRecognizer: NSObject {
  /// How far it has got.
  public enum State: Int, Sendable { case possible, began, changed, ended, cancelled, failed }

  open weak var delegate: (any UIGestureRecognizerDelegate)?
  open var name: String?
  open var isEnabled: Bool = true
  open var cancelsTouchesInView: Bool = true
  open var state: State = .possible
  open var view: UIView? { nil }

  public init(target: Any?, action: Selector?) {}
  public override convenience init() { self.init(target: nil, action: nil) }

  open func addTarget(_ target: Any, action: Selector) {}
  open func location(in view: UIView?) -> CGPoint { .zero }
}

/// One or more taps.
open class UITapGestureRecognizer: UIGestureRecognizer {
  open var numberOfTapsRequired: Int = 1
}

/// A touch that is held.
open class UILongPressGestureRecognizer: UIGestureRecognizer {
  open var minimumPressDuration: TimeInterval = 0.5
}

/// A touch that moves.
open class UIPanGestureRecognizer: UIGestureRecognizer {
  open var minimumNumberOfTouches: Int = 1
  open var maximumNumberOfTouches: Int = .max

  open func translation(in view: UIView?) -> CGPoint { .zero }
  open func velocity(in view: UIView?) -> CGPoint { .zero }
  open func setTranslation(_ translation: CGPoint, in view: UIView?) {}
}

/// A pinch.
open class UIPinchGestureRecognizer: UIGestureRecognizer {
  open var scale: CGFloat = 1
}
