import Foundation
import TintypeBase
import TintypeImage

/// The folder that holds the latest run. All paths inside are relative, so it can be copied to another machine.
package struct RunFolder: Sendable {
  package static let changes: String = "changes"
  package static let gallery: String = "gallery"
  package static let marker: String = "tintype-run.json"
  static let rejected: String = ".rejected"
  private static let results: String = "results"
  private static let claims: String = ".claims"
  /// What a new run clears away. Anything else in the folder is someone else's.
  private static let contents: [String] = [
    results, changes, gallery, claims, rejected, "index.html", "junit.xml", "results.json", "summary.md",
    "contact-sheet.png", "test.log",
  ]

  package let path: String

  package init(_ path: String) { self.path = Files.absolute(path) }

  package subscript(relative: String) -> String { "\(path)/\(relative)" }

  /// Makes this the folder of a run. The first process to arrive clears away the run before.
  package func join(_ run: RunInfo) throws {
    guard (try? info())?.id != run.id else { return }
    try Files.update(self[".lock"]) { _ in
      guard (try? info())?.id != run.id else { return nil }
      if !Files.exists(self[Self.marker]), let taken = Self.contents.first(where: { Files.exists(self[$0]) }) {
        throw StoreError("Cannot keep results in \(path): it already has its own \(taken). Choose an empty folder.")
      }
      for name in Self.contents { try Files.remove(self[name]) }
      try Ledger(in: self, runID: run.id).open()
      try save(run)
      return nil
    }
  }

  /// Whether a file is among those that a new run clears away.
  package func wouldClear(_ file: String) -> Bool {
    Files.isInside(file, path) && Self.contents.contains { Files.isInside(file, self[$0]) }
  }

  package func save(_ run: RunInfo) throws { try Files.write(JSON.encode(run, pretty: true), to: self[Self.marker]) }

  package func info() throws -> RunInfo {
    guard let bytes = try Files.read(self[Self.marker]) else {
      throw StoreError("There is no run in \(path). Run the tests first, or name the folder that holds \(Self.marker).")
    }
    guard let run = JSON.decode(RunInfo.self, from: bytes), run.format == RunInfo.currentFormat,
      run.shard.map({ (try? Shard("\($0)", source: "")) != nil }) ?? true
    else { throw damaged(Self.marker) }
    return run
  }

  /// The run, with all that its ledger shows it to have lost.
  package func auditedInfo() throws -> RunInfo {
    var run = try info()
    guard run.hasLedger == true else { return run }
    let losses = try (run.losses ?? []) + Ledger(in: self, runID: run.id).losses()
    run.losses = losses.isEmpty ? nil : losses
    return run
  }

  /// Adds results as a file of their own, so that no two writers share one and none is ever half there.
  package func add(_ results: [SnapshotResult], runID: String) throws {
    guard !results.isEmpty else { return }
    let file = "\(Self.results)/\(Self.prefix(runID))\(UUID().uuidString).json"
    try Ledger(in: self, runID: runID).note(writing: file)
    try write(JSON.encode(results), to: file)
  }

  /// How many assertions have ended so far.
  package var finishedCount: Int { ((try? Files.list(self[Self.results])) ?? []).count }

  /// The run's results in order of path. Of a variant that was checked twice, the worse result is kept.
  package func results() throws -> [SnapshotResult] {
    let prefix = Self.prefix(try info().id)
    let names = Files.isFolder(self[Self.results]) ? try Files.list(self[Self.results]) : []
    let all = try names.filter { $0.hasPrefix(prefix) }.flatMap { name in
      let file = "\(Self.results)/\(name)"
      guard let batch = JSON.decode([SnapshotResult].self, from: try Files.read(self[file]) ?? []),
        batch.allSatisfy(\.isSound)
      else { throw damaged(file) }
      return batch
    }
    let ranked = all.map {
      (key: $0.path, rank: SnapshotResult.Status.allCases.firstIndex(of: $0.status) ?? 0, result: $0)
    }
    var seen: Set<String> = []
    return ranked.sorted { ($0.key, $0.rank) < ($1.key, $1.rank) }.filter { seen.insert($0.key).inserted }.map(\.result)
  }

  /// Where the first caller to use a snapshot's path leaves its name. Case is ignored, as some file systems do.
  func claim(for snapshot: String, runID: String) -> String {
    self["\(Self.claims)/\(Digest(of: "\(runID) \(snapshot.lowercased())"))"]
  }

  private static func prefix(_ runID: String) -> String { PortableName.make(runID) + "." }

  private func damaged(_ file: String) -> StoreError {
    StoreError("Cannot read \(self[file]): it is damaged, or from another version of Tintype. Run the tests again.")
  }
}
