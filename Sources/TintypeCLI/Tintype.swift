import Foundation
import TintypeBase
import TintypeDiff

/// The `tintype` command: finds the verb, parses its arguments, and turns what it throws into exit status 2.
@main
enum Tintype {
  /// In the order that help lists them.
  static var verbs: [any Verb] {
    [
      VerifyVerb(), RecordVerb(), ListVerb(), RenderVerb(), WatchVerb(), ReportVerb(), ReviewVerb(), ApproveVerb(),
      PruneVerb(), MergeVerb(), CompareVerb(),
      InitVerb(), FontsVerb(), DoctorVerb(),
    ]
  }

  static func main() {
    // First, since only threads that start later take up its network.
    Loopback.provideIfSealed()
    Interrupts.watch()
    exit(run(Array(CommandLine.arguments.dropFirst()), in: .process).rawValue)
  }

  static func run(_ words: [String], in session: Session) -> ExitStatus {
    do {
      guard let first = words.first else {
        session.warn(Help.overview(of: verbs))
        return .trouble
      }
      if ["help", "--help", "-h"].contains(first) {
        session.say(
          try words.dropFirst().first.map { Help.page(for: try Self.verb(named: $0)) } ?? Help.overview(of: verbs))
        return .same
      }
      let verb = try Self.verb(named: first)
      if words.prefix(while: { $0 != "--" }).contains(where: { $0 == "--help" || $0 == "-h" }) {
        session.say(Help.page(for: verb))
        return .same
      }
      return try verb.run(Arguments(Array(words.dropFirst()), for: verb), in: session)
    } catch {
      session.report(error)
      return .trouble
    }
  }

  private static func verb(named name: String) throws -> any Verb {
    if let verb = verbs.first(where: { $0.name == name }) { return verb }
    let synonyms = ["diff": "compare", "accept": "approve", "test": "verify", "update": "record", "clean": "prune"]
    let guess = synonyms[name] ?? Wording.nearest(to: name, among: verbs.map(\.name))
    throw UsageError("There is no command \"\(name)\".\(guess.map { " Did you mean \($0)?" } ?? "")", verb: nil)
  }
}
