import Foundation

/// All that one picture can learn of the outside. On the thread that has entered it, the hooks answer from here.
package final class World {
  /// Something that the world refused or lost hold of.
  package struct Incident: Equatable {
    package let subject: String
    package let message: String
  }

  /// What a request for a URL is answered with.
  package struct Answer {
    package let data: Data
    let statusCode: Int
    let headers: [String: String]

    package init(data: Data, statusCode: Int, headers: [String: String]) {
      self.data = data
      self.statusCode = statusCode
      self.headers = headers
    }
  }

  struct DefaultsKey: Hashable {
    let suite: String
    let name: String
  }

  /// When every picture begins: 9:41 GMT on 15 January 2025.
  package static let start: Date = Date(timeIntervalSinceReferenceDate: 758_626_860)

  static let slot: ThreadSlot = ThreadSlot()
  /// Enough for every task to hear that it is cancelled, and no more, since some never listen.
  static let windingDownLimit: Int = 10_000

  package let clock: VirtualClock = VirtualClock()
  package var isPreview: Bool = false
  package var answers: [URL: Answer] = [:]
  package var onDefaultsChange: (_ key: String) -> Void = { _ in }
  package private(set) var incidents: [Incident] = []

  let locale: Locale
  let timeZone: TimeZone
  var madeCalendar: Calendar?
  var lots: Lots = Lots()
  var identifiers: Lots = Lots(seed: 1)
  /// What the picture has written. Nil stands for a value that it removed.
  var defaults: [DefaultsKey: AnyObject?] = [:]
  /// Whether a global or a static property is getting its value, which will outlive the picture.
  var isInitializingGlobal: Bool = false
  /// What puts back the picture's changes to things that outlive it, oldest first.
  var restorations: [() -> Void] = []
  var tasks: [TaskHandle] = []
  var timers: [Timer] = []
  var timerSources: [UnsafeMutableRawPointer: TimerSource] = [:]
  var previewEnvironment: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?
  /// How often the clock has been read without moving.
  var clockReadings: (time: VirtualClock.Time, count: Int) = (0, 0)
  /// How many errors cancelled tasks have been thrown. It is nil until the picture ends.
  var cancellationErrorCount: Int?

  /// A picture that is drawn inside another starts from what that one knows.
  package init(locale: Locale, timeZone: TimeZone) {
    self.locale = locale
    self.timeZone = timeZone
    guard let outer = Self.current else { return }
    isPreview = outer.isPreview
    answers = outer.answers
    defaults = outer.defaults
    identifiers = Lots(seed: outer.identifiers.next())
    clock.advance(to: outer.clock.now)
  }

  deinit { previewEnvironment?.deallocate() }

  package static var current: World? { slot.object.map { unsafeDowncast($0, to: World.self) } }

  package func enter<T, Failure>(_ work: () throws(Failure) -> T) throws(Failure) -> T {
    try Self.slot.holding(self, work)
  }

  static func stepOutside<T>(_ work: () -> T) -> T { slot.holding(nil, work) }

  package var date: Date { Self.start + Double(clock.now) / Double(VirtualClock.second) }

  /// How many of the picture's tasks have neither ended nor been cancelled.
  package var waitingTaskCount: Int { tasks.count(where: \.isWaiting) }

  func note(_ subject: String, _ message: String) {
    let incident = Incident(subject: subject, message: message)
    if !incidents.contains(incident) { incidents.append(incident) }
  }

  /// Cancels every task that the picture made, and lets them wind down, each inside what `around` sets up.
  package func end(around: @escaping (() -> Void) -> Void) {
    onDefaultsChange = { _ in }
    for task in tasks { task.cancel() }
    clock.dropAlarms()
    // A loop that ignores its cancellation never suspends again, and is left behind on the spare thread.
    while clock.hasReadyWork {
      cancellationErrorCount = 0
      let windDown = { around { self.clock.runReadyWork(limit: Self.windingDownLimit) } }
      if SpareThread.run(in: self, windDown) { break }
    }
    clock.dropAll()
    tasks = []
    for timer in timers { timer.invalidate() }
    timerSources = [:]
    while let restore = restorations.popLast() { restore() }
  }
}

/// A series of random numbers that is the same for a seed: SplitMix64.
struct Lots: RandomNumberGenerator {
  private var state: UInt64

  init(seed: UInt64 = 0) { state = seed }

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let first = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let second = (first ^ first >> 27) &* 0x94D0_49BB_1331_11EB
    return second ^ second >> 31
  }

  mutating func fill(_ bytes: UnsafeMutableRawBufferPointer) {
    var word: UInt64 = 0
    for index in bytes.indices {
      word = index.isMultiple(of: 8) ? next() : word >> 8
      bytes[index] = UInt8(truncatingIfNeeded: word)
    }
  }
}

/// What a dispatch source that was made in a picture has been told.
final class TimerSource {
  var due: VirtualClock.Time?
  var interval: VirtualClock.Time?
  var context: UnsafeMutableRawPointer?
  var handler: (() -> Void)?
  /// The task that it wakes, if it is the concurrency library's, for a sleep with a tolerance.
  var sleeper: TaskHandle?
  var isActive: Bool = false
  /// Counts the changes that outdate a firing which is already scheduled.
  var edition: Int = 0
}
