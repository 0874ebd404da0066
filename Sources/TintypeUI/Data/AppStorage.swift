import Foundation

/// A value that an app keeps in its defaults. A picture reads what the test has stored, and its writes end with it.
@propertyWrapper
public struct AppStorage<Value>: DynamicProperty, @unchecked Sendable {
  private let key: String
  private let store: UserDefaults?
  private let defaultStore: Environment<UserDefaults?> = Environment(\.defaultAppStorage)
  /// Holds the default, and any value of a type that defaults cannot.
  private let fallback: State<Value>

  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) {
    self.key = key
    self.store = store
    fallback = State(wrappedValue: wrappedValue)
  }

  public init(_ key: String, store: UserDefaults? = nil) where Value: ExpressibleByNilLiteral {
    self.init(wrappedValue: nil, key, store: store)
  }

  public var wrappedValue: Value {
    get {
      Surroundings.current?.life?.noteRead(ofDefault: key)
      return entry.read(Value.self) ?? fallback.wrappedValue
    }
    nonmutating set { if !entry.write(newValue) { fallback.wrappedValue = newValue } }
  }

  public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }

  private var entry: DefaultsEntry { DefaultsEntry(store: store ?? defaultStore.wrappedValue ?? .standard, key: key) }
}

/// A value that a scene keeps. Here it is kept with the app's.
public typealias SceneStorage = AppStorage

/// One key of a store, read and written as SwiftUI does for each type.
private struct DefaultsEntry {
  let store: UserDefaults
  let key: String

  func read<T>(_ type: T.Type) -> T? {
    guard let object = store.object(forKey: key) else { return nil }
    switch type {
    case let optional as any AnyOptional.Type: return optional.read(from: self).flatMap { $0 as? T }
    case is Bool.Type: return store.bool(forKey: key) as? T
    case is Int.Type: return store.integer(forKey: key) as? T
    case is Double.Type: return store.double(forKey: key) as? T
    case is URL.Type: return (object as? String).flatMap(Self.url) as? T
    case let represented as any RawRepresentable.Type: return read(represented: represented) as? T
    default: return object as? T
    }
  }

  /// The result is false for a value that defaults cannot hold.
  func write<T>(_ value: T) -> Bool {
    if T.self is any AnyOptional.Type, let optional = value as? any AnyOptional { return optional.write(to: self) }
    switch value {
    case is Bool, is Int, is Double, is String, is Data, is Date: store.set(value, forKey: key)
    case let url as URL: store.set(url.absoluteString, forKey: key)
    case let represented as any RawRepresentable: return write(represented: represented)
    default: return false
    }
    return true
  }

  private func read<T: RawRepresentable>(represented type: T.Type) -> Any? { read(T.RawValue.self).flatMap(T.init) }
  private func write(represented value: some RawRepresentable) -> Bool { write(value.rawValue) }

  /// Linux's Foundation stores a file's URL as its path.
  private static func url(_ text: String) -> URL? { text.hasPrefix("/") ? URL(filePath: text) : URL(string: text) }
}

private protocol AnyOptional {
  static func read(from entry: DefaultsEntry) -> Any?
  func write(to entry: DefaultsEntry) -> Bool
}

extension Optional: AnyOptional {
  fileprivate static func read(from entry: DefaultsEntry) -> Any? { entry.read(Wrapped.self).map { $0 } }

  fileprivate func write(to entry: DefaultsEntry) -> Bool {
    if let self { return entry.write(self) }
    entry.store.removeObject(forKey: entry.key)
    return true
  }
}

private enum DefaultStoreKey: EnvironmentKey {
  static var defaultValue: UserDefaults? { nil }
}

extension EnvironmentValues {
  fileprivate var defaultAppStorage: UserDefaults? {
    get { self[DefaultStoreKey.self] }
    set { self[DefaultStoreKey.self] = newValue }
  }
}

extension View {
  /// Sets the store of the `AppStorage` properties inside that name none.
  public func defaultAppStorage(_ store: UserDefaults) -> some View { environment(\.defaultAppStorage, store) }
}
