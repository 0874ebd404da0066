import TintypeBase
import TintypeDiff
import TintypeStore

struct PruneVerb: Verb {
  let name: String = "prune"
  let summary: String = "List the snapshots that no test uses, and delete them on request."
  let discussion: String = """
    Needs a complete run: `tintype verify` or `tintype record` without a filter, or the merge of all their shards.
    The snapshots of a test that is still in source, but was skipped or stopped early, are kept.
    """
  let options: [Option] = [Option("--delete", nil, "Delete the orphans."), .from, .snapshots]

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    let settings = try session.settings(arguments)
    let pruning = try Pruning(
      run: RunFolder(settings.output), snapshots: settings.snapshots, sources: session.packageRoot())
    for path in pruning.orphans { session.say(session.shown("\(settings.snapshots)/\(path)")) }
    if !pruning.doubtful.isEmpty {
      let folders = Set(pruning.doubtful.map { $0.split(separator: "/").dropLast().joined(separator: "/") }).sorted()
      let heading =
        "Kept \(Wording.count(pruning.doubtful.count, "unused file")), whose tests are not known to have finished:"
      session.warn(([heading] + folders).joined(separator: "\n  "))
    }
    let orphans = Wording.count(pruning.orphans.count, "orphan")
    if arguments.has("--delete") {
      try pruning.delete()
      session.say("Deleted \(orphans).", style: .bold)
    } else {
      session.say(
        pruning.orphans.isEmpty
          ? "No orphans." : "\(orphans). To delete them: \(settings.command("prune", "--delete"))", style: .bold
      )
    }
    return .same
  }
}
