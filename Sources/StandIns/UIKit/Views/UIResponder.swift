/// The base of UIKit's views and controllers. They are here so that the files that mention them compile: they keep
/// what they are given, and are never laid out or drawn.
@MainActor @preconcurrency
open class UIResponder: NSObject {
  public nonisolated static let keyboardWillShowNotification: Notification.Name = .init("UIKeyboardWillShow")
  public nonisolated static let keyboardDidShowNotification: Notification.Name = .init("UIKeyboardDidShow")
  public nonisolated static let keyboardWillHideNotification: Notification.Name = .init("UIKeyboardWillHide")
  public nonisolated static let keyboardDidHideNotification: Notification.Name = .init("UIKeyboardDidHide")
  public nonisolated static let keyboardWillChangeFrameNotification: Notification.Name = .init("UIKeyboardWillChange")
  public nonisolated static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEnd"
  public nonisolated static let keyboardAnimationDurationUserInfoKey: String = "UIKeyboardAnimationDuration"

  open var isAccessibilityElement: Bool = false
  open var accessibilityLabel: String?
  open var accessibilityHint: String?
  open var accessibilityValue: String?
  open var accessibilityIdentifier: String?
  open var accessibilityAttributedLabel: NSAttributedString?
  open var accessibilityAttributedHint: NSAttributedString?
  open var accessibilityTraits: UIAccessibilityTraits = []
  open var next: UIResponder? { nil }
  open var isFirstResponder: Bool { false }
  open var canBecomeFirstResponder: Bool { false }
  open var traitCollection: UITraitCollection { .current }

  @discardableResult open func becomeFirstResponder() -> Bool { false }
  @discardableResult open func resignFirstResponder() -> Bool { true }
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
}

/// What kind of element a view is, as UIKit spells it.
public struct UIAccessibilityTraits: OptionSet, Sendable {
  public let rawValue: UInt64

  public init(rawValue: UInt64) { self.rawValue = rawValue }

  public static let button: Self = Self(rawValue: 1 << 0)
  public static let link: Self = Self(rawValue: 1 << 1)
  public static let image: Self = Self(rawValue: 1 << 2)
  public static let selected: Self = Self(rawValue: 1 << 3)
  public static let staticText: Self = Self(rawValue: 1 << 4)
  public static let notEnabled: Self = Self(rawValue: 1 << 5)
  public static let adjustable: Self = Self(rawValue: 1 << 6)
  public static let header: Self = Self(rawValue: 1 << 7)
}

/// The appearance, as a trait that can change. None ever does.
public enum UITraitUserInterfaceStyle {}
/// The text size, as a trait that can change.
public enum UITraitPreferredContentSizeCategory {}

/// What can be told of changes of traits.
@MainActor @preconcurrency public protocol UITraitChangeObservable {}

extension UIResponder: UITraitChangeObservable {}

extension UITraitChangeObservable {
  public func registerForTraitChanges<Owner>(
    _ traits: [Any.Type], handler: @escaping (Owner, UITraitCollection) -> Void
  ) {}
  public func registerForTraitChanges(_ traits: [Any.Type], action: Selector) {}
}
