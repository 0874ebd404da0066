/// Builds views from the statements of a closure.
@resultBuilder
public struct ViewBuilder {
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
  public static func buildBlock() -> EmptyView { EmptyView() }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<(repeat each Content)>
  {
    var views: [any View] = []
    for view in repeat each content { views.append(view) }
    return TupleView(value: (repeat each content), views: views)
  }

  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

  public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<First, Second> {
    _ConditionalContent(isFirst: true, content: first)
  }

  public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<First, Second> {
    _ConditionalContent(isFirst: false, content: second)
  }

  public static func buildLimitedAvailability(_ content: some View) -> AnyView { AnyView(content) }
}

/// The views of a builder's several statements.
public struct TupleView<T> {
  /// The views, as a tuple.
  public let value: T
  let views: [any View]
}

extension TupleView {
  /// Creates a view from a tuple of views.
  public init(_ value: T) {
    let elements = Mirror(reflecting: value).children.compactMap { $0.value as? any View }
    self.init(value: value, views: (value as? any View).map { [$0] } ?? elements)
  }
}

extension TupleView: View {
  public var body: some View {
    Splice { [views] context in context.fork(count: views.count) { $1.child($0).expand(branch: views[$0]) } }
  }
}

/// One branch of an `if` or a `switch` in a builder.
public struct _ConditionalContent<TrueContent, FalseContent> {
  let isFirst: Bool
  let content: any View
}

extension _ConditionalContent: View where TrueContent: View, FalseContent: View {
  public var body: some View { Splice { $0.child(isFirst ? 0 : 1).expand(content) } }
}

extension Optional: View where Wrapped: View {
  public var body: some View { Splice { context in map { context.expand($0) } ?? [] } }
}
