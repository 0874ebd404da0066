import Foundation

/// What is known about a run as a whole.
package struct RunInfo: Equatable, Sendable, Codable {
  /// How the tests ended, which only the command that ran them can know.
  package struct Ending: Equatable, Sendable, Codable {
    /// What a command notes as it starts, so that a kill cannot leave what looks like a whole run.
    package static let unfinished: Ending = Ending(
      wasFiltered: false, wasCutShort: true, didTestsFail: false, passedTests: [])

    package var wasFiltered: Bool
    /// Whether a test process died, or never started.
    package var wasCutShort: Bool
    package var didTestsFail: Bool
    /// The test functions that are known to have run to their end.
    package var passedTests: [String]
    /// The tests that cancelled themselves, or one of their cases.
    package var cancelledTests: [String]?

    package init(wasFiltered: Bool, wasCutShort: Bool, didTestsFail: Bool, passedTests: [String]) {
      self.wasFiltered = wasFiltered
      self.wasCutShort = wasCutShort
      self.didTestsFail = didTestsFail
      self.passedTests = passedTests
    }
  }

  static let currentFormat: Int = 1

  package var format: Int = RunInfo.currentFormat
  package var id: String
  /// In seconds since 1970.
  package var started: Double
  package var shard: Shard?
  package var ending: Ending?
  /// Nil in the runs of versions that kept none.
  package var hasLedger: Bool? = true
  /// What a crash or a missing file has cost it, in sentences.
  package var losses: [String]?

  package init(id: String, shard: Shard? = nil, started: Double = Date().timeIntervalSince1970) {
    self.id = id
    self.shard = shard
    self.started = started
  }

  /// Why the run may have left out snapshots that are in use, or nil when it is complete.
  package var gap: String? {
    if let shard, shard.count > 1 { return "it is only shard \(shard)" }
    if wasCutShort { return ending?.wasCutShort == true ? "a test process ended early" : "part of it is lost" }
    guard let ending else { return "it was not finished by `tintype verify` or `tintype record`" }
    if let cancelled = ending.cancelledTests?.first { return "\(cancelled) was cancelled" }
    return ending.wasFiltered ? "it was filtered" : nil
  }

  package var wasCutShort: Bool { ending?.wasCutShort == true || losses != nil }
}
