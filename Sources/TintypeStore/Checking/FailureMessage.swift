import TintypeBase
import TintypeDiff

/// Words one assertion's failures: the cause first, then each variant, where to look and what to do.
struct FailureMessage {
  let results: [SnapshotResult]
  let settings: StoreSettings

  var text: String? {
    let failures = results.filter(\.isFailure)
    guard !failures.isEmpty else { return nil }
    let groups = CauseGroup.groups(of: results)
    let sections = groups.map(section) + failures.filter { $0.kind == .audit }.map(audit)
    let lines = (sections + [notes(on: failures), advice(on: failures)]).filter { !$0.isEmpty }.joined(separator: [""])
    return lines.map { Wording.printable($0) }.joined(separator: "\n")
  }

  private func section(_ group: CauseGroup) -> [String] {
    let count = "\(group.results.count) of \(Wording.count(results.count, "variant")) of \(group.results[0].folder)"
    var lines = [group.title] + group.details.map { "  \($0)" }
    lines.append("In \(count)\(group.scope.map { ", \($0)" } ?? ""):")
    for (index, (result, others)) in group.distinctResults.enumerated() {
      lines.append("  \(result.leaf)\(others): \(result.summary)")
      // Every variant's files are named alike, so a long list gives the paths once.
      guard index == 0 || group.results.count <= 3 else { continue }
      if result.status == .changed, let diff = result.lines { lines += TextDiff.excerpt(of: diff).map { "    \($0)" } }
      lines += files(of: result).map { "    \($0)" }
    }
    return lines
  }

  private func files(of result: SnapshotResult) -> [String] {
    if result.status == .recorded { return ["\(settings.snapshots)/\(result.path)"] }
    var kept: [SnapshotResult.Evidence] = result.referenceDigest == nil ? [] : [.reference]
    if result.actualDigest != nil { kept.append(.actual) }
    if result.actualDigest != nil, result.difference != nil { kept.append(.diff) }
    return kept.map { "\($0.rawValue): \(settings.output)/\(result.path(of: $0))" }
  }

  private func audit(_ result: SnapshotResult) -> [String] {
    var lines = ["\(result.folder): \(result.summary)"]
    for (index, finding) in (result.findings ?? []).enumerated() where finding.isFailure {
      lines.append("  \(finding.headline)")
      lines.append("    in \(finding.variants.joined(separator: ", "))")
      if !finding.criterion.isEmpty { lines.append("    WCAG \(finding.criterion.trimmingPrefix("WCAG "))") }
      lines.append("    \(finding.remedy)")
      let picture = "\(settings.output)/\(result.path(ofFinding: index))"
      if Files.exists(picture) { lines.append("    \(picture)") }
    }
    let others = result.findings?.count { !$0.isFailure } ?? 0
    if others > 0 { lines.append("  The report also has \(Wording.count(others, "finding")) that cannot fail a test.") }
    return lines
  }

  private func notes(on failures: [SnapshotResult]) -> [String] {
    let notes = failures.flatMap {
      ($0.status == .error ? [] : [$0.message].compactMap { $0 }) + ($0.diagnostics ?? [])
    }
    var seen: Set<String> = []
    return notes.filter { seen.insert($0).inserted }.map { "Note: \($0)" }
  }

  private func advice(on failures: [SnapshotResult]) -> [String] {
    var lines: [String] = []
    if failures.contains(where: { $0.status == .recorded }) {
      lines.append("Look at the new references, commit them, and run the test again to verify against them.")
    }
    if let first = failures.first(where: \.isApprovable) {
      lines.append("To look:   \(settings.command("report"))")
      lines.append("To accept: \(settings.command("approve", first.folder))")
      lines.append("Or record every change: \(settings.recordingCommand)")
    }
    return lines
  }
}
