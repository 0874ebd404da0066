import TintypeBase
import TintypeDiff
import TintypeReport
import TintypeStore

struct MergeVerb: Verb {
  let name: String = "merge"
  let summary: String = "Join the shards' folders into one run, and write its report."
  let usage: String = "FOLDER... [options]"
  let discussion: String = """
    Each folder is a shard's run, or holds several. The exit status is 2 if a shard is missing or is there twice,
    and otherwise 0, whatever the shards found.

      tintype merge shards/*
    """
  let options: [Option] = [Option("--output", "DIR", "The merged run's folder. Default: .build/tintype."), .snapshots]
  let operands: ClosedRange<Int> = 1...Int.max

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    let settings = try session.settings(arguments)
    let merged = RunFolder(settings.output)
    let shards = try arguments.operands.map(session.path).flatMap { path -> [RunFolder] in
      guard Files.isFolder(path), !Files.exists("\(path)/\(RunFolder.marker)") else { return [RunFolder(path)] }
      let inner = try Files.list(path).filter { $0.hasSuffix("/\(RunFolder.marker)") }.map {
        Files.parent(of: "\(path)/\($0)")
      }
      return (inner.isEmpty ? [path] : inner.filter { $0 != merged.path }).map(RunFolder.init)
    }
    try merged.merge(shards)
    let report = try Report(of: merged)
    try report.write(to: merged, snapshots: settings.snapshots)
    session.summarize(report)
    session.say("Merged \(Wording.count(shards.count, "shard")). Report: \(session.shown(merged["index.html"]))")
    return .same
  }
}
