import TintypeBase
import TintypeDiff

struct ApproveVerb: Verb {
  let name: String = "approve"
  let summary: String = "Accept changes from the last run as the new references."
  let usage: String = "NAME... | --all | --list [options]"
  let discussion: String = """
    A name is a variant's path, or whole parts of one: a module, a file, a test or a variant. No test is run: the
    reference becomes the very file that was reviewed. A change is refused if its reference has changed since.

      tintype approve KitTests/SignUpTests/testForm/iPhone16.large.dark
      tintype approve testForm --from ~/Downloads/tintype-report
    """
  let options: [Option] = [
    Option("--all", nil, "Accept every change but those rejected in review."),
    Option("--list", nil, "Print the names of the changes, and accept none."), .from, .snapshots,
  ]
  let operands: ClosedRange<Int> = 0...Int.max

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    let isAll = arguments.has("--all")
    guard arguments.has("--list") || isAll == arguments.operands.isEmpty else {
      throw arguments.error("Name the changes to approve, or pass --all, but not both.")
    }
    let approval = try session.approval(arguments)
    var seen: Set<String> = []
    let named = try arguments.operands.flatMap(approval.changes(named:)).filter { seen.insert($0.path).inserted }
    let chosen = named.isEmpty ? approval.changes.filter { !approval.isRejected($0) } : named
    if arguments.has("--list") {
      for change in chosen where !approval.isApproved(change) { session.say(Wording.printable(change.name)) }
      return .same
    }

    var approved = 0
    var refused = 0
    for change in chosen {
      do {
        let isNew = try approval.approve(change) == .approved
        session.say("\(isNew ? "Approved" : "Already approved") \(change.name)")
        approved += isNew ? 1 : 0
      } catch {
        session.report(error)
        refused += 1
      }
    }
    let rejected = isAll ? approval.changes.count - chosen.count : 0
    let notes = [(refused, "refused"), (rejected, "left out, as rejected in review")].filter { $0.0 > 0 }
    session.say(
      "Approved \(Wording.count(approved, "change"))\(notes.map { "; \($0) \($1)" }.joined()).",
      style: refused > 0 ? .bad : .good)
    return refused > 0 ? .trouble : .same
  }
}
