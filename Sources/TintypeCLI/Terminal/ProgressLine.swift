import TintypeBase
import TintypeScene

/// A count of work done, on standard error: one line that rewrites itself on a terminal, and an occasional one in a log.
final class ProgressLine: Sendable {
  private let label: String
  private let total: Int
  private let session: Session
  private let state: Locked<(done: Int, lastShown: ContinuousClock.Instant)> = Locked((0, .now))

  init(_ label: String, total: Int, in session: Session) {
    self.label = label
    self.total = total
    self.session = session
  }

  func advance() {
    state.withLock { state in
      state.done += 1
      let done = state.done
      if done == total, session.isErrorTerminal { return session.errors("\r\u{1B}[K") }
      guard .now - state.lastShown > (session.isErrorTerminal ? .milliseconds(100) : .seconds(10)) else { return }
      state.lastShown = .now
      session.errors(session.isErrorTerminal ? "\r\(label) \(done) of \(total)" : "\(label) \(done) of \(total)\n")
    }
  }
}
