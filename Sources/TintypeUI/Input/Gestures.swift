import Foundation

/// A pattern of touches. Steps make taps, long presses and drags.
public protocol Gesture<Value> {
  associatedtype Value = Void

  /// The gesture with its type hidden.
  var _erased: AnyGesture<Value> { get }
}

/// An interaction with a view, as a gesture sees it.
struct Touch {
  let interaction: Interaction
  let frame: CGRect
  let isRightToLeft: Bool

  func center(in space: CoordinateSpace) -> CGPoint {
    space == .local ? CGPoint(x: frame.width / 2, y: frame.height / 2) : CGPoint(x: frame.midX, y: frame.midY)
  }
}

/// A gesture's last value, and the actions that it runs.
struct Recognition<Value> {
  var value: Value
  var changes: [() -> Void] = []
  var endings: [() -> Void] = []

  func with<T>(_ value: T) -> Recognition<T> { Recognition<T>(value: value, changes: changes, endings: endings) }
}

/// What any change to a gesture returns.
public struct AnyGesture<Value>: Gesture {
  let recognize: (Touch) -> Recognition<Value>?

  public init(_ gesture: some Gesture<Value>) { self = gesture._erased }
  init(recognize: @escaping (Touch) -> Recognition<Value>?) { self.recognize = recognize }

  public var _erased: AnyGesture<Value> { self }

  fileprivate func changing<T>(_ change: @escaping (Recognition<Value>) -> Recognition<T>) -> AnyGesture<T> {
    AnyGesture<T> { recognize($0).map(change) }
  }
}

extension Gesture {
  public var _erased: AnyGesture<Value> { AnyGesture { _ in nil } }

  public func onEnded(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> {
    _erased.changing { found in
      Recognition(value: found.value, changes: found.changes, endings: found.endings + [{ action(found.value) }])
    }
  }

  public func onChanged(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> {
    _erased.changing { found in
      Recognition(value: found.value, changes: found.changes + [{ action(found.value) }], endings: found.endings)
    }
  }

  public func map<T>(_ body: @escaping (Value) -> T) -> AnyGesture<T> { _erased.changing { $0.with(body($0.value)) } }

  /// The state is back at its first value by the time that a picture is taken.
  public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  )
    -> AnyGesture<Value>
  { _erased }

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

  public let _erased: AnyGesture<Value>

  public init(_ first: First, _ second: Second) {
    _erased = AnyGesture { touch in
      let one = first._erased.recognize(touch)
      let other = second._erased.recognize(touch)
      guard one != nil || other != nil else { return nil }
      var both = Recognition(value: Value(first: one?.value, second: other?.value))
      both.changes = (one?.changes ?? []) + (other?.changes ?? [])
      both.endings = (one?.endings ?? []) + (other?.endings ?? [])
      return both
    }
  }
}

/// One gesture or the other.
public struct ExclusiveGesture<First: Gesture, Second: Gesture>: Gesture {
  /// The value of the one that won.
  public enum Value {
    case first(First.Value)
    case second(Second.Value)
  }

  public let _erased: AnyGesture<Value>

  public init(_ first: First, _ second: Second) {
    let one = first.map(Value.first)
    let other = second.map(Value.second)
    _erased = AnyGesture { one.recognize($0) ?? other.recognize($0) }
  }
}

/// One gesture, and then another. No step makes one.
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

  public var _erased: AnyGesture<Value> { AnyGesture { self?._erased.recognize($0) } }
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
