/// Operators that go on to other publishers.
extension Publisher {
  /// Passes on the values of the publisher that each value gives, and finishes when they all have.
  public func flatMap<P: Publisher>(_ transform: @escaping (Output) -> P) -> AnyPublisher<P.Output, Failure>
  where P.Failure == Failure {
    flattening(keepsEarlier: true, transform)
  }

  public func flatMap<P: Publisher>(_ transform: @escaping (Output) -> P) -> AnyPublisher<P.Output, Failure>
  where P.Failure == Never {
    flattening(keepsEarlier: true) { transform($0).setFailureType(to: Failure.self) }
  }

  public func flatMap<P: Publisher>(_ transform: @escaping (Output) -> P) -> AnyPublisher<P.Output, P.Failure>
  where Failure == Never {
    setFailureType(to: P.Failure.self).flattening(keepsEarlier: true, transform)
  }

  public func flatMap<P: Publisher>(_ transform: @escaping (Output) -> P) -> AnyPublisher<P.Output, Never>
  where Failure == Never, P.Failure == Never {
    flattening(keepsEarlier: true, transform)
  }

  /// Passes on the values of the latest publisher alone.
  public func switchToLatest() -> AnyPublisher<Output.Output, Failure>
  where Output: Publisher, Output.Failure == Failure {
    flattening(keepsEarlier: false) { $0 }
  }

  /// Goes on with another publisher after an error.
  public func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P) -> AnyPublisher<Output, P.Failure>
  where P.Output == Output {
    AnyPublisher { receive, end in
      var second: AnyCancellable?
      let first = _observe(receive) { error in
        guard let error else { return end(nil) }
        second = handler(error)._observe(receive, end: end)
      }
      return AnyCancellable {
        first.cancel()
        second?.cancel()
      }
    }
  }

  /// Subscribes again after an error, up to a number of times.
  public func retry(_ retries: Int) -> AnyPublisher<Output, Failure> {
    retries > 0 ? self.catch { _ in retry(retries - 1) } : AnyPublisher(self)
  }

  public func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> AnyPublisher<T, any Error> {
    mapError { $0 as any Error }.flatMap { value in Result { try transform(value) }.publisher }
  }

  public func decode<Item: Decodable>(type: Item.Type, decoder: JSONDecoder) -> AnyPublisher<Item, any Error>
  where Output == Data {
    tryMap { try decoder.decode(type, from: $0) }
  }

  private func flattening<P: Publisher>(keepsEarlier: Bool, _ transform: @escaping (Output) -> P)
    -> AnyPublisher<P.Output, Failure> where P.Failure == Failure
  {
    AnyPublisher { receive, end in
      // The outer publisher is number 0.
      var running: Set<Int> = [0]
      var count = 0
      var inner: [AnyCancellable] = []
      func finish(_ number: Int, _ error: Failure?) {
        guard running.remove(number) != nil else { return }
        if error != nil { running = [] }
        if running.isEmpty { end(error) }
      }
      func begin(_ value: Output) {
        guard running.contains(0) else { return }
        if !keepsEarlier {
          running = [0]
          inner = []
        }
        count += 1
        let number = count
        running.insert(number)
        let pass = { (value: P.Output) in if running.contains(number) { receive(value) } }
        let subscription = transform(value)._observe(pass) { finish(number, $0) }
        inner.append(subscription)
      }
      let outer = _observe(begin) { finish(0, $0) }
      return AnyCancellable {
        outer.cancel()
        inner = []
      }
    }
  }
}

/// Makes a publisher anew for each subscriber.
public struct Deferred<DeferredPublisher: Publisher>: Publisher {
  public typealias Output = DeferredPublisher.Output
  public typealias Failure = DeferredPublisher.Failure

  public let createPublisher: () -> DeferredPublisher

  public init(createPublisher: @escaping () -> DeferredPublisher) { self.createPublisher = createPublisher }

  public func _observe(_ receive: @escaping (Output) -> Void, end: @escaping (Failure?) -> Void) -> AnyCancellable {
    createPublisher()._observe(receive, end: end)
  }
}
