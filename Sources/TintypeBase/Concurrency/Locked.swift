import Foundation

/// A value that threads take turns with.
///
/// The standard `Mutex` is invisible to the thread sanitizer, which would then raise false alarms in a team's tests.
@usableFromInline
package final class Locked<Value>: @unchecked Sendable {
  @usableFromInline let lock: NSLock = NSLock()
  @usableFromInline var value: Value

  package init(_ value: Value) { self.value = value }

  @inlinable package func withLock<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
    lock.lock()
    defer { lock.unlock() }
    return try body(&value)
  }

  /// The entry for a key, made outside the lock on first use. Threads that race all get the one that was stored.
  @inlinable package func entry<Key, Entry>(for key: Key, make: () throws -> Entry) rethrows -> Entry
  where Value == [Key: Entry] {
    if let known = withLock({ $0[key] }) { return known }
    let made = try make()
    return withLock { entries in
      if let known = entries[key] { return known }
      entries[key] = made
      return made
    }
  }
}
