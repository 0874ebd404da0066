import TintypeBase
import TintypeDiff
import TintypeStore

struct DoctorVerb: Verb {
  let name: String = "doctor"
  let summary: String = "List what a side package cannot compile, by file, and propose exclusions."
  let usage: String = "[DIR] [options]"
  let discussion: String = """
    Run it in a package that `tintype init` wrote. It builds again and again, leaving out the files with errors, until
    the rest builds. It exits with 0 if nothing need be left out, and with 1 if something must.
    """
  let options: [Option] = [
    Option("--apply", nil, "Add the exclusions to sources.txt."),
    Option("--", "ARGUMENTS", "Pass the rest to `swift build`."),
  ]
  let operands: ClosedRange<Int> = 0...1

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    let list = try SourceList(in: Files.resolved(arguments.operands.first.map(session.path) ?? session.packageRoot()))
    var arguments = arguments
    var session = session
    try arguments.useInstallation(in: &session, root: list.root)
    let diagnosis = try Diagnosis(of: list) { excluded in
      session.warn(excluded.isEmpty ? "Building..." : "Building without \(Wording.count(excluded.count, "file"))...")
      return try session.capture(
        ["swift", "build"] + arguments.values("--"), in: list.root,
        variables: [SourceList.trialVariable: excluded.joined(separator: "\n")])
    }
    try describe(diagnosis.faults.filter { !$0.isConsequence }, as: "Not supported", among: list, in: session)
    try describe(
      diagnosis.faults.filter(\.isConsequence), as: "Failing once those are left out", among: list, in: session)
    if let remainder = diagnosis.remainder {
      throw StoreError("The build still fails, and leaving files out has not mended it:\n\(remainder)")
    }
    guard !diagnosis.faults.isEmpty else {
      session.say("Everything compiles.", style: .good)
      return .same
    }
    let count = Wording.count(diagnosis.faults.count, "file")
    if arguments.has("--apply") {
      try Files.write(Array(diagnosis.amending(list).utf8), to: list.path)
      session.say("Excluded \(count) in \(session.shown(list.path)). The rest compiles.", style: .good)
      return .same
    }
    session.say(
      "The rest compiles without \(count). Add these to \(SourceList.fileName), or pass --apply:", style: .bold)
    for module in list.modules {
      let files = diagnosis.faults.filter { $0.module.name == module.name }.map(\.file).sorted()
      if !files.isEmpty { session.say((["module \(module.name)"] + files).joined(separator: "\n  exclude ")) }
    }
    if diagnosis.faults.contains(where: \.isConsequence) {
      session.say("To keep the files that fail only without another, replace that one instead of excluding it.")
    }
    return .drift
  }

  private func describe(_ faults: [Diagnosis.Fault], as heading: String, among list: SourceList, in session: Session)
    throws
  {
    guard !faults.isEmpty else { return }
    session.say("\(heading):", style: .bold)
    for fault in faults {
      session.say(session.shown(fault.module.original(of: fault.file)))
      let missing = try fault.module.imports(of: fault.file).subtracting(list.modules.map(\.name)).sorted()
      if !missing.isEmpty {
        session.say("  imports \(Wording.list(missing)), which \(SourceList.fileName) does not list")
      }
      for (message, lines) in fault.errors {
        session.say("  line \(lines[0]): \(message)\(lines.count > 1 ? " (and \(lines.count - 1) more)" : "")")
      }
    }
    session.say()
  }
}
