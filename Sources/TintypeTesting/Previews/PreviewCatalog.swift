import Foundation
import TintypeStore

/// Finds and names the previews, once in a process. Their sources are run in a worker, since any of them may trap.
@MainActor
enum PreviewCatalog {
  private static var known: [PreviewEntry]?

  /// Every preview, in order of name. Outside a test no worker can be started, and the sources are run here.
  static func entries(in test: RunningTest?) throws -> [PreviewEntry] {
    if let worker = Worker.current {
      switch worker.job.work {
      case .list(let first): worker.list(from: first)
      case .draw(let sitting): return sitting.catalog
      }
    }
    if let known { return known }
    let launcher = try test.map { try WorkerLauncher(test: $0, environment: ProcessInfo.processInfo.environment) }
    let entries = named(try launcher.map(details(from:)) ?? PreviewSource.all.map(\.details))
    known = entries
    return entries
  }

  /// Each source's previews. When one ends its worker, the next worker goes on from the source after it.
  private static func details(from launcher: WorkerLauncher) throws -> [[PreviewEntry.Details]] {
    var found: [[PreviewEntry.Details]] = []
    while found.count < PreviewSource.all.count {
      var outcome = try launcher.run(.list(firstSource: found.count))
      guard outcome.didArrive else { throw StoreError("The previews \(outcome.failure)") }
      for case .listed(let previews) in outcome.events { found.append(previews) }
      guard found.count < PreviewSource.all.count else { break }
      if outcome.needsBacktrace {
        outcome.backtrace = try launcher.run(.list(firstSource: found.count), withBacktrace: true).backtrace
      }
      found.append([PreviewEntry.Details(failure: outcome.failure)])
    }
    return found
  }

  private static func named(_ found: [[PreviewEntry.Details]]) -> [PreviewEntry] {
    var entries: [PreviewEntry] = []
    var candidates: [PreviewNaming.Candidate] = []
    for (index, source) in PreviewSource.all.enumerated() {
      let previews = found[index].isEmpty ? [.init(failure: "has no arguments. Give it at least one.")] : found[index]
      for (element, details) in previews.enumerated() {
        var candidate = source.candidate
        // Without its title, one that failed would clash with its untitled neighbours, and so rename them.
        let marks = candidate.marks.filter { !$0.isEmpty }.joined(separator: ".")
        candidate.title = details.failure == nil ? details.title : marks
        candidates.append(candidate)
        entries.append(
          PreviewEntry(
            name: "", module: candidate.module, place: source.place, source: index, element: element, details: details))
      }
    }
    for (index, name) in PreviewNaming.names(for: candidates).enumerated() { entries[index].name = name }
    return entries.sorted { $0.name < $1.name }
  }
}
