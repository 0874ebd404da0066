import Foundation

/// A pattern of touches. A still picture has none, so no gesture's action ever runs.
public protocol Gesture<Value> {
  associatedtype Value = Void
}

/// What any change to a gesture returns.
public struct AnyGesture<Value>: Gesture {
  public init(_ gesture: some Gesture<Value>) {}
  fileprivate init() {}
}

extension Gesture {
  public func onEnded(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> { AnyGesture() }
  public func onChanged(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> { AnyGesture() }
  public func map<T>(_ body: @escaping (Value) -> T) -> AnyGesture<T> { AnyGesture() }

  public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  )
    -> AnyGesture<Value>
  { AnyGesture() }

  public func simultaneously<Other: Gesture>(with other: Other) -> SimultaneousGesture<Self, Other> {
    .init(self, other)
  }
  public func exclusively<Other: Gesture>(before other: Other) -> ExclusiveGesture<Self, Other> { .init(self, other) }
  public func sequenced<Other: Gesture>(before other: Other) -> SequenceGesture<Self, Other> { .init(self, other) }
}

/// Two gestures at once.
public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture {
  /// The value of each that has begun.
  public struct Value {
    public var first: First.Value?
    public var second: Second.Value?
  }

  public init(_ first: First, _ second: Second) {}
}

/// One gesture or the other.
public struct ExclusiveGesture<First: Gesture, Second: Gesture>: Gesture {
  /// The value of the one that won.
  public enum Value {
    case first(First.Value)
    case second(Second.Value)
  }

  public init(_ first: First, _ second: Second) {}
}

/// One gesture, and then another.
public struct SequenceGesture<First: Gesture, Second: Gesture>: Gesture {
  /// How far the two have got.
  public enum Value {
    case first(First.Value)
    case second(First.Value, Second.Value?)
  }

  public init(_ first: First, _ second: Second) {}
}

extension Optional: Gesture where Wrapped: Gesture {
  public typealias Value = Wrapped.Value
}

/// A value that a gesture changes while it lasts, and so stays at its first.
@propertyWrapper
public struct GestureState<Value> {
  public let wrappedValue: Value

  public init(wrappedValue: Value, resetTransaction: Transaction = Transaction()) { self.wrappedValue = wrappedValue }
  public init(initialValue: Value, resetTransaction: Transaction = Transaction()) { wrappedValue = initialValue }
  public init() where Value: ExpressibleByNilLiteral { wrappedValue = nil }

  public var projectedValue: GestureState<Value> { self }
}

/// Which gestures are recognised.
@nonexhaustive public enum GestureMask: Sendable { case none, gesture, subviews, all }

/// What a content shape is for.
public struct ContentShapeKinds: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let interaction: Self = Self(rawValue: 1)
  public static let dragPreview: Self = Self(rawValue: 2)
  public static let contextMenuPreview: Self = Self(rawValue: 4)
  public static let hoverEffect: Self = Self(rawValue: 8)
  public static let accessibility: Self = Self(rawValue: 16)
}

/// What a pointer does to a view.
@nonexhaustive public enum HoverEffect: Sendable { case automatic, highlight, lift }

/// These change nothing in a still picture.
extension View {
  public func gesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View { self }
  public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View { self }
  public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View { self }
  public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View { self }
  public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View { self }
  public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View { self }
  public func _onButtonGesture(pressing: ((Bool) -> Void)? = nil, perform action: @escaping () -> Void) -> some View {
    self
  }
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View { self }

  @_disfavoredOverload
  public func onTapGesture(
    count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform: @escaping (CGPoint) -> Void
  )
    -> some View
  { self }

  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
    onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View { self }

  @_disfavoredOverload
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
    perform action: @escaping () -> Void
  ) -> some View { self }

  public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View { self }
  public func contentShape(_ kind: ContentShapeKinds, _ shape: some Shape, eoFill: Bool = false) -> some View { self }
  public func containerShape(_ shape: some InsettableShape) -> some View { self }
  public func allowsHitTesting(_ enabled: Bool) -> some View { self }
  public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View { self }
  public func onHover(perform action: @escaping (Bool) -> Void) -> some View { self }
  public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View { self }
  public func contextMenu(@ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View) -> some View {
    self
  }

  public func swipeActions(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
  )
    -> some View
  { self }
}
