/// A view of text.
open class UILabel: UIView {
  open var text: String?
  open var attributedText: NSAttributedString?
  open var font: UIFont! = .systemFont(ofSize: 17)
  open var textColor: UIColor! = .label
  open var textAlignment: NSTextAlignment = .natural
  open var lineBreakMode: NSLineBreakMode = .byTruncatingTail
  open var numberOfLines: Int = 1
  open var adjustsFontForContentSizeCategory: Bool = false
  open var adjustsFontSizeToFitWidth: Bool = false
  open var minimumScaleFactor: CGFloat = 0
  open var preferredMaxLayoutWidth: CGFloat = 0
}

/// A view of an image.
open class UIImageView: UIView {
  open var image: UIImage?

  public convenience init(image: UIImage?) {
    self.init(frame: .zero)
    self.image = image
  }
}

/// A row or a column of views.
open class UIStackView: UIView {
  /// How a stack shares its length.
  public enum Distribution: Int, Sendable { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }
  /// How a stack lines its views up.
  public enum Alignment: Sendable { case fill, leading, top, firstBaseline, center, trailing, bottom, lastBaseline }

  open var axis: NSLayoutConstraint.Axis = .horizontal
  open var spacing: CGFloat = 0
  open var alignment: Alignment = .fill
  open var distribution: Distribution = .fill
  open var isLayoutMarginsRelativeArrangement: Bool = false
  open var arrangedSubviews: [UIView] { subviews }

  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init(coder: NSCoder) { super.init(frame: .zero) }

  public convenience init(arrangedSubviews: [UIView]) {
    self.init(frame: .zero)
    arrangedSubviews.forEach(addSubview)
  }

  open func addArrangedSubview(_ view: UIView) { addSubview(view) }
  open func insertArrangedSubview(_ view: UIView, at index: Int) { insertSubview(view, at: index) }
  open func removeArrangedSubview(_ view: UIView) { view.removeFromSuperview() }
  open func setCustomSpacing(_ spacing: CGFloat, after view: UIView) {}
}

/// A scroll view's delegate, which is never called.
@MainActor @preconcurrency public protocol UIScrollViewDelegate: AnyObject {}
/// A text view's delegate, which is never called.
@MainActor @preconcurrency public protocol UITextViewDelegate: UIScrollViewDelegate {}
/// A text field's delegate, which is never called.
@MainActor @preconcurrency public protocol UITextFieldDelegate: AnyObject {}

/// A window on larger content.
open class UIScrollView: UIView {
  /// Whether scrolling puts the keyboard away.
  public enum KeyboardDismissMode: Int, Sendable { case none, onDrag, interactive }

  /// Whether the safe area adds to the insets.
  public enum ContentInsetAdjustmentBehavior: Int, Sendable { case automatic, scrollableAxes, never, always }

  open weak var delegate: (any UIScrollViewDelegate)?
  open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic
  open var automaticallyAdjustsScrollIndicatorInsets: Bool = true
  open var delaysContentTouches: Bool = true
  open var contentOffset: CGPoint = .zero
  open var contentSize: CGSize = .zero
  open var contentInset: UIEdgeInsets = .zero
  open var isScrollEnabled: Bool = true
  open var isPagingEnabled: Bool = false
  open var bounces: Bool = true
  open var alwaysBounceVertical: Bool = false
  open var showsVerticalScrollIndicator: Bool = true
  open var showsHorizontalScrollIndicator: Bool = true
  open var keyboardDismissMode: KeyboardDismissMode = .none
  open var minimumZoomScale: CGFloat = 1
  open var maximumZoomScale: CGFloat = 1
  public let contentLayoutGuide: UILayoutGuide = UILayoutGuide()
  public let frameLayoutGuide: UILayoutGuide = UILayoutGuide()

  open func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }
}

/// A list of rows.
open class UITableView: UIScrollView {
  open var separatorColor: UIColor?
}

/// A row of a table.
open class UITableViewCell: UIView {}
/// A grid of cells.
open class UICollectionView: UIScrollView {}

/// The area that a text view fills.
open class NSTextContainer: NSObject {
  open var lineFragmentPadding: CGFloat = 5
  open var maximumNumberOfLines: Int = 0
  open var lineBreakMode: NSLineBreakMode = .byWordWrapping
}

/// Whether typing is corrected.
public enum UITextAutocorrectionType: Int, Sendable { case `default`, no, yes }

/// The title of the return key.
public enum UIReturnKeyType: Int, Sendable {
  case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
}

/// An area of editable text.
open class UITextView: UIScrollView {
  open var text: String! = ""
  open var attributedText: NSAttributedString!
  open var font: UIFont?
  open var textColor: UIColor?
  open var textAlignment: NSTextAlignment = .natural
  open var isEditable: Bool = true
  open var isSelectable: Bool = true
  open var adjustsFontForContentSizeCategory: Bool = false
  open var textContainerInset: UIEdgeInsets = .zero
  open var linkTextAttributes: [NSAttributedString.Key: Any]! = [:]
  open var keyboardType: UIKeyboardType = .default
  open var returnKeyType: UIReturnKeyType = .default
  open var autocorrectionType: UITextAutocorrectionType = .default
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences
  public let textContainer: NSTextContainer = NSTextContainer()

  public init(frame: CGRect, textContainer: NSTextContainer?) { super.init(frame: frame) }
  public override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }
  public required init?(coder: NSCoder) { super.init(coder: coder) }
}

/// A spinner.
open class UIActivityIndicatorView: UIView {
  /// How large it is.
  public enum Style: Int, Sendable { case medium, large }

  open var style: Style = .medium
  open var color: UIColor?
  open var hidesWhenStopped: Bool = true

  public convenience init(style: Style) { self.init(frame: .zero) }

  open func startAnimating() {}
  open func stopAnimating() {}
}

/// A bar of progress.
open class UIProgressView: UIView {
  open var progress: Float = 0
  open var progressTintColor: UIColor?
  open var trackTintColor: UIColor?
}

/// A cell, a header or a footer of a collection.
open class UICollectionReusableView: UIView {}

/// A cell of a collection.
open class UICollectionViewCell: UICollectionReusableView {
  public let contentView: UIView = UIView()
}

/// A header or a footer of a table.
open class UITableViewHeaderFooterView: UIView {
  public let contentView: UIView = UIView()
}
