import TintypeBase
import TintypeDiff
import TintypeStore

struct ReviewVerb: Verb {
  private enum Answer { case accept, acceptGroup, reject, rejectGroup, skip, quit }

  let name: String = "review"
  let summary: String = "Step through the last run's changes, and accept or reject each."
  let discussion: String = """
    Type a letter, then Return: a accepts, r rejects, s skips, o opens the diff and q quits. A and R answer for the
    rest of the changes with the same cause. The exit status is 1 while any change is left unaccepted.
    A package plugin has no terminal, so run this as `swift run tintype review`.
    """
  let options: [Option] = [.from, .snapshots]

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    let approval = try session.approval(arguments)
    let folder = RunFolder(try session.settings(arguments).output)
    let waiting = Set(approval.changes.filter { !approval.isApproved($0) && !approval.isRejected($0) }.map(\.path))
    var shown = 0
    var accepted = 0
    var rejected = 0
    var refused = 0
    groups: for group in CauseGroup.groups(of: try folder.results()) {
      var standing: Answer?
      for change in group.results where waiting.contains(change.path) {
        shown += 1
        if standing == nil { describe(change, in: group, place: "[\(shown)/\(waiting.count)]", folder, session) }
        let answer = try standing ?? ask(about: change, in: folder, session, isFirst: shown == 1)
        if answer == .quit { break groups }
        if answer == .acceptGroup || answer == .rejectGroup { standing = answer }
        do {
          if answer == .accept || answer == .acceptGroup {
            _ = try approval.approve(change)
            accepted += 1
          } else if answer != .skip {
            try approval.reject(change)
            rejected += 1
          }
        } catch {
          session.report(error)
          refused += 1
        }
      }
    }
    let left = waiting.count - accepted - rejected
    session.say(waiting.isEmpty ? "Nothing to review." : "\n\(accepted) accepted, \(rejected) rejected, \(left) left.")
    guard refused == 0 else { return .trouble }
    return approval.changes.allSatisfy(approval.isApproved) ? .same : .drift
  }

  private func describe(
    _ change: SnapshotResult, in group: CauseGroup, place: String, _ folder: RunFolder, _ session: Session
  ) {
    session.say("\n\(place) \(Wording.printable(change.name))", style: .bold)
    let reasons = change.explanation.map { $0.causes.map(\.text) + $0.effects } ?? [group.title]
    let text = change.status == .changed ? TextDiff.excerpt(of: change.lines ?? []) : []
    let lines =
      reasons + [change.summary] + text + ["This cause: \(group.extent)", session.shown(file(of: change, in: folder))]
    for line in lines { session.say("  \(Wording.printable(line))") }
  }

  private func file(of change: SnapshotResult, in folder: RunFolder) -> String {
    folder[change.path(of: change.difference == nil ? .actual : .diff)]
  }

  private func ask(about change: SnapshotResult, in folder: RunFolder, _ session: Session, isFirst: Bool) throws
    -> Answer
  {
    while true {
      session.output("[a]ccept, [r]eject, [s]kip, [o]pen, [q]uit; A or R for all with this cause: ")
      guard let typed = session.input()?.filter({ !$0.isWhitespace }) else {
        guard isFirst else { return .quit }
        session.say()
        throw StoreError(
          "There is no terminal to ask. Run `swift run tintype review`, or use `tintype approve` in scripts.")
      }
      switch typed.count == 1 && "AR".contains(typed) ? typed : typed.lowercased() {
      case "a", "accept": return .accept
      case "r", "reject": return .reject
      case "s", "skip": return .skip
      case "q", "quit": return .quit
      case "A": return .acceptGroup
      case "R": return .rejectGroup
      case "o", "open": session.open(file(of: change, in: folder))
      default: continue
      }
    }
  }
}
