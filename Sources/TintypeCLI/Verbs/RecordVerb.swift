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
  let options: [Option] = TestRun.options

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    var arguments = arguments
    var session = session
    try arguments.useInstallation(in: &session)
    let side = try SideBuild(arguments, in: session)
    try side?.buildMending()
    let report = try TestRun(mode: .all, arguments: arguments, isBuilt: side?.buildsAsTestsWould == true, in: session)
      .report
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
