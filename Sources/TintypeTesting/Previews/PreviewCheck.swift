import Foundation
import TintypeDiff
import TintypeScene
import TintypeStore

/// Checks one preview. A worker draws it, and nothing becomes a reference until a second worker has drawn the same.
struct PreviewCheck: Sendable {
  let preview: PreviewEntry
  let id: SnapshotID
  let picture: PictureAssertion
  /// The job, as far as it is known before the check begins.
  let sitting: WorkerJob.Sitting
  let launcher: WorkerLauncher

  /// Returns the failure's message, or nil when every variant passed.
  func run() -> String? {
    let check: SnapshotCheck
    do {
      check = try SnapshotCheck(id, environment: picture.environment, record: picture.record, preview: preview.listing)
    } catch {
      return "\(error)"
    }
    let variants = picture.matrix.conditions.map(\.variant).filter(check.owns)
    do {
      if !variants.isEmpty { try Files.withTemporaryFolder { try draw(variants, into: check, scratch: $0) } }
    } catch {
      for variant in variants { check.couldNotDraw(variant, because: "\(error)") }
    }
    return check.finish()
  }

  private func draw(_ variants: [Variant], into check: SnapshotCheck, scratch: String) throws {
    if let failure = preview.details.failure { throw StoreError("\(preview.subject) \(failure)") }
    var first = sitting
    first.variants = variants.map(\.name)
    first.environment = check.environmentForWorkers.merging(picture.environment) { ours, _ in ours }
    first.staging = "\(scratch)/staging"
    let (results, printed) = try complete(first, scratch: scratch)
    if !printed.isEmpty { print(printed, terminator: "") }
    report(results.flatMap { $0.diagnostics ?? [] })

    var second = rehearsal(of: first, scratch: scratch)
    second.variants = results.filter(\.isNewReference).map(\.variant.name)
    let repeats = second.variants.isEmpty ? [] : try complete(second, scratch: scratch).results
    for result in results {
      check.adopt(result, from: first.staging, repeated: repeats.first { $0.path == result.path })
    }
  }

  private func report(_ diagnostics: [String]) {
    let mark = Diagnostic.cutSubject + ": "
    DiagnosticPrinter.print(diagnostics.filter { !$0.hasPrefix(mark) }, at: id)
    let cuts = diagnostics.filter { $0.hasPrefix(mark) }.map { String($0.dropFirst(mark.count)) }
    let lines = DiagnosticPrinter.lines(forCuts: cuts, in: preview)
    if !lines.isEmpty { print(lines.joined(separator: "\n")) }
  }

  /// The same job, compared with the staged pictures, and leaving nothing in the run's folder.
  private func rehearsal(of job: WorkerJob.Sitting, scratch: String) -> WorkerJob.Sitting {
    var job = job
    job.environment["TINTYPE_RECORD"] = RecordMode.never.rawValue
    job.environment["TINTYPE_SNAPSHOTS"] = job.staging
    job.environment["TINTYPE_OUTPUT"] = "\(scratch)/\(UUID().uuidString)"
    return job
  }

  private func complete(_ job: WorkerJob.Sitting, scratch: String) throws -> (
    results: [SnapshotResult], printed: String
  ) {
    var outcome = try launcher.run(.draw(job))
    if let results = outcome.results { return (results, outcome.printed) }
    if outcome.needsBacktrace {
      outcome.backtrace = try launcher.run(.draw(rehearsal(of: job, scratch: scratch)), withBacktrace: true).backtrace
    }
    throw StoreError("\(preview.subject) \(outcome.failure)")
  }
}
