import TintypeBase
import TintypeScene

/// A source of values over time. Values are delivered at once, on the thread that sends them.
public protocol Publisher<Output, Failure> {
  associatedtype Output
  associatedtype Failure: Error

  /// Passes each value to a closure, until the result is cancelled or released. `end` is told of an error, or
  /// given nil when there will be no more values. It stands in for Combine's subscribers, and is not for use outside.
  func _observe(_ receive: @escaping (Output) -> Void, end: @escaping (Failure?) -> Void) -> AnyCancellable
}

extension Publisher {
  package func _observe(_ receive: @escaping (Output) -> Void) -> AnyCancellable { _observe(receive, end: { _ in }) }
}

extension Publisher where Failure == Never {
  /// Passes each value to a closure, until the result is cancelled or released.
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable { _observe(receiveValue) }
}

/// Work that can be stopped.
public protocol Cancellable {
  /// Stops the work.
  func cancel()
}

/// A subscription that ends when it is cancelled or released.
public final class AnyCancellable: Cancellable, Hashable {
  private var stop: (() -> Void)?

  public init(_ cancel: @escaping () -> Void) { stop = cancel }
  deinit { stop?() }

  public func cancel() { stop.take()?() }

  /// Keeps the subscription alive in a set.
  public func store(in set: inout Set<AnyCancellable>) { set.insert(self) }

  /// Keeps the subscription alive in a collection.
  public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) { collection.append(self) }

  public static func == (lhs: AnyCancellable, rhs: AnyCancellable) -> Bool { lhs === rhs }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// A publisher that passes on what it is sent.
public final class PassthroughSubject<Output, Failure: Error>: Publisher {
  private struct Receiver: @unchecked Sendable {
    let receive: (Output) -> Void
    let end: (Failure?) -> Void
    let token: Cell<Void> = Cell(())
  }

  private let receivers: Locked<[Receiver]> = Locked([])

  public init() {}

  /// Passes a value to every subscriber.
  public func send(_ value: Output) {
    for receiver in receivers.withLock({ $0 }) { receiver.receive(value) }
  }

  package func finish(with error: Failure?) {
    let ended = receivers.withLock { $0 }
    receivers.withLock { $0 = [] }
    for receiver in ended { receiver.end(error) }
  }

  /// Signals every subscriber.
  public func send() where Output == Void { send(()) }

  public func _observe(_ receive: @escaping (Output) -> Void, end: @escaping (Failure?) -> Void) -> AnyCancellable {
    let receiver = Receiver(receive: receive, end: end)
    receivers.withLock { $0.append(receiver) }
    return AnyCancellable { [self] in receivers.withLock { $0.removeAll { $0.token === receiver.token } } }
  }
}

/// A publisher that holds a value, and gives it to each new subscriber.
public final class CurrentValueSubject<Output, Failure: Error>: Publisher {
  package let changes: PassthroughSubject<Output, Failure> = PassthroughSubject()

  /// The latest value. Setting it sends it.
  public var value: Output { didSet { changes.send(value) } }

  public init(_ value: Output) { self.value = value }

  /// Passes a value to every subscriber.
  public func send(_ value: Output) { self.value = value }

  public func _observe(_ receive: @escaping (Output) -> Void, end: @escaping (Failure?) -> Void) -> AnyCancellable {
    receive(value)
    return changes._observe(receive, end: end)
  }
}
