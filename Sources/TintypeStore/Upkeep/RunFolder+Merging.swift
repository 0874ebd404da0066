import Foundation
import TintypeBase
import TintypeDiff

extension RunFolder {
  /// Replaces this folder's run with the union of some shards' runs. Every shard must be there, once.
  package func merge(_ parts: [RunFolder]) throws {
    if let own = parts.first(where: { Files.resolved($0.path) == Files.resolved(path) || wouldClear($0.path) }) {
      throw StoreError("Cannot merge \(own.path) into itself. Choose another folder with --output.")
    }
    let runs = try parts.map { try $0.auditedInfo() }
    try Self.checkComplete(runs, in: parts)
    let results = try parts.map { try $0.results() }

    var merged = RunInfo(id: UUID().uuidString, started: runs.map(\.started).min() ?? 0)
    merged.ending = .unfinished
    try join(merged)
    for (part, results) in zip(parts, results) {
      for result in results {
        for file in result.evidencePaths + [result.galleryPath] where Files.exists(part[file]) {
          if let bytes = try part.evidence(file) { try write(bytes, to: file) }
        }
      }
      try add(results, runID: merged.id)
    }
    merged.ending = Self.ending(of: runs)
    let losses = runs.flatMap { $0.losses ?? [] }
    merged.losses = losses.isEmpty ? nil : losses
    try save(merged)
  }

  /// A shard that a plain `swift test` ran has no ending, and may have been filtered.
  private static func ending(of runs: [RunInfo]) -> RunInfo.Ending? {
    let endings = runs.compactMap(\.ending)
    guard let first = endings.first else { return nil }
    var merged = RunInfo.Ending(
      wasFiltered: endings.count < runs.count || endings.contains(where: \.wasFiltered),
      wasCutShort: endings.contains(where: \.wasCutShort), didTestsFail: endings.contains(where: \.didTestsFail),
      passedTests: endings.reduce(Set(first.passedTests)) { $0.intersection($1.passedTests) }.sorted())
    let cancelled = Set(endings.flatMap { $0.cancelledTests ?? [] })
    merged.cancelledTests = cancelled.isEmpty ? nil : cancelled.sorted()
    return merged
  }

  private static func checkComplete(_ runs: [RunInfo], in parts: [RunFolder]) throws {
    guard let count = runs.first.map({ $0.shard?.count ?? 1 }) else {
      throw StoreError("There is nothing to merge. Name the shards' folders.")
    }
    var owners: [Int: String] = [:]
    for (run, part) in zip(runs, parts) {
      let index = run.shard?.index ?? 1
      let total = run.shard?.count ?? 1
      guard total == count else {
        throw StoreError(
          "\(part.path) is one of \(total) shards, but \(parts[0].path) is one of \(count). Merge the shards of one run."
        )
      }
      if let other = owners.updateValue(part.path, forKey: index) {
        throw StoreError("\(other) and \(part.path) are both shard \(index)/\(count). Leave one out.")
      }
    }
    let missing = (1...count).filter { owners[$0] == nil }.map { "\($0)/\(count)" }
    guard missing.isEmpty else {
      throw StoreError(
        "\(missing.count == 1 ? "Shard" : "Shards") \(Wording.list(missing)) \(missing.count == 1 ? "is" : "are") missing. "
          + "Check that every job ran and uploaded its folder.")
    }
  }
}
