import Dispatch

extension Array where Element: Sendable {
  /// `map`, on every core.
  package func concurrentMap<Value: Sendable>(_ transform: @Sendable (Element) -> Value) -> [Value] {
    [Value](unsafeUninitializedCapacity: count) { buffer, initialized in
      // Each iteration writes its own element, and nothing else.
      nonisolated(unsafe) let values = buffer
      DispatchQueue.concurrentPerform(iterations: count) { values.initializeElement(at: $0, to: transform(self[$0])) }
      initialized = count
    }
  }
}
