import TintypeBase
import TintypeScene

/// The name of an Objective-C method. Nothing can be sent to it.
public struct Selector: Hashable, ExpressibleByStringLiteral, Sendable {
  private let name: String

  public init(_ name: String) { self.name = name }
  public init(stringLiteral name: String) { self.name = name }
}

extension NotificationCenter {
  /// Does nothing, since a selector cannot be called.
  public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {}
}

extension Timer {
  /// Returns a timer that never fires.
  @discardableResult
  public static func scheduledTimer(
    timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
  ) -> Timer {
    Timer(timeInterval: timeInterval, repeats: repeats) { _ in }
  }
}

/// Runs a closure.
public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }

/// How an associated value is held. Here it is always retained.
public enum objc_AssociationPolicy: Sendable {
  case OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN_NONATOMIC, OBJC_ASSOCIATION_COPY_NONATOMIC
  case OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_COPY
}

private struct Association: @unchecked Sendable {
  static let all: Locked<[Association]> = Locked([])

  weak var owner: AnyObject?
  let key: UnsafeRawPointer
  let value: Any?
}

/// The value that was stored with an object.
public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
  Association.all.withLock { $0 }.first { $0.owner === object as AnyObject && $0.key == key }?.value
}

/// Stores a value with an object.
public func objc_setAssociatedObject(
  _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
  let new = Association(owner: object as AnyObject, key: key, value: value)
  // The old values are released outside the lock, since a deinitialiser may come back here.
  let old = Association.all.withLock { all in
    defer { all = all.filter { $0.owner != nil && ($0.owner !== new.owner || $0.key != new.key) } + [new] }
    return all
  }
  withExtendedLifetime(old) {}
}
