/// A value that a view owns. It lasts while the view does, and starts afresh for each picture.
@propertyWrapper
public struct State<Value>: DynamicProperty, @unchecked Sendable {
  private let initialValue: Value
  private var storage: StateStorage<Value>?

  public init(wrappedValue: Value) { initialValue = wrappedValue }
  public init(initialValue: Value) { self.initialValue = initialValue }

  public var wrappedValue: Value {
    get {
      guard let storage else { return initialValue }
      return storage.value
    }
    nonmutating set { storage?.value = newValue }
  }

  public var projectedValue: Binding<Value> {
    guard let storage else { return .constant(initialValue) }
    return Binding(get: { storage.value }, set: { storage.value = $0 })
  }
}

extension State where Value: ExpressibleByNilLiteral {
  public init() { self.init(wrappedValue: nil) }
}

extension State: StatefulProperty, DecidesSameness {
  mutating func bind(with binder: PropertyBinder) {
    storage = binder.state { StateStorage(initialValue, changes: binder.context.host.changes) }
  }

  func isSame(as other: Self) -> Bool { storage === other.storage }
}
