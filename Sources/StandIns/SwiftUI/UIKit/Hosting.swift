import TintypeScene

/// Holds a view for UIKit.
open class UIHostingController<Content: View>: UIViewController {
  public var rootView: Content
  public var sizingOptions: UIHostingControllerSizingOptions = []

  public init(rootView: Content) {
    self.rootView = rootView
    super.init(nibName: nil, bundle: nil)
  }

  public required init?(coder: NSCoder) { nil }

  /// The size that the root view takes when offered another, in the variant being drawn.
  public func sizeThatFits(in size: CGSize) -> CGSize {
    let stage = Stage(sizing: .frame(ProposedViewSize(size)), environment: .current, background: .clear)
    guard let frame = try? ViewRenderer.render(ZStack { rootView }, on: stage).tree.frame else { return .zero }
    return CGSize(width: frame.width, height: frame.height)
  }
}

/// How a hosting controller follows its content's size.
public struct UIHostingControllerSizingOptions: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let preferredContentSize: Self = Self(rawValue: 1)
  public static let intrinsicContentSize: Self = Self(rawValue: 2)
}

/// An app's delegate. The app is never run.
@MainActor @preconcurrency @propertyWrapper
public struct UIApplicationDelegateAdaptor<Delegate: NSObject & UIApplicationDelegate> {
  public init(_ type: Delegate.Type = Delegate.self) {}

  public var wrappedValue: Delegate { preconditionFailure("Tintype never runs an app, so it has no delegate.") }
}

extension ImageRenderer {
  /// Draws the view, or gives nil if it cannot be drawn.
  public var uiImage: UIImage? { (try? pngData()).flatMap { UIImage(data: $0, scale: scale) } }

  /// Draws the view, or gives nil if it cannot be drawn.
  public var cgImage: CGImage? { uiImage?.cgImage }
}
