import Foundation
import TintypeBase
import TintypeDiff
import TintypeStore

extension Report {
  /// A summary for a pull request. Long lists are cut, to stay well within the size of a comment.
  package var markdown: String {
    var lines = ["## Snapshots: \(verdict)", "", tally.isEmpty ? "Nothing ran." : "\(tally)."]
    for notice in [problem, caveat].compactMap({ $0 }) { lines += ["", "**\(Self.escaped(notice, limit: 1000))**"] }
    for group in groups.prefix(12) {
      lines += ["", "### \(Self.escaped(group.title))", ""] + group.details.map { "- \(Self.escaped($0))" }
      lines += (group.details.isEmpty ? [] : [""]) + ["\(Self.escaped(group.extent)):", ""]
      lines += Self.table(["Snapshot", "Change"], group.results.map { [$0.name, $0.summary] }, limit: 6)
    }
    if groups.count > 12 { lines += ["", "And \(Wording.count(groups.count - 12, "more cause"))."] }

    let findings = results.flatMap { result in (result.findings ?? []).map { (result.folder, $0) } }
    if !findings.isEmpty {
      let rows = (findings.filter(\.1.isFailure) + findings.filter { !$0.1.isFailure }).map { folder, finding in
        [
          folder, finding.rule, finding.view, finding.measured,
          finding.waiver.map { "waived: \($0)" } ?? "\(finding.severity)",
        ]
      }
      lines +=
        ["", "### Accessibility", ""] + Self.table(["Test", "Rule", "View", "Measured", "Severity"], rows, limit: 15)
    }
    let tolerated = results.filter { $0.status == .tolerated }.map { [$0.name, $0.summary] }
    if !tolerated.isEmpty {
      lines += ["", "### Within tolerance", ""] + Self.table(["Snapshot", "Change"], tolerated, limit: 6)
    }
    if results.contains(where: \.isApprovable) {
      lines += ["", "Download the run's folder and open `index.html`. To accept every change:", ""]
      lines += ["```sh", "swift run tintype approve --all --from FOLDER", "```"]
    }
    return lines.joined(separator: "\n") + "\n"
  }

  private static func table(_ headings: [String], _ rows: [[String]], limit: Int) -> [String] {
    let cells = [headings, headings.map { _ in "---" }] + rows.prefix(limit).map { $0.map { escaped($0) } }
    return cells.map { "| \($0.joined(separator: " | ")) |" }
      + (rows.count > limit ? ["", "And \(rows.count - limit) more."] : [])
  }

  private static func escaped(_ text: String, limit: Int = 240) -> String {
    let entities: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;"]
    let shown = Wording.printable(text).unicodeScalars
    let marked = shown.prefix(limit).map {
      entities[$0] ?? ("\\`*_[]|~#$".unicodeScalars.contains($0) ? "\\\($0)" : String($0))
    }
    return unlinked(marked.joined()) + (shown.count > limit ? "…" : "")
  }

  /// Hosts find mentions, issue numbers, addresses and emoji after escapes are read. A word joiner breaks each, unseen.
  private static func unlinked(_ text: String) -> String {
    let starts = #"@|(#|!|GH-)(?=\d+\b)|:(?=//|[\w+\\-]+:)|\bwww(?=\.)"#
    return text.replacingOccurrences(of: starts, with: "$0&#8288;", options: [.regularExpression, .caseInsensitive])
  }
}
