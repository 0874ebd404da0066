import Foundation

/// What the output of XCTest and Swift Testing says about how far the tests got.
struct TestLog {
  private static let endings: [String] = ["passed", "failed", "skipped"]
  private static let mostErrorsShown: Int = 20

  private(set) var didStart: Bool = false
  private var didCrash: Bool = false
  /// XCTest cases and Swift Testing runs that have begun, less those that have ended.
  private var unfinished: Int = 0
  private var passed: Set<String> = []
  private var stopped: Set<String> = []

  var wasCutShort: Bool { didCrash || unfinished > 0 }

  /// The functions that passed. A name that two suites share counts only if it passed in both.
  var passedTests: [String] { passed.subtracting(stopped).sorted() }

  /// The errors in the output of a build or a test program, or else its end.
  static func errors(in log: String) -> String {
    let lines = log.replacing(#/\e\[[0-9;]*m/#, with: "").split(separator: "\n")
    var seen: Set<Substring> = []
    let errors = lines.filter { line in
      let isError =
        line.contains("error: ") && !line.contains("`- ") && !line.contains("|- ") || line.contains("recorded an issue")
      return isError && seen.insert(line).inserted
    }
    let shown = errors.isEmpty ? lines.suffix(mostErrorsShown) : errors.prefix(mostErrorsShown)
    let more = errors.count > shown.count ? ["and \(errors.count - shown.count) more"] : []
    return (shown.map(String.init) + more).joined(separator: "\n")
  }

  mutating func read(_ line: String) {
    if line.contains("xited with unexpected signal") || line.contains("*** Program crashed") { didCrash = true }
    if let start = line.range(of: "Test Case '"),
      let end = line.range(of: "' ", range: start.upperBound..<line.endIndex)
    {
      // Linux writes `Suite.testName`, and macOS `-[Module.Suite testName]`.
      let name = line[start.upperBound..<end.lowerBound].split { ". ]".contains($0) }.last ?? ""
      let event = line[end.upperBound...]
      if event.hasPrefix("started") {
        unfinished += 1
      } else if Self.endings.contains(where: event.hasPrefix) {
        unfinished -= 1
      }
      note(String(name), event: event)
    } else if line.contains(" Test run started.") {
      unfinished += 1
    } else if line.contains(" Test run with ") {
      unfinished -= 1
    } else if let start = line.range(of: " Test "),
      let end = line.range(of: ") ", range: start.upperBound..<line.endIndex)
    {
      let event = line[end.upperBound...].replacingOccurrences(
        of: "^with [0-9]+ test cases? ", with: "", options: .regularExpression)
      note(String(line[start.upperBound...].prefix { $0 != "(" }), event: event[...])
    } else if line.hasPrefix("["), line.contains("] Testing ") {
      didStart = true
    }
  }

  private mutating func note(_ name: String, event: Substring) {
    guard (["started"] + Self.endings).contains(where: event.hasPrefix) else { return }
    didStart = true
    // A known issue may have been a requirement, which leaves the rest of its block unrun.
    if event.hasPrefix("passed"), !event.contains("known issue") {
      passed.insert(name)
    } else if !event.hasPrefix("started") {
      stopped.insert(name)
    }
  }
}
