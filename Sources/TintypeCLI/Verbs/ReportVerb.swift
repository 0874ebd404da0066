import TintypeReport
import TintypeStore

struct ReportVerb: Verb {
  let name: String = "report"
  let summary: String = "Write the last run's report."
  let discussion: String = """
    Writes index.html, junit.xml, results.json, summary.md and contact-sheet.png into the run's folder, which then
    opens offline on any machine. The exit status is 0 once they are written, whatever the run found.
    """
  let options: [Option] = [.from, .snapshots, Option("--open", nil, "Show the page in a browser.")]

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    let settings = try session.settings(arguments)
    let folder = RunFolder(settings.output)
    let results = try folder.results()
    let located = (try? session.packageRoot()).map { AppSources.locating(results, in: $0) } ?? results
    let report = Report(run: try folder.auditedInfo(), results: located, program: settings.program)
    try report.write(to: folder, snapshots: settings.snapshots)
    session.summarize(report)
    session.say("Report: \(session.shown(folder["index.html"]))")
    if arguments.has("--open") { session.open(folder["index.html"]) }
    return .same
  }
}
