import Foundation
import TintypeBase
import TintypeImage
import TintypeScene

/// One assertion's dealings with its snapshots. Any thread may call any method, and none keeps pixels.
///
/// For each variant that it `owns`, hand it a picture, a transcript or the reason why there is none. Then `finish`.
package final class SnapshotCheck: Sendable {
  package let id: SnapshotID
  private let preview: SnapshotResult.Place?
  let settings: StoreSettings
  let mode: RecordMode
  let run: RunFolder
  /// Where new references are written instead, for another process to `adopt`.
  let staging: String?
  let folder: String
  private let recordArgument: RecordMode?
  /// Its entry in the ledger. A worker's check has none, since its parent answers for it.
  private let token: UUID?
  private let start: ContinuousClock.Instant = .now
  private let results: Locked<[SnapshotResult]> = Locked([])
  /// Whether a variant was left to another shard, which excuses having no results.
  private let didPassOver: Locked<Bool> = Locked(false)

  /// Begins an assertion. `record` is the caller's own argument, if it gave one.
  ///
  /// - Throws: When the environment is at fault or the run's folder cannot be written. Its description is the failure.
  package init(
    _ id: SnapshotID, environment: [String: String], record: RecordMode? = nil, staging: String? = nil,
    preview: SnapshotResult.Place? = nil
  )
    throws
  {
    self.staging = staging
    self.preview = preview
    settings = try StoreSettings(environment: environment, sourceFile: id.filePath)
    self.id = id
    folder = id.folder
    recordArgument = record
    // Nothing in source may record on CI, or under `tintype verify`.
    mode = settings.mode == .never ? .never : record ?? settings.mode
    run = RunFolder(settings.output)
    try run.join(RunInfo(id: settings.runID, shard: settings.shard))
    token = staging == nil ? try Ledger(in: run, runID: settings.runID).begin(.assertion, named: id.caller) : nil
  }

  /// Whether this shard is the one to draw and check a variant, as a picture or as text.
  package func owns(_ variant: Variant) -> Bool { owns(leaf: variant.name) }

  /// Whether this shard is the one to run an audit, which is not split.
  package var ownsAudit: Bool { owns(leaf: "audit") }

  /// Notes a variant that has no picture. It fails, and its reference is left alone.
  package func couldNotDraw(_ variant: Variant, because reason: String) {
    attempt(variant, leaf: variant.name, kind: .picture) { _ in throw StoreError(reason) }
  }

  /// Notes a variant that has no transcript. It fails, and its reference is left alone.
  package func couldNotTranscribe(_ variant: Variant, because reason: String) {
    attempt(variant, leaf: variant.transcriptName, kind: .text) { _ in throw StoreError(reason) }
  }

  /// Notes an audit that could not run, which fails.
  package func couldNotAudit(because reason: String) {
    attempt(Variant(axes: []), leaf: "audit", kind: .audit) { _ in throw StoreError(reason) }
  }

  /// Notes an audit's findings, or that it had none. `picture` is asked for each finding's annotated picture in turn.
  package func audit(_ findings: [Finding], picture: (_ index: Int) throws -> Bitmap?) {
    // A test may audit several screens without naming them.
    let tag = Digest(of: "\(id.line) \(findings)").description.prefix(8)
    attempt(Variant(axes: []), leaf: "audit-\(tag)", kind: .audit) { result in
      result.findings = findings
      result.status = findings.contains(where: \.isFailure) ? .faulty : .passed
      for index in findings.indices {
        guard let bitmap = try picture(index) else { continue }
        try run.write(PNG.encode(bitmap), to: result.path(ofFinding: index))
      }
    }
  }

  package var resultsSoFar: [SnapshotResult] { results.withLock { $0 }.sorted { $0.path < $1.path } }

  /// Ends the assertion. Returns the whole failure message, or nil when it passed.
  package func finish() -> String? {
    let results = resultsSoFar.sharing(seconds: (.now - start) / .seconds(1))
    var parts = [FailureMessage(results: results, settings: settings).text].compactMap { $0 }
    if results.isEmpty, !didPassOver.withLock({ $0 }) {
      parts.append("Nothing was checked for \(folder): its matrix is empty. Give each axis at least one value.")
    }
    if let recordArgument {
      parts.append(
        "The argument `record: .\(recordArgument)` always fails, so that it cannot be left in source. Remove it; "
          + "to record without it, run `\(settings.recordingCommand)`.")
    }
    do {
      try run.add(results, runID: settings.runID)
      if let token { try Ledger(in: run, runID: settings.runID).end(token) }
    } catch {
      parts.append("\(error)")
    }
    return parts.isEmpty ? nil : parts.joined(separator: "\n\n")
  }

  /// Keeps the result that `body` fills in. Whatever it throws is that variant's failure.
  func attempt(_ variant: Variant, leaf: String, kind: SnapshotResult.Kind, body: (inout SnapshotResult) throws -> Void)
  {
    var result = SnapshotResult(
      path: "\(folder)/\(leaf).\(kind == .picture ? "png" : "txt")", kind: kind, status: .error)
    result.source = id
    result.variant = variant
    do {
      try body(&result)
    } catch {
      result.status = .error
      result.message = "\(error)"
    }
    result.preview = preview
    result.isFailure =
      switch result.status {
      case .error, .changed, .missing, .removed, .faulty: true
      case .recorded: mode == .missing || recordArgument != nil
      case .updated, .tolerated, .passed: recordArgument != nil
      }
    results.withLock { $0.append(result) }
  }

  private func owns(leaf: String) -> Bool {
    if settings.shard?.owns("\(folder)/\(leaf)") ?? true { return true }
    didPassOver.withLock { $0 = true }
    return false
  }
}
