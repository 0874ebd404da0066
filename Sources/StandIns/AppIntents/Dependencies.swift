import SwiftUI
import Synchronization

/// Keeps what intents depend on.
public final class AppDependencyManager: Sendable {
  public static let shared: AppDependencyManager = AppDependencyManager()

  private let makers: Mutex<[String: @Sendable () -> any Sendable]> = Mutex([:])

  public init() {}

  public func add<Value: Sendable>(key: AnyHashable? = nil, dependency: @autoclosure @escaping @Sendable () -> Value) {
    let name = Self.name(of: Value.self, key: key)
    makers.withLock { $0[name] = dependency }
  }

  /// Takes a dependency that is made asynchronously, which intents cannot then read.
  public func add<Value: Sendable>(key: AnyHashable? = nil, dependency: @escaping () async throws -> Value) {}

  fileprivate static func name(of type: Any.Type, key: AnyHashable?) -> String {
    key.map { "\($0)" } ?? String(reflecting: type)
  }

  fileprivate func value(named name: String) -> (any Sendable)? { makers.withLock { $0[name] }?() }
}

/// Something that an intent takes from the dependency manager.
@propertyWrapper
public struct AppDependency<Value>: Sendable {
  private let name: String
  private let manager: AppDependencyManager

  public init() { self.init(key: nil) }

  public init(key: AnyHashable?, manager: AppDependencyManager = .shared) {
    name = AppDependencyManager.name(of: Value.self, key: key)
    self.manager = manager
  }

  /// As on iOS, reading one that was never added ends the process.
  public var wrappedValue: Value {
    guard let value = manager.value(named: name) as? Value else {
      preconditionFailure("No dependency \(name) was added. Add it, as a value, before the intent is performed.")
    }
    return value
  }
}

extension AppIntent {
  public typealias Dependency = AppDependency
}

extension EntityQuery {
  public typealias Dependency = AppDependency
}
