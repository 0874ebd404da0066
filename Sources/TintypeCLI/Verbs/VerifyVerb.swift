struct VerifyVerb: Verb {
  let name: String = "verify"
  let summary: String = "Run the package's tests against the stored snapshots."
  let discussion: String = """
    Records nothing, and writes the report. An unfiltered run that reaches its end is complete, which prune needs.

      tintype verify --filter SignUpTests
      tintype verify --against origin/main
      tintype verify --shard 2/4 -- --parallel
    """
  let options: [Option] =
    [Option("--against", "REVISION", "Compare with what a Git revision draws, not with stored snapshots.")]
    + TestRun.options

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    let base = try arguments["--against"].map { try BaseRevision($0, arguments: arguments, in: session) }
    if base != nil, arguments.has("--snapshots") {
      throw arguments.error("--against compares with no snapshot folder.")
    }
    try base?.draw(arguments: arguments, in: session)
    let run = try TestRun.verifying(arguments, in: session, against: base)
    session.summarizeDiagnostics(of: run.report)
    session.summarize(run.report)
    session.say("Report: \(session.shown(run.folder["index.html"]))")
    if base == nil, run.report.results.contains(where: \.isApprovable) {
      let settings = try session.settings(arguments)
      session.say("To step through the changes: \(settings.command("review"))")
      session.say("To accept them all: \(settings.command("approve", "--all"))")
    }
    return run.report.status
  }
}
