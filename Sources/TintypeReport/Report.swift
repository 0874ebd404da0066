import Foundation
import TintypeBase
import TintypeDiff
import TintypeStore

/// A run's results, arranged for reading, and the files that present them.
package struct Report: Sendable {
  package let run: RunInfo
  package let results: [SnapshotResult]
  package let groups: [CauseGroup]

  /// How the page spells the `tintype` command.
  let program: String

  package init(run: RunInfo, results: [SnapshotResult], program: String = "swift run tintype") {
    self.program = program
    self.run = run
    self.results = results
    groups = CauseGroup.groups(of: results)
  }

  package init(of folder: RunFolder) throws { self.init(run: try folder.auditedInfo(), results: try folder.results()) }

  package func count(_ status: SnapshotResult.Status) -> Int { results.count { $0.status == status } }
  package var failures: [SnapshotResult] { results.filter(\.isFailure) }

  /// A shard may own nothing, but a whole run that checked nothing has not passed.
  var didPass: Bool { failures.isEmpty && problem == nil && (!results.isEmpty || run.shard != nil) }

  /// `3 of 72 failed`.
  package var verdict: String {
    let counted = failures.isEmpty ? "\(results.count) passed" : "\(failures.count) of \(results.count) failed"
    let verdict = results.isEmpty ? "No snapshots were checked" : counted
    if run.wasCutShort { return "The run ended early: \(verdict.lowercased())" }
    if problem != nil, !results.isEmpty { return "\(verdict), but the tests did not" }
    return caveat == nil ? verdict : "\(verdict), in an incomplete run"
  }

  /// `2 changed, 1 missing, 69 passed`.
  package var tally: String {
    SnapshotResult.Status.allCases.filter { count($0) > 0 }
      .map { $0 == .error ? Wording.count(count($0), "error") : "\(count($0)) \($0.rawValue)" }.joined(separator: ", ")
  }

  /// What went wrong with the run that no result shows.
  package var problem: String? {
    if let losses = run.losses { return losses.joined(separator: " ") }
    guard let ending = run.ending else { return nil }
    if ending.wasCutShort { return "A test process ended early, so some snapshots were not checked." }
    return ending.didTestsFail && failures.isEmpty ? "A test failed for a reason other than its snapshots." : nil
  }

  /// What leaves the run incomplete without failing it. Like a skip, cancelling is a test's own choice.
  package var caveat: String? {
    run.ending?.cancelledTests.map { "Cancelled, so some snapshots may not have been checked: \(Wording.list($0))." }
  }

  /// Writes every form of the report into the run's folder, with the pictures of what passed from `snapshots`.
  package func write(to folder: RunFolder, snapshots: String) throws {
    try collectGallery(in: folder, from: snapshots)
    try collectTrees(in: folder)
    try folder.write(Array(try html(in: folder).utf8), to: "index.html")
    try folder.write(Array(junit.utf8), to: "junit.xml")
    try folder.write(json(), to: "results.json")
    try folder.write(Array(markdown.utf8), to: "summary.md")
    try folder.write(ContactSheet(report: self, folder: folder).png(), to: "contact-sheet.png")
  }

  /// Writes a script for each snapshot, with its view trees as their files pack them. The page unpacks one when asked.
  private func collectTrees(in folder: RunFolder) throws {
    for (name, results) in Dictionary(grouping: results.filter { $0.kind == .picture && $0.scale != nil }, by: \.folder)
    {
      var trees: [String: Data] = [:]
      for result in results {
        guard let path = result.pictures(in: folder)[.actual], let bytes = try? folder.evidence(path) else { continue }
        trees[result.path] = (try? SnapshotFile(bytes, name: path))?.packedNotes.map { Data($0) }
      }
      let script = "\(RunFolder.gallery)/\(name)/trees.js"
      guard !trees.isEmpty, Files.isInside(Files.parent(of: folder[script]), folder.path) else { continue }
      try folder.write(Array("addTrees(".utf8) + JSON.encode(trees) + Array(");\n".utf8), to: script)
    }
  }

  /// Gives the folder its own copy of each picture that left no evidence, so that it can be opened anywhere.
  ///
  /// A link would be cheaper, but whatever was then written over it would be written to the reference.
  private func collectGallery(in folder: RunFolder, from snapshots: String) throws {
    for result in results where result.isInGallery {
      let source = "\(snapshots)/\(result.path)"
      let target = folder[result.galleryPath]
      guard Files.isInside(Files.parent(of: target), folder.path) else { continue }
      // An earlier version may have left a link, which writing replaces.
      let isOwnCopy = Files.exists(target) && !Files.hasOtherNames(target)
      if !isOwnCopy, let bytes = try Files.read(source) { try Files.write(bytes, to: target) }
    }
  }
}
