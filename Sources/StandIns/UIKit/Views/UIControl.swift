/// A view that takes input. It is never sent any.
open class UIControl: UIView {
  /// The state of a control.
  public struct State: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let normal: Self = []
    public static let highlighted: Self = Self(rawValue: 1)
    public static let disabled: Self = Self(rawValue: 2)
    public static let selected: Self = Self(rawValue: 4)
    public static let focused: Self = Self(rawValue: 8)
  }

  /// What happens to a control.
  public struct Event: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let touchDown: Self = Self(rawValue: 1)
    public static let touchUpInside: Self = Self(rawValue: 1 << 6)
    public static let valueChanged: Self = Self(rawValue: 1 << 12)
    public static let primaryActionTriggered: Self = Self(rawValue: 1 << 13)
    public static let editingDidBegin: Self = Self(rawValue: 1 << 16)
    public static let editingChanged: Self = Self(rawValue: 1 << 17)
    public static let editingDidEnd: Self = Self(rawValue: 1 << 18)
  }

  open var isEnabled: Bool = true
  open var isSelected: Bool = false
  open var isHighlighted: Bool = false

  open func addTarget(_ target: Any?, action: Selector, for events: Event) {}
  open func addAction(_ action: UIAction, for events: Event) {}
  open func sendActions(for events: Event) {}
}

/// Something for a control to do. It never runs.
open class UIAction: NSObject {
  public init(title: String = "", image: UIImage? = nil, handler: @escaping (UIAction) -> Void) {}
}

/// A button.
open class UIButton: UIControl {
  /// Whether a button has the system's look.
  public enum ButtonType: Int, Sendable { case custom, system }

  public let titleLabel: UILabel? = UILabel()

  public convenience init(type: ButtonType) { self.init(frame: .zero) }

  open func setTitle(_ title: String?, for state: State) {}
  open func setTitleColor(_ color: UIColor?, for state: State) {}
  open func setBackgroundImage(_ image: UIImage?, for state: State) {}
  open func setImage(_ image: UIImage?, for state: State) {}
}

/// A switch.
open class UISwitch: UIControl {
  open var isOn: Bool = false
  open var onTintColor: UIColor?
  open var thumbTintColor: UIColor?

  open func setOn(_ on: Bool, animated: Bool) { isOn = on }
}

/// A dot for each page.
open class UIPageControl: UIControl {
  open var numberOfPages: Int = 0
  open var currentPage: Int = 0
  open var pageIndicatorTintColor: UIColor?
  open var currentPageIndicatorTintColor: UIColor?
}

/// Choices, side by side.
open class UISegmentedControl: UIControl {
  open var selectedSegmentIndex: Int = -1
  open var selectedSegmentTintColor: UIColor?

  public convenience init(items: [Any]?) { self.init(frame: .zero) }

  open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {}
}

/// A line of editable text.
open class UITextField: UIControl {
  /// When a field's accessory shows.
  public enum ViewMode: Int, Sendable { case never, whileEditing, unlessEditing, always }
  /// A field's border.
  public enum BorderStyle: Int, Sendable { case none, line, bezel, roundedRect }

  public nonisolated static let textDidBeginEditingNotification: Notification.Name = .init("UITextFieldDidBeginEditing")

  open weak var delegate: (any UITextFieldDelegate)?
  open var text: String?
  open var placeholder: String?
  open var attributedPlaceholder: NSAttributedString?
  open var font: UIFont?
  open var textColor: UIColor?
  open var textAlignment: NSTextAlignment = .natural
  open var borderStyle: BorderStyle = .none
  open var clearButtonMode: ViewMode = .never
  open var isSecureTextEntry: Bool = false
  open var adjustsFontForContentSizeCategory: Bool = false
  open var inputView: UIView?
  open var inputAccessoryView: UIView?
  open var keyboardType: UIKeyboardType = .default
  open var returnKeyType: UIReturnKeyType = .default
  open var textContentType: UITextContentType!
  open var autocorrectionType: UITextAutocorrectionType = .default
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences
}

/// A value in a range.
open class UISlider: UIControl {
  open var value: Float = 0
  open var minimumValue: Float = 0
  open var maximumValue: Float = 1
  open var minimumTrackTintColor: UIColor?
  open var maximumTrackTintColor: UIColor?
  open var thumbTintColor: UIColor?

  open func setThumbImage(_ image: UIImage?, for state: State) {}
}

/// The spinner of pulling to refresh.
open class UIRefreshControl: UIControl {}
