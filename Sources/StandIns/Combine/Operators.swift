/// These take Combine's arguments and mean the same. There is no back pressure.
extension Publisher {
  public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }

  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    _observe(receiveValue) { receiveCompletion($0.map { .failure($0) } ?? .finished) }
  }

  public func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
    scanning(()) { _, value in .some(transform(value)) }
  }

  public func map<T>(_ keyPath: KeyPath<Output, T>) -> AnyPublisher<T, Failure> { map { $0[keyPath: keyPath] } }

  public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
    scanning(()) { _, value in transform(value) }
  }

  public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    compactMap { isIncluded($0) ? .some($0) : nil }
  }

  public func scan<T>(_ initial: T, _ next: @escaping (T, Output) -> T) -> AnyPublisher<T, Failure> {
    scanning(initial) { total, value in
      total = next(total, value)
      return .some(total)
    }
  }

  public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
    scanning(0) { seen, value in
      seen += 1
      return seen > count ? .some(value) : nil
    }
  }

  public func removeDuplicates(by isSame: @escaping (Output, Output) -> Bool) -> AnyPublisher<Output, Failure> {
    scanning(Output?.none) { last, value in
      if let last, isSame(last, value) { return nil }
      last = .some(value)
      return .some(value)
    }
  }

  public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable { removeDuplicates(by: ==) }

  public func prepend(_ elements: Output...) -> AnyPublisher<Output, Failure> {
    AnyPublisher { receive, end in
      elements.forEach(receive)
      return _observe(receive, end: end)
    }
  }

  public func replaceNil<T>(with output: T) -> AnyPublisher<T, Failure> where Output == T? { map { $0 ?? output } }

  public func first() -> AnyPublisher<Output, Failure> { prefix(1) }

  public func prefix(_ maxLength: Int) -> AnyPublisher<Output, Failure> {
    guard maxLength > 0 else { return AnyPublisher(Empty()) }
    return AnyPublisher { receive, end in
      var left = maxLength
      let pass = { (value: Output) in
        guard left > 0 else { return }
        left -= 1
        let isLast = left == 0
        receive(value)
        if isLast { end(nil) }
      }
      return _observe(pass) { if left > 0 { end($0) } }
    }
  }

  public func collect() -> AnyPublisher<[Output], Failure> {
    AnyPublisher { receive, end in
      var values: [Output] = []
      return _observe({ values.append($0) }) { error in
        if error == nil { receive(values) }
        end(error)
      }
    }
  }

  /// A subscription is given as what cancels it.
  public func handleEvents(
    receiveSubscription: ((any Cancellable) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
    receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil, receiveCancel: (() -> Void)? = nil
  ) -> AnyPublisher<Output, Failure> {
    AnyPublisher { receive, end in
      var upstream: AnyCancellable?
      var hasEnded = false
      let subscription = AnyCancellable {
        if !hasEnded { receiveCancel?() }
        upstream?.cancel()
      }
      receiveSubscription?(subscription)
      let pass = { (value: Output) in
        receiveOutput?(value)
        receive(value)
      }
      upstream = _observe(pass) { error in
        hasEnded = true
        receiveCompletion?(error.map { .failure($0) } ?? .finished)
        end(error)
      }
      return subscription
    }
  }

  public func mapError<E>(_ transform: @escaping (Failure) -> E) -> AnyPublisher<Output, E> {
    AnyPublisher { receive, end in _observe(receive) { end($0.map(transform)) } }
  }

  public func replaceError(with output: Output) -> AnyPublisher<Output, Never> {
    AnyPublisher { receive, end in
      _observe(receive) { error in
        if error != nil { receive(output) }
        end(nil)
      }
    }
  }

  public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
    AnyPublisher { receive, end in
      var running = 2
      let pass = { (value: Output) in if running > 0 { receive(value) } }
      let finish = { (error: Failure?) in
        guard running > 0 else { return }
        running = error == nil ? running - 1 : 0
        if running == 0 { end(error) }
      }
      let parts = [_observe(pass, end: finish), other._observe(pass, end: finish)]
      return AnyCancellable { for part in parts { part.cancel() } }
    }
  }

  public func combineLatest<P: Publisher>(_ other: P) -> AnyPublisher<(Output, P.Output), Failure>
  where P.Failure == Failure {
    typealias Pair = (Output?, P.Output?)
    return map { Pair(.some($0), nil) }.merge(with: other.map { Pair(nil, .some($0)) }).scanning(Pair(nil, nil)) {
      if let first = $1.0 { $0.0 = .some(first) }
      if let second = $1.1 { $0.1 = .some(second) }
      guard let first = $0.0, let second = $0.1 else { return nil }
      return (first, second)
    }
  }

  /// Each subscription has a state of its own. Values for which `step` gives nil are dropped.
  private func scanning<State, T>(_ initial: State, _ step: @escaping (inout State, Output) -> T?)
    -> AnyPublisher<T, Failure>
  {
    AnyPublisher { receive, end in
      var state = initial
      return _observe({ if let next = step(&state, $0) { receive(next) } }, end: end)
    }
  }
}

extension Publisher where Failure == Never {
  public func setFailureType<E>(to type: E.Type) -> AnyPublisher<Output, E> {
    AnyPublisher { receive, end in _observe(receive) { _ in end(nil) } }
  }

  public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
    _observe { object[keyPath: keyPath] = $0 }
  }
}

/// Operators that are spelled as types.
public enum Publishers {
  public static func Merge<A: Publisher>(_ a: A, _ b: some Publisher<A.Output, A.Failure>)
    -> AnyPublisher<A.Output, A.Failure>
  {
    a.merge(with: b)
  }

  public static func MergeMany<P: Publisher>(_ upstream: some Swift.Sequence<P>) -> AnyPublisher<P.Output, P.Failure> {
    upstream.publisher.flatMap { $0 }
  }

  public static func CombineLatest3<A: Publisher, B: Publisher, C: Publisher>(_ a: A, _ b: B, _ c: C)
    -> AnyPublisher<(A.Output, B.Output, C.Output), A.Failure> where A.Failure == B.Failure, B.Failure == C.Failure
  {
    a.combineLatest(b).combineLatest(c).map { ($0.0, $0.1, $1) }
  }

  /// Gives each element, and finishes.
  public struct Sequence<Elements: Swift.Sequence, Failure: Error>: Publisher {
    public let sequence: Elements

    public init(sequence: Elements) { self.sequence = sequence }

    public func _observe(_ receive: @escaping (Elements.Element) -> Void, end: @escaping (Failure?) -> Void)
      -> AnyCancellable
    {
      sequence.publisher.setFailureType(to: Failure.self)._observe(receive, end: end)
    }
  }

  public static func CombineLatest<A: Publisher, B: Publisher>(_ a: A, _ b: B)
    -> AnyPublisher<(A.Output, B.Output), A.Failure> where A.Failure == B.Failure
  {
    a.combineLatest(b)
  }
}
