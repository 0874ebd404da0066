import TintypeHooks

/// A property that reads a value from the view's environment.
@propertyWrapper
public struct Environment<Value>: DynamicProperty, @unchecked Sendable {
  /// Gives nil for an object that is required and missing.
  private let read: (EnvironmentValues) -> Value?
  private let keyPath: AnyKeyPath?
  /// The modifier that would provide the object.
  private var provider: String = "environment"
  private var environment: EnvironmentValues?

  /// Reads the value at a key path.
  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
    read = { .some($0[keyPath: keyPath]) }
    self.keyPath = keyPath
  }

  /// Reads an observable object that an ancestor must provide.
  public init(_ type: Value.Type) where Value: AnyObject & Observable { self.init(required: type, by: "environment") }

  /// Reads an observable object that an ancestor may provide.
  public init<T: AnyObject & Observable>(_ type: T.Type) where Value == T? {
    read = { .some($0[object: T.self]) }
    keyPath = nil
  }

  init(required type: Value.Type, by modifier: String) where Value: AnyObject {
    read = { $0[object: Value.self] ?? (type as? any ImplicitObject.Type)?.implicit as? Value }
    keyPath = nil
    provider = modifier
  }

  public var wrappedValue: Value {
    if let value = valueIfPresent { return value }
    if let life = Surroundings.current?.life {
      life.abandonment = missingObject
      SpareThread.abandon()
    }
    preconditionFailure(missingObject.description)
  }

  var valueIfPresent: Value? { read(environment ?? .current) }

  private var missingObject: RenderError { .missingObject(type: String(describing: Value.self), modifier: provider) }
}

extension Environment: BindableProperty, DecidesSameness {
  mutating func bind(with binder: PropertyBinder) {
    let bound = binder.context.environment
    environment = bound
    binder.depend { [read] in Sameness.holds(read(bound), read($0)) }
    if keyPath == nil, read(bound) == nil { binder.lack(missingObject) }
  }

  func isSame(as other: Self) -> Bool { keyPath == other.keyPath && environment == nil && other.environment == nil }
}

/// An object that every environment has.
package protocol ImplicitObject: AnyObject {
  static var implicit: Self { get }
}
