import TintypeBase
import TintypeDiff

struct RecordVerb: Verb {
  let name: String = "record"
  let summary: String = "Run the package's tests, and store what they draw."
  let discussion: String = """
    Writes the references that are missing or whose pixels differ, and leaves the others untouched. In a package
    that `tintype init` wrote, it first cuts what Linux cannot compile, and lists the cuts in mends.txt.

      tintype record --filter SignUpTests
    """
  let options: [Option] =
    [Option("--refresh", nil, "Also rewrite references that are right, but that must be painted to be checked.")]
    + TestRun.options

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    let report = try TestRun.recording(arguments, in: session).report
    session.summarizeDiagnostics(of: report)
    if report.status != .same || report.caveat != nil { session.summarize(report) }
    let added = report.count(.recorded)
    let updated = report.count(.updated)
    let unchanged = report.results.count { $0.status == .passed && $0.kind != .audit }
    session.say(
      "Recorded \(Wording.count(added + updated, "snapshot")): \(added) new, \(updated) changed. \(unchanged) unchanged.",
      style: .bold)
    return report.status
  }
}
