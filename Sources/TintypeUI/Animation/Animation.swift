import Foundation

/// A change over time. A still picture shows its end, so every animation is alike.
public struct Animation: Hashable, Sendable {
  public static let `default`: Animation = Animation()
  public static let linear: Animation = Animation()
  public static let easeIn: Animation = Animation()
  public static let easeOut: Animation = Animation()
  public static let easeInOut: Animation = Animation()
  public static let spring: Animation = Animation()
  public static let smooth: Animation = Animation()
  public static let snappy: Animation = Animation()
  public static let bouncy: Animation = Animation()
  public static let interactiveSpring: Animation = Animation()
  public static let interpolatingSpring: Animation = Animation()

  public static func linear(duration: Double) -> Self { .default }
  public static func easeIn(duration: Double) -> Self { .default }
  public static func easeOut(duration: Double) -> Self { .default }
  public static func easeInOut(duration: Double) -> Self { .default }
  public static func smooth(duration: Double = 0.5, extraBounce: Double = 0) -> Self { .default }
  public static func snappy(duration: Double = 0.5, extraBounce: Double = 0) -> Self { .default }
  public static func bouncy(duration: Double = 0.5, extraBounce: Double = 0) -> Self { .default }
  public static func spring(duration: Double = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Self { .default }
  public static func interpolatingSpring(duration: Double = 0.5, bounce: Double = 0, initialVelocity: Double = 0)
    -> Self
  { .default }

  @_disfavoredOverload
  public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: Double = 0) -> Self
  {
    .default
  }

  public static func interactiveSpring(
    response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: Double = 0.25
  )
    -> Self
  { .default }

  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  )
    -> Self
  { .default }

  public static func timingCurve(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: Double = 0.35)
    -> Self
  {
    .default
  }

  public static func interactiveSpring(duration: Double, extraBounce: Double = 0, blendDuration: Double = 0.25) -> Self
  { .default }

  public func delay(_ delay: Double) -> Self { self }
  public func speed(_ speed: Double) -> Self { self }
  public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Self { self }
  public func repeatForever(autoreverses: Bool = true) -> Self { self }
}

/// The circumstances of a change of state.
public struct Transaction {
  public var animation: Animation?
  public var disablesAnimations: Bool = false
  public var isContinuous: Bool = false
  public var tracksVelocity: Bool = false
  public var scrollPositionUpdatePreservesVelocity: Bool = false
  private var values: [ObjectIdentifier: Any] = [:]

  public init(animation: Animation? = nil) { self.animation = animation }

  /// The value for a key of your own.
  public subscript<Key: TransactionKey>(key: Key.Type) -> Key.Value {
    get { (values[ObjectIdentifier(key)] as? Cell<Key.Value>)?.value ?? Key.defaultValue }
    set { values[ObjectIdentifier(key)] = Cell(newValue) }
  }
}

/// A key for a value of your own in a transaction.
public protocol TransactionKey {
  associatedtype Value

  /// The value where none is set.
  static var defaultValue: Value { get }
}

/// When an animation counts as finished.
@nonexhaustive public enum AnimationCompletionCriteria: Hashable, Sendable { case logicallyComplete, removed }

/// Makes a change at once.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
  try body()
}

/// Makes a change at once, and then runs `completion`.
public func withAnimation<Result>(
  _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
  _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
  defer { completion() }
  return try body()
}

/// Makes a change at once.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
  try body()
}

/// Makes a change at once.
public func withTransaction<Result, V>(
  _ keyPath: WritableKeyPath<Transaction, V>, _ value: V, _ body: () throws -> Result
) rethrows -> Result {
  try body()
}

/// A scope for the identities of matched geometry.
@propertyWrapper
public struct Namespace: DynamicProperty, Sendable {
  /// The scope's identity.
  public struct ID: Hashable, Sendable {}

  public init() {}

  public var wrappedValue: ID { ID() }
}

/// The parts of a frame that are matched.
@nonexhaustive public enum MatchedGeometryProperties: Sendable { case position, size, frame }

/// A still picture shows the end of every animation.
extension View {
  public func animation(_ animation: Animation?) -> some View { self }
  public func animation(_ animation: Animation?, value: some Equatable) -> some View { self }
  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View { self }
  public func transaction(value: some Equatable, _ transform: @escaping (inout Transaction) -> Void) -> some View {
    self
  }
  public func animation(_ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> some View)
    -> some View
  {
    body(PlaceholderContentView(self))
  }

  public func geometryGroup() -> some View { self }

  /// A view that follows another's frame is drawn in its own, and reported.
  public func matchedGeometryEffect(
    id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
    anchor: UnitPoint = .center, isSource: Bool = true
  ) -> some View {
    diagnosing("matchedGeometryEffect", "does not move a view to its source's frame.", if: !isSource)
  }
}

extension View where Self: Equatable {
  /// Returns the view: each picture builds every body.
  public func equatable() -> some View { self }
}
