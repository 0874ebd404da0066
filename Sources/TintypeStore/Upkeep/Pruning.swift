import Foundation

/// The files in the snapshot folder that a complete run did not use.
package struct Pruning {
  /// Relative to the snapshot folder.
  package private(set) var orphans: [String] = []
  /// Unused files that may yet be live: their test is still in source, and is not known to have run to its end.
  package private(set) var doubtful: [String] = []
  private let snapshots: String

  /// Looks for orphans. `sources` is the folder in which the tests' source files are looked for.
  package init(run: RunFolder, snapshots: String, sources: String) throws {
    self.snapshots = snapshots
    let info = try run.auditedInfo()
    if let gap = info.gap {
      throw StoreError(
        (["Cannot tell which snapshots are unused from the last run, since \(gap)."] + (info.losses ?? [])
          + ["Run `swift run tintype verify` on all the tests first."]).joined(separator: " "))
    }
    let all = try run.results()
    guard !all.isEmpty else {
      throw StoreError(
        "Cannot tell which snapshots are unused: the last run has no results. Run `swift run tintype verify`.")
    }
    let results = all.filter { $0.kind != .audit }
    let used = Set(results.map { $0.path.lowercased() })
    var tests = try TestCensus(sources: sources, results: results, passed: Set(info.ending?.passedTests ?? []))
    for path in Files.isFolder(snapshots) ? try Files.list(snapshots) : [] where !used.contains(path.lowercased()) {
      let parts = path.split(separator: "/").map(String.init)
      let isLeftover = path.hasSuffix(Files.unfinishedSuffix)
      guard parts.count == 4,
        isLeftover || (!parts[3].hasPrefix(".") && [".png", ".txt"].contains(where: path.hasSuffix))
      else { continue }
      let modified =
        (try? FileManager.default.attributesOfItem(atPath: "\(snapshots)/\(path)"))?[.modificationDate] as? Date
      let isNewer = (modified?.timeIntervalSince1970 ?? 0) > info.started
      if try isLeftover || !tests.mayUse(file: parts[1], snapshot: parts[2], variant: parts[3], isNewer: isNewer) {
        orphans.append(path)
      } else {
        doubtful.append(path)
      }
    }
  }

  /// Deletes the orphans, and the folders that this leaves empty.
  package func delete() throws {
    for path in orphans {
      var place = "\(snapshots)/\(path)"
      try Files.remove(place)
      for _ in 0..<3 {
        place = Files.parent(of: place)
        guard rmdir(place) == 0 else { break }
      }
    }
  }
}
