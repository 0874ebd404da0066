import Foundation
import TintypeBase
import TintypeDiff
import TintypeStore

extension Report {
  /// A suite for each snapshot and a case for each variant, in the dialect that CI systems read.
  package var junit: String {
    func counts(_ results: [SnapshotResult], includingRun: Bool = false) -> String {
      let errors = results.count { $0.status == .error }
      let runErrors = includingRun && problem != nil ? 1 : 0
      let runCases = includingRun && runOutcome != nil ? 1 : 0
      return "tests=\"\(results.count + runCases)\" failures=\"\(results.count(where: \.isFailure) - errors)\" "
        + "errors=\"\(errors + runErrors)\" \(Self.time(of: results))"
    }
    var lines = [
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>",
      "<testsuites name=\"Tintype\" \(counts(results, includingRun: true))>",
    ]
    for (folder, results) in Dictionary(grouping: results, by: \.folder).sorted(by: { $0.key < $1.key }) {
      lines.append("  <testsuite name=\"\(Self.xml(folder.isEmpty ? "." : folder))\" \(counts(results))>")
      lines += results.map(Self.testCase) + ["  </testsuite>"]
    }
    if let runOutcome {
      lines.append("  <testsuite name=\"run\" \(counts([], includingRun: true))>")
      lines.append("    <testcase classname=\"run\" name=\"run\" \(Self.time(of: []))>\(runOutcome)</testcase>")
      lines.append("  </testsuite>")
    }
    return (lines + ["</testsuites>\n"]).joined(separator: "\n")
  }

  /// The element that says what befell the run as a whole.
  private var runOutcome: String? {
    problem.map { "<error message=\"\(Self.xml($0))\"/>" } ?? caveat.map { "<skipped message=\"\(Self.xml($0))\"/>" }
  }

  private static func time(of results: [SnapshotResult]) -> String {
    String(format: "time=\"%.3f\"", results.compactMap(\.seconds).reduce(0, +))
  }

  private static func testCase(_ result: SnapshotResult) -> String {
    let place = result.source.map { " file=\"\(xml($0.filePath))\" line=\"\($0.line)\"" } ?? ""
    let start =
      "    <testcase classname=\"\(xml(result.folder.replacing("/", with: ".")))\" name=\"\(xml(result.leaf))\"\(place)"
      + " \(time(of: [result]))"
    guard result.isFailure else {
      return result.status == .tolerated
        ? "\(start)><system-out>Tolerated: \(xml(result.summary))</system-out></testcase>" : "\(start)/>"
    }
    let causes = result.explanation?.causes.map(\.text) ?? []
    let details =
      causes + (result.explanation?.effects ?? []) + [result.summary] + TextDiff.excerpt(of: result.lines ?? [])
      + (result.findings ?? []).filter(\.isFailure).map { "\($0.headline). \($0.remedy)" }
    let tag = result.status == .error ? "error" : "failure"
    return "\(start)><\(tag) type=\"\(result.status.rawValue)\" message=\"\(xml(causes.first ?? result.summary))\">"
      + "\(details.map(xml).joined(separator: "\n"))</\(tag)></testcase>"
  }

  /// XML cannot hold most control characters even as references, so they are spelled out.
  private static func xml(_ text: String) -> String {
    let entities: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&apos;"]
    return Wording.printable(text).unicodeScalars.map { entities[$0] ?? String($0) }.joined()
  }
}
