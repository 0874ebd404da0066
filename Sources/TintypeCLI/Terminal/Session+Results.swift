import TintypeBase
import TintypeDiff
import TintypeReport
import TintypeStore

extension Session {
  /// With its heading and its details, a cause then takes at most 40 lines.
  private static let mostListed: Int = 20
  private static let mostPlaces: Int = 5

  /// Prints a run's failures by cause, then its verdict.
  func summarize(_ report: Report, limit: Int = 5) {
    for group in report.groups {
      say(group.title, style: .bold)
      for line in sourceLines(of: group) { say(line) }
      for line in group.details + ["\(group.extent):"] { say("  \(line)") }
      // Each error has a cause of its own, and each addition or removal is a snapshot of its own.
      let isAddedOrRemoved = [.missing, .removed].contains(group.results[0].status) && report.run.hasLedger == true
      let all = isAddedOrRemoved ? group.firstOfEachSnapshot : group.distinctResults
      let shown = all.prefix(group.results[0].status == .changed ? limit : Self.mostListed)
      for (result, others) in shown { say("    " + Wording.printable("\(result.path)\(others): \(result.summary)")) }
      if shown.count < all.count { say("    and \(all.count - shown.count) more") }
      say()
    }
    for audit in report.failures where audit.kind == .audit {
      say("\(audit.folder): \(audit.summary)", style: .bold)
      for finding in audit.findings ?? [] where finding.isFailure { say("  \(finding.headline)") }
      say()
    }
    for result in report.results.filter({ $0.status == .tolerated }).prefix(limit) {
      say(Wording.printable("Within tolerance: \(result.path): \(result.summary)"))
    }
    if let problem = report.problem { say(problem, style: .bad) }
    if let caveat = report.caveat { say(caveat, style: .bold) }
    let isAllPassed = report.count(.passed) == report.results.count
    let ending = isAllPassed ? "." : " (\(report.tally))."
    say(report.verdict + ending, style: report.status == .same ? .good : .bad)
  }

  /// Prints the commonest diagnostics, each with the number of snapshots that have it. Doubtful cuts come first.
  func summarizeDiagnostics(of report: Report) {
    var snapshots: [String: Set<String>] = [:]
    for result in report.results {
      for diagnostic in result.diagnostics ?? [] {
        snapshots[diagnostic, default: []].insert(result.preview?.name ?? result.folder)
      }
    }
    guard !snapshots.isEmpty else { return }
    func rank(_ text: String) -> (Int, Int, String) {
      (text.hasSuffix("the real screen.") ? 0 : 1, -snapshots[text, default: []].count, text)
    }
    let shown = snapshots.keys.sorted { rank($0) < rank($1) }.prefix(2 * Self.mostPlaces)
    say("\(Wording.count(snapshots.count, "diagnostic")):", style: .bold)
    for text in shown {
      let names = snapshots[text, default: []].sorted()
      let others = names.count > 1 ? " and \(names.count - 1) more" : ""
      say(Wording.printable("  \(names[0])\(others): \(text)"))
    }
    if shown.count < snapshots.count { say("  and \(snapshots.count - shown.count) more, in the report.") }
    say()
  }

  /// The app's own view and the previews that show it, in the form that editors link. GitHub has a form of its own.
  private func sourceLines(of group: CauseGroup) -> [String] {
    var seen: Set<SnapshotResult.Place> = []
    let views = group.results.compactMap(\.view).filter { seen.insert($0).inserted }.prefix(1)
    let previews = group.results.compactMap(\.preview).filter { seen.insert($0).inserted }
    let isChange = group.results[0].status == .changed
    var lines = views.map { "\(link(to: $0)): error: \($0.name) changed: \(group.title)" }
    lines += previews.prefix(isChange ? Self.mostPlaces : 0).filter { $0.file != nil }.map {
      "\(link(to: $0)): \(views.isEmpty ? "error" : "note"): It shows in the preview \"\($0.name)\"."
    }
    if isChange, environment["GITHUB_ACTIONS"] == "true", let place = views.first ?? previews.first,
      let file = place.file
    {
      let path = file.trimmingPrefix(environment["GITHUB_WORKSPACE", default: directory] + "/")
      let escaped = path.replacing("%", with: "%25").replacing(",", with: "%2C").replacing(":", with: "%3A")
      lines.append("::error file=\(escaped),line=\(place.line ?? 1)::\(group.title.replacing("%", with: "%25"))")
    }
    return lines.map { Wording.printable($0) }
  }

  private func link(to place: SnapshotResult.Place) -> String { "\(shown(place.file ?? "")):\(place.line ?? 1):1" }
}
