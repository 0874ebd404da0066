struct VerifyVerb: Verb {
  let name: String = "verify"
  let summary: String = "Run the package's tests against the stored snapshots."
  let discussion: String = """
    Records nothing, and writes the report. An unfiltered run that reaches its end is complete, which prune needs.

      tintype verify --filter SignUpTests
      tintype verify --shard 2/4 -- --parallel
    """
  let options: [Option] = TestRun.options

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    var arguments = arguments
    var session = session
    try arguments.useInstallation(in: &session)
    let side = try SideBuild(arguments, in: session)
    try side?.buildAsMended()
    let run = try TestRun(mode: .never, arguments: arguments, isBuilt: side?.buildsAsTestsWould == true, in: session)
    session.summarize(run.report)
    session.say("Report: \(session.shown(run.folder["index.html"]))")
    if run.report.results.contains(where: \.isApprovable) {
      let settings = try session.settings(arguments)
      session.say("To step through the changes: \(settings.command("review"))")
      session.say("To accept them all: \(settings.command("approve", "--all"))")
    }
    return run.report.status
  }
}
