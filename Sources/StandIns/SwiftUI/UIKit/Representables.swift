/// What a representable would be told about its surroundings.
@MainActor @preconcurrency
public struct UIViewRepresentableContext<Host: UIViewRepresentable> {
  public let coordinator: Host.Coordinator
  public let environment: EnvironmentValues
  public let transaction: Transaction
}

/// What a representable would be told about its surroundings.
@MainActor @preconcurrency
public struct UIViewControllerRepresentableContext<Host: UIViewControllerRepresentable> {
  public let coordinator: Host.Coordinator
  public let environment: EnvironmentValues
  public let transaction: Transaction
}

/// A view that wraps one of UIKit's. None of its methods is called: it draws a labelled placeholder.
@MainActor @preconcurrency
public protocol UIViewRepresentable: View {
  associatedtype UIViewType: UIView = UIView
  associatedtype Coordinator = Void
  typealias Context = UIViewRepresentableContext<Self>

  func makeUIView(context: Context) -> UIViewType
  func updateUIView(_ uiView: UIViewType, context: Context)
  func makeCoordinator() -> Coordinator
}

/// The build plugin leaves a representable's own methods out, and these take their place.
extension UIViewRepresentable {
  public var body: some View { RepresentablePlaceholder(for: self) }

  public func makeUIView(context: Context) -> UIViewType { preconditionFailure(neverCalled) }
  public func updateUIView(_ uiView: UIViewType, context: Context) {}
  public func makeCoordinator() -> Coordinator { preconditionFailure(neverCalled) }
}

/// A view that wraps a view controller. None of its methods is called: it draws a labelled placeholder.
@MainActor @preconcurrency
public protocol UIViewControllerRepresentable: View {
  associatedtype UIViewControllerType: UIViewController = UIViewController
  associatedtype Coordinator = Void
  typealias Context = UIViewControllerRepresentableContext<Self>

  func makeUIViewController(context: Context) -> UIViewControllerType
  func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
  func makeCoordinator() -> Coordinator
}

/// The build plugin leaves a representable's own methods out, and these take their place.
extension UIViewControllerRepresentable {
  public var body: some View { RepresentablePlaceholder(for: self) }

  public func makeUIViewController(context: Context) -> UIViewControllerType { preconditionFailure(neverCalled) }
  public func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context) {}
  public func makeCoordinator() -> Coordinator { preconditionFailure(neverCalled) }
}

private let neverCalled: String = "Tintype draws a placeholder for a representable, and never calls its methods."

/// What is drawn for UIKit: a box with the type's name, whose colour follows the plain values that it was given.
struct RepresentablePlaceholder: View {
  private let name: String
  private let inputs: String

  init(for value: Any) { self.init(type: type(of: value), inputs: PlainValues.describe(value)) }

  init(type: Any.Type, inputs: String = "") {
    name = String(String(describing: type).prefix { $0 != "<" })
    self.inputs = inputs
  }

  var body: some View {
    PlaceholderView(name, fingerprint: inputs, because: "needs UIKit, and is drawn as a placeholder.")
  }
}
