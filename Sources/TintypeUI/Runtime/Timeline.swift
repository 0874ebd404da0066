import TintypeHooks
import TintypeScene

/// Lets a picture's time pass, as far as the next change that its views must show.
@MainActor
final class Timeline {
  typealias Time = VirtualClock.Time

  static let standardDuration: Time = 2 * VirtualClock.second

  /// Changes that come faster than a screen shows them share a pass.
  private static let frame: Time = VirtualClock.second / 60
  /// Work that keeps posting more must end with the picture. So this many jobs in a row take a frame, and so does each
  /// pass beyond that many at one instant.
  private static let jobsPerFrame: Int = 2_000
  private static let freePassCount: Int = 12

  var duration: Time = standardDuration
  /// The views whose `task` has neither ended nor been cancelled, by the order in which they began.
  var runningTasks: [Int: String] = [:]

  private let clock: VirtualClock
  private let changes: Changes
  private let start: Time
  /// Each step begins a period. It lasts for the duration, unless the step is to wait.
  private var period: (start: Time, length: Time?)
  private var passesAtInstant: (time: Time, count: Int) = (0, 0)

  init(clock: VirtualClock, changes: Changes) {
    self.clock = clock
    self.changes = changes
    start = clock.now
    period = (clock.now, nil)
  }

  private var deadline: Time { period.start + (period.length ?? duration) }

  /// The last period has run to its end if it was a wait, or if anything is still waiting.
  func beginPeriod(lasting length: Time?) {
    if period.length != nil || clock.nextAlarm != nil { clock.advance(to: deadline) }
    period = (clock.now, length)
  }

  /// The result is false if the time is up, or if nothing is left that could change the picture.
  func runUntilChange() -> Bool {
    guard deadline > period.start else { return false }
    if passesAtInstant.time != clock.now { passesAtInstant.count = 0 }
    passesAtInstant.count += 1
    if passesAtInstant.count > Self.freePassCount { clock.advance(to: clock.now + Self.frame) }
    passesAtInstant.time = clock.now
    let shown = changes.count
    let began = clock.now
    while clock.now <= deadline {
      let isBusy = clock.runReadyWork(limit: Self.jobsPerFrame) == Self.jobsPerFrame
      guard let next = isBusy ? clock.now + Self.frame : clock.nextAlarm?.due else { break }
      let sharesFrame = clock.now > began && next < began + Self.frame
      guard isBusy || next <= deadline && (changes.count == shown || sharesFrame) else { break }
      clock.advance(to: next)
      if isBusy, changes.count != shown { break }
    }
    return changes.count != shown
  }

  func reportPendingWork(to log: DiagnosticLog, waitingTaskCount: Int) {
    let taken = "when the picture is taken, after \(seconds(deadline - start))"
    let remedy = "Use snapshotDuration(_:) to wait longer."
    for (_, name) in runningTasks.sorted(by: { $0.key < $1.key }) {
      log.add(name, "has a task that has not finished \(taken).")
    }
    if clock.hasReadyWork {
      log.add("A task or a queue", "still has work to do \(taken).")
    } else if let alarm = clock.nextAlarm {
      log.add(alarm.source, "is still waiting \(taken). It is next due at \(seconds(alarm.due - start)). \(remedy)")
    } else if waitingTaskCount > runningTasks.count {
      log.add("Task", "is still waiting for something other than the clock \(taken).")
    }
  }

  private func seconds(_ time: Time) -> String { (Double(time) / Double(VirtualClock.second)).brief + " s" }
}

extension View {
  /// Sets how long tasks and timers run before the picture is taken. This modifier is Tintype's own.
  ///
  /// The time is virtual, and costs none of the test's. It is 2 s unless set. With zero, no task starts.
  public func snapshotDuration(_ duration: Duration) -> some View {
    modified { context in
      context.host.timeline.duration = VirtualClock.time(seconds: duration / .seconds(1))
      return context.expand(self)
    }
  }
}
