import TintypeBase
import TintypeDiff
import TintypeReport
import TintypeStore

extension Session {
  /// Prints a run's failures by cause, then its verdict.
  func summarize(_ report: Report, limit: Int = 5) {
    for group in report.groups {
      say(group.title, style: .bold)
      for line in group.details + ["\(group.extent):"] { say("  \(line)") }
      // Each error has a cause of its own, so none is left out.
      let all = group.distinctResults
      let shown = group.results[0].status == .error ? all[...] : all.prefix(limit)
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
    say(report.verdict + (isAllPassed ? "." : " (\(report.tally))."), style: report.status == .same ? .good : .bad)
  }
}
