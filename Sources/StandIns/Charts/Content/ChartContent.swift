/// Marks, or a type of your own that is made of marks.
@MainActor @preconcurrency
public protocol ChartContent {
  // `ForEach` has a `Body` as a view, so this one needs another name.
  associatedtype ChartBody: ChartContent

  @ChartContentBuilder @MainActor @preconcurrency var body: ChartBody { get }
}

extension Never: ChartContent {
  public typealias ChartBody = Never
}

/// Chart content whose type is hidden.
public struct AnyChartContent {
  fileprivate enum Source {
    case mark(Mark)
    case parts([any ChartContent])
    case made(@MainActor (MarkCollector) -> [Mark])
  }

  fileprivate let source: Source

  init(marks: @escaping @MainActor (MarkCollector) -> [Mark]) { source = .made(marks) }
  init(mark: Mark) { source = .mark(mark) }
  init(parts: [any ChartContent]) { source = .parts(parts) }

  public init(_ content: any ChartContent) { self.init(parts: [content]) }
  public init(erasing content: some ChartContent) { self.init(parts: [content]) }
}

extension AnyChartContent: ChartContent {
  public var body: Never { fatalError("Collecting marks stops at erased content") }
}

/// Builds chart content from the statements of a closure.
@resultBuilder
public struct ChartContentBuilder {
  public static func buildExpression<Content: ChartContent>(_ content: Content) -> Content { content }
  public static func buildBlock() -> AnyChartContent { AnyChartContent(parts: []) }
  public static func buildBlock<Content: ChartContent>(_ content: Content) -> Content { content }

  public static func buildBlock<each Content: ChartContent>(_ content: repeat each Content) -> AnyChartContent {
    var parts: [any ChartContent] = []
    for part in repeat each content { parts.append(part) }
    return AnyChartContent(parts: parts)
  }

  public static func buildIf<Content: ChartContent>(_ content: Content?) -> Content? { content }

  public static func buildEither<First: ChartContent, Second>(first: First) -> BuilderConditional<First, Second> {
    BuilderConditional(branch: AnyChartContent(first))
  }

  public static func buildEither<First, Second: ChartContent>(second: Second) -> BuilderConditional<First, Second> {
    BuilderConditional(branch: AnyChartContent(second))
  }

  public static func buildLimitedAvailability(_ content: some ChartContent) -> AnyChartContent { .init(content) }
}

/// One branch of an `if` or a `switch` in a builder.
public struct BuilderConditional<TrueContent, FalseContent> {
  fileprivate let branch: AnyChartContent
}

extension BuilderConditional: ChartContent {
  public var body: some ChartContent { branch }
}

/// Marks that take modifiers together.
public struct Plot<Content: ChartContent> {
  private let content: Content

  public init(@ChartContentBuilder content: () -> Content) { self.content = content() }
}

extension Plot: ChartContent {
  public var body: some ChartContent { content }
}

extension EmptyView: ChartContent {
  @_implements(ChartContent,body) public var _chartBody: AnyChartContent { AnyChartContent(parts: []) }
  public typealias ChartBody = AnyChartContent
}

extension Optional: ChartContent where Wrapped: ChartContent {
  public typealias ChartBody = AnyChartContent

  @MainActor @_implements(ChartContent,body) public var _chartBody: AnyChartContent {
    AnyChartContent(parts: map { [$0] } ?? [])
  }
}

extension ForEach: ChartContent where Content: ChartContent {
  public typealias ChartBody = AnyChartContent

  @_implements(ChartContent,body) public var _chartBody: AnyChartContent {
    AnyChartContent(parts: data.map(content))
  }
}

/// Loops that make marks. They are disfavoured, so that a loop over views is solved as quickly as without them.
extension ForEach where Content: ChartContent {
  @_disfavoredOverload
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.init(over: data, id: { $0[keyPath: id] }, content: content)
  }

  @_disfavoredOverload
  public init(_ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(over: data, id: { $0.id }, content: content)
  }

  @_disfavoredOverload
  public init(_ data: Range<Int>, @ChartContentBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(over: data, id: { $0 }, content: content)
  }
}

/// Runs the bodies of chart content until only marks are left.
@MainActor
final class MarkCollector {
  private static let maximumDepth: Int = 300

  private let parts: FreeformParts
  private var depth: Int = 0
  private var bodyCount: Int = 0
  private var isTooDeep: Bool = false

  init(_ parts: FreeformParts) { self.parts = parts }

  func marks(of content: some ChartContent) -> [Mark] {
    guard depth < Self.maximumDepth, !isTooDeep else {
      isTooDeep = true
      EnvironmentValues.report(
        "Chart",
        "has content nested more than \(Self.maximumDepth) deep, which is left out. Does a body contain itself?")
      return []
    }
    depth += 1
    defer { depth -= 1 }
    switch (content as? AnyChartContent)?.source {
    case .mark(let mark): return [mark]
    case .parts(let parts): return parts.flatMap { marks(of: $0) }
    case .made(let make): return make(self)
    case nil: return parts.read(content, named: nextName()) { $0.body }.map { marks(of: $0) } ?? []
    }
  }

  private func nextName() -> String {
    bodyCount += 1
    return "content \(bodyCount)"
  }
}
