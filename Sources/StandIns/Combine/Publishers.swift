@_exported import TintypeUI

/// The ends of subscriptions.
public enum Subscribers {
  /// How a publisher ended.
  public enum Completion<Failure: Error> {
    case finished
    case failure(Failure)

    var error: Failure? { if case .failure(let error) = self { error } else { nil } }
  }
}

/// A publisher whose type is hidden. Every operator returns one.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
  typealias Start = (_ receive: @escaping (Output) -> Void, _ end: @escaping (Failure?) -> Void) -> AnyCancellable

  private let start: Start

  init(starting start: @escaping Start) { self.start = start }
  public init(_ publisher: some Publisher<Output, Failure>) { start = publisher._observe(_:end:) }

  public func _observe(_ receive: @escaping (Output) -> Void, end: @escaping (Failure?) -> Void) -> AnyCancellable {
    start(receive, end)
  }
}

/// Gives one value, and finishes.
public struct Just<Output>: Publisher {
  public let output: Output

  public init(_ output: Output) { self.output = output }

  public func _observe(_ receive: @escaping (Output) -> Void, end: @escaping (Never?) -> Void) -> AnyCancellable {
    receive(output)
    end(nil)
    return AnyCancellable {}
  }
}

/// Gives no value.
public struct Empty<Output, Failure: Error>: Publisher {
  public let completeImmediately: Bool

  public init(completeImmediately: Bool = true) { self.completeImmediately = completeImmediately }

  public func _observe(_ receive: @escaping (Output) -> Void, end: @escaping (Failure?) -> Void) -> AnyCancellable {
    if completeImmediately { end(nil) }
    return AnyCancellable {}
  }
}

/// Fails at once.
public struct Fail<Output, Failure: Error>: Publisher {
  public let error: Failure

  public init(error: Failure) { self.error = error }

  public func _observe(_ receive: @escaping (Output) -> Void, end: @escaping (Failure?) -> Void) -> AnyCancellable {
    end(error)
    return AnyCancellable {}
  }
}

/// Gives the one result of some work, when there is one.
public final class Future<Output, Failure: Error>: Publisher {
  public typealias Promise = (Result<Output, Failure>) -> Void

  private let result: CurrentValueSubject<Result<Output, Failure>?, Never> = CurrentValueSubject(nil)

  public init(_ attemptToFulfill: (@escaping Promise) -> Void) {
    attemptToFulfill { [result] in if result.value == nil { result.value = $0 } }
  }

  public func _observe(_ receive: @escaping (Output) -> Void, end: @escaping (Failure?) -> Void) -> AnyCancellable {
    result._observe { result in
      switch result {
      case nil: break
      case .failure(let error): end(error)
      case .success(let value):
        receive(value)
        end(nil)
      }
    }
  }
}

extension PassthroughSubject {
  /// Ends every subscription.
  public func send(completion: Subscribers.Completion<Failure>) { finish(with: completion.error) }
}

extension CurrentValueSubject {
  /// Ends every subscription.
  public func send(completion: Subscribers.Completion<Failure>) { changes.finish(with: completion.error) }
}

extension Sequence {
  /// Gives each element, and finishes.
  public var publisher: AnyPublisher<Element, Never> {
    AnyPublisher { receive, end in
      forEach(receive)
      end(nil)
      return AnyCancellable {}
    }
  }
}

extension Result {
  /// Gives the value and finishes, or fails.
  public var publisher: AnyPublisher<Success, Failure> { AnyPublisher(Future { $0(self) }) }
}

extension NotificationCenter {
  public typealias Publisher = AnyPublisher<Notification, Never>

  /// Gives the notifications of a name.
  public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
    AnyPublisher { receive, _ in
      nonisolated(unsafe) let receive = receive
      let observer = self.addObserver(forName: name, object: object, queue: nil) { receive($0) }
      return AnyCancellable { self.removeObserver(observer) }
    }
  }
}
