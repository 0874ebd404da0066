extension Preview {
  /// A preview of a UIKit view or controller is a placeholder, and its body is never run.
  @_disfavoredOverload
  public init<T: UIResponder>(_ name: String? = nil, body: @escaping @MainActor () -> T) {
    self.init(name) { Self._content(body) }
  }

  /// The view for a preview's body that returns one of UIKit's.
  public static func _content<T: UIResponder>(_ body: @MainActor () -> T) -> AnyView {
    AnyView(RepresentablePlaceholder(type: T.self))
  }

  /// The view for what a preview's body returns.
  @_disfavoredOverload
  public static func _content(_ body: () -> Any) -> AnyView {
    let value = body()
    return (value as? any View).map { AnyView($0) } ?? AnyView(RepresentablePlaceholder(for: value))
  }
}
