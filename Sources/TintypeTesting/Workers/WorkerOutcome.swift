import Foundation
import TintypeBase
import TintypeDiff
import TintypeStore

/// All that is known about a worker that has ended.
struct WorkerOutcome: Sendable {
  enum Ending: Equatable, Sendable {
    case exit(Int32)
    case signal(Int32)
    case timeout(seconds: Double)
  }

  /// What the Swift runtime prints as it stops a program.
  private struct Trap {
    static let kinds: [String] = ["Fatal error", "Precondition failed", "Assertion failed"]

    /// `Module/File.swift:12`, or a whole path, or nothing.
    var place: String
    var message: String

    init?(line: Substring) {
      let ranges = Self.kinds.compactMap { line.range(of: $0) }
      guard let start = ranges.map(\.lowerBound).min() else { return nil }
      place = String(line[..<start].dropLast(": ".count))
      message = String(line[start...])
    }
  }

  var events: [WorkerEvent]
  var ending: Ending
  var output: String
  var backtrace: Backtrace?

  /// Nil unless the worker did its whole job.
  var results: [SnapshotResult]? { if case .finished(let results) = events.last { results } else { nil } }

  var didArrive: Bool { !events.isEmpty }

  /// What the previews themselves printed.
  var printed: String { didArrive ? output.components(separatedBy: WorkerJob.outputMark).last ?? "" : "" }

  /// Whether it crashed without naming a place in the user's own code.
  var needsBacktrace: Bool {
    guard didArrive, case .signal(let number) = ending, number != SIGKILL else { return false }
    return trap.map { !Backtrace.isUsers($0.place) } ?? true
  }

  /// Why it did not finish, as the rest of a sentence about a preview.
  var failure: String {
    guard didArrive else {
      return "could not be reached: its test is run again for each preview, and this time \(cause(in: nil)) "
        + "The test must come to this call by itself, whichever tests ran before it."
    }
    guard case .drawing(let variant) = events.last else { return cause(in: nil) }
    return cause(in: variant)
  }

  private var trap: Trap? {
    (didArrive ? printed : output).split(separator: "\n").reversed().lazy.compactMap(Trap.init).first
  }

  private func cause(in variant: String?) -> String {
    let during = variant.map { " in \($0)" } ?? ""
    switch ending {
    case .timeout(let seconds):
      return "took more than \(Wording.number(seconds)) s\(during), and may loop for ever. "
        + "To allow it longer, set \(WorkerLauncher.limitVariable) to a number of seconds."
    case .exit(let status):
      return "ended the process\(during), with status \(status).\(trap.map { " \($0.message)" } ?? "")"
    case .signal(let number):
      let place = backtrace?.usersPlace ?? trap?.place ?? ""
      let message = trap?.message ?? backtrace?.runtimeFailure ?? String(cString: strsignal(number))
      return "trapped\(during)\(place.isEmpty ? "" : " at \(place)"): \(message)"
    }
  }
}
