import TintypeHooks

/// Somewhere to run work. In a picture every scheduler is the picture's clock, and elsewhere the main queue.
public protocol Scheduler {
  typealias SchedulerTimeType = _SchedulerTime
}

/// An instant of any scheduler.
public enum _SchedulerTime {
  public typealias Stride = _SchedulerStride
}

extension DispatchQueue: Scheduler {}
extension OperationQueue: Scheduler {}
extension RunLoop: Scheduler {}

/// A time to wait.
public struct _SchedulerStride: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
  fileprivate let seconds: Double

  public init(floatLiteral value: Double) { seconds = value }
  public init(integerLiteral value: Int) { seconds = Double(value) }

  public static func seconds(_ count: Double) -> Self { Self(floatLiteral: count) }
  public static func seconds(_ count: Int) -> Self { .seconds(Double(count)) }
  public static func milliseconds(_ count: Int) -> Self { .seconds(Double(count) / 1e3) }
  public static func microseconds(_ count: Int) -> Self { .seconds(Double(count) / 1e6) }
  public static func nanoseconds(_ count: Int) -> Self { .seconds(Double(count) / 1e9) }
}

/// The work that one subscription has put off.
private final class Alarms: @unchecked Sendable {
  /// What set them, in the words of a diagnostic.
  private let source: String
  /// Counts the cancellations.
  private var edition: Int = 0

  init(_ source: String) { self.source = source }

  func add(after seconds: Double, _ work: @escaping () -> Void) {
    nonisolated(unsafe) let work = work
    let isWanted: @Sendable () -> Bool = { [edition] in self.edition == edition }
    guard let clock = World.current?.clock else {
      return DispatchQueue.main.asyncAfter(deadline: .now() + seconds) { if isWanted() { work() } }
    }
    clock.add(source, after: VirtualClock.time(seconds: seconds), isWanted: isWanted, run: work)
  }

  func cancelAll() { edition += 1 }

  /// A subscription that cancels these too.
  func ending(with subscription: AnyCancellable) -> AnyCancellable {
    AnyCancellable {
      subscription.cancel()
      self.cancelAll()
    }
  }
}

extension Publisher {
  /// In a picture, passes each value on after the work that is already due. Elsewhere it passes them on at once.
  public func receive(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    AnyPublisher { receive, end in
      let alarms = Alarms("receive(on:)")
      func pass(_ work: @escaping () -> Void) { if World.current == nil { work() } else { alarms.add(after: 0, work) } }
      return alarms.ending(with: _observe({ value in pass { receive(value) } }, end: { error in pass { end(error) } }))
    }
  }

  /// Subscribes at once.
  public func subscribe(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> { AnyPublisher(self) }

  /// Passes on the first value, and then at most one in each interval: the latest, or else the first.
  public func throttle(for interval: _SchedulerStride, scheduler: some Scheduler, latest: Bool)
    -> AnyPublisher<Output, Failure>
  {
    AnyPublisher { receive, end in
      let alarms = Alarms("throttle")
      var held: Output?
      var opening = Date.distantPast
      func release() {
        guard let value = held.take() else { return }
        opening = Date() + interval.seconds
        receive(value)
      }
      let hold = { (value: Output) in
        let isFirst = held == nil
        if isFirst || latest { held = .some(value) }
        guard isFirst else { return }
        if opening <= Date() { release() } else { alarms.add(after: opening.timeIntervalSinceNow, release) }
      }
      let subscription = _observe(hold) { error in
        alarms.cancelAll()
        release()
        end(error)
      }
      return alarms.ending(with: subscription)
    }
  }

  /// Passes a value on once no other has followed it for a time. One that is waiting at the end is dropped.
  public func debounce(for dueTime: _SchedulerStride, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    AnyPublisher { receive, end in
      let alarms = Alarms("debounce")
      let restart = { (value: Output) in
        alarms.cancelAll()
        alarms.add(after: dueTime.seconds) { receive(value) }
      }
      let subscription = _observe(restart) { error in
        alarms.cancelAll()
        alarms.add(after: 0) { end(error) }
      }
      return alarms.ending(with: subscription)
    }
  }

  /// Passes each value on after a time.
  public func delay(for interval: _SchedulerStride, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    AnyPublisher { receive, end in
      let alarms = Alarms("delay")
      let subscription = _observe(
        { value in alarms.add(after: interval.seconds) { receive(value) } },
        end: { error in alarms.add(after: interval.seconds) { end(error) } })
      return alarms.ending(with: subscription)
    }
  }
}

extension Timer {
  /// Gives the date at an interval, while it is connected.
  public final class TimerPublisher: Publisher {
    /// As for a `Timer`, in seconds.
    private static let shortestInterval: TimeInterval = 0.000_1

    public let interval: TimeInterval
    private let ticks: PassthroughSubject<Date, Never> = PassthroughSubject()
    private let alarms: Alarms = Alarms("Timer.publish")
    private var isConnected: Bool = false
    fileprivate var automaticSubscriberCount: Int = 0

    fileprivate init(interval: TimeInterval) { self.interval = interval }

    public func _observe(_ receive: @escaping (Date) -> Void, end: @escaping (Never?) -> Void) -> AnyCancellable {
      ticks._observe(receive, end: end)
    }

    /// Starts the timer, and gives what stops it.
    public func connect() -> any Cancellable {
      if !isConnected { wait() }
      isConnected = true
      return Connection(timer: self)
    }

    public func autoconnect() -> Publishers.Autoconnect<TimerPublisher> { Publishers.Autoconnect(upstream: self) }

    fileprivate func disconnect() {
      isConnected = false
      alarms.cancelAll()
    }

    private func wait() {
      alarms.add(after: Swift.max(interval, Self.shortestInterval)) { [weak self] in
        self?.wait()
        self?.ticks.send(Date())
      }
    }
  }

  private struct Connection: Cancellable {
    let timer: TimerPublisher

    func cancel() { timer.disconnect() }
  }

  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode
  ) -> TimerPublisher {
    TimerPublisher(interval: interval)
  }
}

extension Publishers {
  /// A publisher that starts when it is subscribed to.
  public struct Autoconnect<Upstream: Publisher>: Publisher {
    public let upstream: Upstream

    public func _observe(_ receive: @escaping (Upstream.Output) -> Void, end: @escaping (Upstream.Failure?) -> Void)
      -> AnyCancellable
    {
      let subscription = upstream._observe(receive, end: end)
      guard let timer = upstream as? Timer.TimerPublisher else { return subscription }
      timer.automaticSubscriberCount += 1
      _ = timer.connect()
      return AnyCancellable {
        subscription.cancel()
        timer.automaticSubscriberCount -= 1
        if timer.automaticSubscriberCount == 0 { timer.disconnect() }
      }
    }
  }
}
