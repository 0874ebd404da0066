/// A virtual clock and the work that waits on it. Work runs by due time, and then in the order that it came.
package final class VirtualClock {
  /// Nanoseconds since the picture began.
  package typealias Time = Int64

  package static let second: Time = 1_000_000_000

  struct Job {
    /// What made the job, in the words of a diagnostic.
    var source: String
    /// The dispatch queue that it was sent to.
    var queue: UnsafeMutableRawPointer?
    var isOnMainQueue: Bool = true
    /// The task that it wakes. That is never freed unless it is woken, so its alarm is rung when the picture ends.
    var sleeper: TaskHandle?
    /// False once the work has been cancelled.
    var isWanted: () -> Bool = { true }
    var run: () -> Void
  }

  package private(set) var now: Time = 0
  private(set) var isInBackground: Bool = false
  private var ready: ArraySlice<Job> = []
  /// The latest first.
  private var timed: [(due: Time, job: Job)] = []
  private var conditional: [(isReady: () -> Bool, job: Job)] = []

  /// A length of time, to the microsecond: a date has little more precision than that.
  package static func time(seconds: Double) -> Time {
    let longest = 1e9
    return seconds > 0 ? Time((min(seconds, longest) * 1e6).rounded()) * 1_000 : 0
  }

  package var hasReadyWork: Bool {
    promote()
    return !ready.isEmpty
  }

  /// The first work that waits for the clock.
  package var nextAlarm: (due: Time, source: String)? {
    let next = timed.last { $0.job.isWanted() && $0.job.sleeper?.isCancelled != true }
    return next.map { ($0.due, $0.job.source) }
  }

  package func advance(to time: Time) { now = max(now, time) }

  /// Runs what is due until nothing is, or `limit` jobs have run. The result is how many did.
  @discardableResult
  package func runReadyWork(limit: Int) -> Int {
    var count = 0
    while count < limit, hasReadyWork {
      run(ready.removeFirst())
      count += 1
    }
    return count
  }

  package func add(_ source: String, after delay: Time, isWanted: @escaping () -> Bool, run: @escaping () -> Void) {
    add(Job(source: source, isWanted: isWanted, run: run), due: now + delay)
  }

  func add(_ job: Job, due: Time = 0) {
    guard due > now else { return ready.append(job) }
    let later = timed.lastIndex { $0.due > due }
    timed.insert((due, job), at: later.map { $0 + 1 } ?? 0)
  }

  func add(_ job: Job, when isReady: @escaping () -> Bool) { conditional.append((isReady, job)) }

  /// Runs what a queue holds, as a synchronous call on it would wait for.
  func drain(_ queue: UnsafeMutableRawPointer) {
    promote()
    for _ in 0..<ready.count(where: { $0.queue == queue }) {
      if let index = ready.firstIndex(where: { $0.queue == queue }) { run(ready.remove(at: index)) }
    }
  }

  var hasOtherThreadsWork: Bool {
    promote()
    return ready.contains(where: isAnotherThreads) || timed.contains { isAnotherThreads($0.job) }
  }

  /// Runs one job that another thread would have run while this one waits. The result is false if there is none.
  func runOtherThreadsWork(before deadline: Time) -> Bool {
    promote()
    if let index = ready.firstIndex(where: isAnotherThreads) {
      run(ready.remove(at: index))
      return true
    }
    guard let next = timed.last(where: { isAnotherThreads($0.job) }), next.due <= deadline else { return false }
    advance(to: next.due)
    return true
  }

  /// Forgets all that waits for the clock, but for the alarms of tasks, which become due.
  func dropAlarms() {
    ready += timed.reversed().map(\.job).filter { $0.sleeper != nil }
    timed = []
    conditional = []
  }

  func dropAll() {
    dropAlarms()
    ready = []
  }

  private func isAnotherThreads(_ job: Job) -> Bool { isInBackground || !job.isOnMainQueue }

  private func run(_ job: Job) {
    let outer = isInBackground
    isInBackground = !job.isOnMainQueue
    if job.isWanted() { job.run() }
    isInBackground = outer
  }

  private func promote() {
    while let next = timed.last, next.due <= now { ready.append(timed.removeLast().job) }
    while let index = conditional.firstIndex(where: { $0.isReady() }) {
      ready.append(conditional.remove(at: index).job)
    }
  }
}
