import Foundation

/// Runs one assertion's jobs on a few threads. The caller takes jobs too, so few ever wait and memory stays flat.
///
/// These are threads of its own: tests may be blocking every thread of the shared pools.
final class JobThreads: @unchecked Sendable {
  /// Each thread holds whole pictures, and past this many the main actor's layout cannot keep them fed.
  static let limit: Int = min(8, ProcessInfo.processInfo.activeProcessorCount)

  private let threadCount: Int
  private let condition: NSCondition = NSCondition()
  /// Guarded by `condition`, as are the two below.
  private var jobs: [@Sendable () -> Void] = []
  private var runningCount: Int = 0
  private var isFinishing: Bool = false

  init(jobCount: Int, limit: Int = JobThreads.limit) {
    threadCount = max(0, min(jobCount, limit) - 1)
    for _ in 0..<threadCount {
      let thread = Thread { [self] in while runNext(waiting: true) {} }
      thread.stackSize = 8 << 20
      thread.start()
    }
  }

  func add(_ job: @escaping @Sendable () -> Void) {
    let isFull = condition.withLock {
      jobs.append(job)
      condition.broadcast()
      return jobs.count > 2 * threadCount
    }
    if isFull { runNext(waiting: false) }
  }

  /// Returns once every job has run.
  func finish() {
    condition.withLock {
      isFinishing = true
      condition.broadcast()
    }
    while runNext(waiting: false) {}
    condition.withLock { while runningCount > 0 { condition.wait() } }
  }

  @discardableResult
  private func runNext(waiting: Bool) -> Bool {
    let next: (@Sendable () -> Void)? = condition.withLock {
      while waiting, jobs.isEmpty, !isFinishing { condition.wait() }
      guard !jobs.isEmpty else { return nil }
      runningCount += 1
      return jobs.removeFirst()
    }
    guard let next else { return false }
    next()
    condition.withLock {
      runningCount -= 1
      condition.broadcast()
    }
    return true
  }
}
