/// A property that holds an observable object which something else owns.
@propertyWrapper
public struct ObservedObject<ObjectType: ObservableObject>: DynamicProperty {
  /// Makes bindings to the object's properties.
  @dynamicMemberLookup
  public struct Wrapper {
    fileprivate let object: ObjectType

    /// A binding to a property of the object.
    public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Subject>) -> Binding<Subject>
    {
      Bindable(object)[dynamicMember: keyPath]
    }
  }

  public var wrappedValue: ObjectType

  public init(wrappedValue: ObjectType) { self.wrappedValue = wrappedValue }
  public init(initialValue: ObjectType) { wrappedValue = initialValue }

  public var projectedValue: Wrapper { .init(object: wrappedValue) }
}

extension ObservedObject: BindableProperty {
  mutating func bind(with binder: PropertyBinder) { binder.depend(on: wrappedValue) }
}

/// A property that creates an observable object once, and keeps it while the view lasts.
@MainActor @preconcurrency @propertyWrapper
public struct StateObject<ObjectType: ObservableObject> {
  private let make: () -> ObjectType
  /// Stands in until the view is part of a picture.
  private let loose: Cell<ObjectType?> = Cell(nil)
  private nonisolated(unsafe) var kept: ObjectType?

  public init(wrappedValue make: @autoclosure @escaping () -> ObjectType) { self.make = make }

  public var wrappedValue: ObjectType {
    if let known = kept ?? loose.value { return known }
    let made = make()
    loose.value = made
    return made
  }

  public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }
}

extension StateObject: StatefulProperty, DecidesSameness {
  mutating func bind(with binder: PropertyBinder) {
    let object = binder.state(make)
    kept = object
    binder.depend(on: object)
  }

  nonisolated func isSame(as other: Self) -> Bool { kept === other.kept }
}

/// A property that reads an observable object which an ancestor provides.
@propertyWrapper
public struct EnvironmentObject<ObjectType: ObservableObject>: DynamicProperty {
  private var source: Environment<ObjectType> = Environment(required: ObjectType.self, by: "environmentObject")

  public init() {}

  public var wrappedValue: ObjectType { source.wrappedValue }
  public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }
}

extension EnvironmentObject: BindableProperty {
  mutating func bind(with binder: PropertyBinder) {
    source.bind(with: binder)
    if let object = source.valueIfPresent { binder.depend(on: object) }
  }
}
