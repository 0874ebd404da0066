import Foundation
import TintypeBase
import TintypeDiff
import TintypeImage
import TintypeReport
import TintypeStore

struct CompareVerb: Verb {
  private struct Verdict: Encodable {
    var matches: Bool
    var difference: Difference?
    var explanation: Explanation?

    private enum CodingKeys: CodingKey { case matches, explanation }

    func encode(to encoder: any Encoder) throws {
      try difference?.encode(to: encoder)
      var container = encoder.container(keyedBy: CodingKeys.self)
      try container.encode(matches, forKey: .matches)
      try container.encodeIfPresent(explanation, forKey: .explanation)
    }
  }

  let name: String = "compare"
  let summary: String = "Compare two PNG files, or two folders of them, from any tool."
  let usage: String = "OLD NEW [options]"
  let discussion: String = """
    Compares pixels, after converting both sides to sRGB, and exactly unless a tolerance is given. In folders, added
    and removed files count as drift. A run written with --output can be approved into the old folder.

      tintype compare old.png new.png --diff diff.png
      tintype compare references latest --threshold 0.1 --ignore-antialiasing --output report
      tintype approve --all --from report --snapshots references
    """
  let options: [Option] =
    [
      Option("--diff", "FILE", "Write the diff picture of two files."),
      Option("--output", "DIR", "Write the diffs and the report into a folder."),
      Option("--json", nil, "Print the result as JSON."),
    ] + Tolerance.options
  let operands: ClosedRange<Int> = 2...2

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    let tolerance = try Tolerance(arguments)
    let old = session.path(arguments.operands[0])
    let new = session.path(arguments.operands[1])
    if let absent = [old, new].first(where: { !Files.exists($0) }) {
      throw StoreError("Cannot read \(absent): there is no such file or folder. Check the path.")
    }
    guard Files.isFolder(old) == Files.isFolder(new) else {
      throw arguments.error("One of \(old) and \(new) is a folder. Give two files or two folders.")
    }
    let output = arguments["--output"].map { RunFolder(session.path($0)) }
    if let output, [old, new].contains(where: output.wouldClear) {
      throw arguments.error("Writing to \(output.path) would clear away what is being compared. Choose another folder.")
    }
    guard Files.isFolder(old) else { return try compareFiles(old, new, tolerance, output, arguments, session) }
    guard !arguments.has("--diff") else { throw arguments.error("--diff is for two files. For folders, use --output.") }

    let folders = try FolderPair(old: old, new: new, leavingOut: output)
    let run = RunInfo(id: UUID().uuidString)
    try output?.join(run)
    let results = folders.compare(tolerance: tolerance, output: output, in: session)
    let report = Report(run: run, results: results)
    if let output { try publish(report, to: output, gallery: new) }
    if arguments.has("--json") {
      session.output(String(decoding: try report.json(), as: UTF8.self))
    } else {
      session.summarize(report, limit: .max)
      if let output { session.say("Report: \(session.shown(output["index.html"]))") }
    }
    if report.count(.error) > 0 {
      session.warn("error: \(Wording.count(report.count(.error), "file")) could not be compared.")
    }
    return report.status
  }

  private func compareFiles(
    _ old: String, _ new: String, _ tolerance: Tolerance, _ output: RunFolder?, _ arguments: Arguments,
    _ session: Session
  ) throws -> ExitStatus {
    let diff = arguments["--diff"].map(session.path)
    if let diff, [old, new].map(Files.resolved).contains(Files.resolved(diff)) {
      throw arguments.error("--diff would overwrite \(diff), which is being compared.")
    }
    let run = RunInfo(id: UUID().uuidString)
    let pair = try FilePair(old: old, new: new, tolerance: tolerance)
    let leaf = (old.split(separator: "/").last ?? "").drop { $0 == "." }
    var result = pair.result(path: leaf.lowercased().hasSuffix(".png") ? String(leaf) : "picture.png")
    if let diff { try Files.write(PNG.encode(pair.comparison.diffPicture()), to: diff) }
    if let output {
      try output.join(run)
      try pair.keep(in: output, for: &result)
      try publish(Report(run: run, results: [result]), to: output, gallery: Files.parent(of: old))
    }

    if arguments.has("--json") {
      let verdict = Verdict(
        matches: !result.isFailure, difference: pair.comparison.difference, explanation: result.explanation)
      session.output(String(decoding: try JSON.encode(verdict, pretty: true), as: UTF8.self) + "\n")
    } else if result.status == .passed {
      session.say("The same.", style: .good)
    } else {
      for line in result.explanation.map({ $0.causes.map(\.text) + $0.effects }) ?? [] { session.say(line) }
      session.say(
        "\(result.isFailure ? "Different" : "Within tolerance"): \(result.summary).",
        style: result.isFailure ? .bad : .good)
      if let diff { session.say("Diff: \(session.shown(diff))") }
    }
    return result.isFailure ? .drift : .same
  }

  private func publish(_ report: Report, to output: RunFolder, gallery: String) throws {
    let results = report.results.sharing(seconds: Date().timeIntervalSince1970 - report.run.started)
    try output.add(results, runID: report.run.id)
    try Report(run: report.run, results: results).write(to: output, snapshots: gallery)
  }
}
