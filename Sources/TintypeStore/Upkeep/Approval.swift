import TintypeBase
import TintypeDiff
import TintypeImage

/// Turns what a run drew into references: exactly the files that were reviewed, and only over those they were shown beside.
package struct Approval {
  package enum Outcome: Equatable, Sendable { case approved, alreadyApproved }

  private let run: RunFolder
  private let snapshots: String
  /// The changes that can be approved.
  package let changes: [SnapshotResult]
  /// Indices into `changes`: by a variant's own path, by the paths of its evidence, and by any part of its name.
  private var byPath: [String: [Int]] = [:]
  private var byEvidence: [String: [Int]] = [:]
  private var byPart: [String: [Int]] = [:]

  package init(run: RunFolder, snapshots: String) throws {
    self.run = run
    self.snapshots = snapshots
    changes = try run.results().filter(\.isApprovable)
    for (index, change) in changes.enumerated() {
      for path in [change.path, change.name] { byPath[path, default: []].append(index) }
      for path in change.evidencePaths { byEvidence[path, default: []].append(index) }
      for part in Set(Self.names(of: change)) { byPart[part, default: []].append(index) }
    }
  }

  /// The changes that a name stands for: a variant's path, or any run of whole parts of it, such as a test's name.
  ///
  /// The path of a reference or of a piece of evidence, as a failure prints them, stands for its variant.
  package func changes(named name: String) throws -> [SnapshotResult] {
    var wanted = name.split(separator: "/").filter { $0 != "." }.joined(separator: "/")
    for prefix in [snapshots, "Snapshots"].map({ $0.drop { $0 == "/" } + "/" })
    where wanted.hasPrefix(prefix) {
      wanted.removeFirst(prefix.count)
    }
    let evidence = wanted.ranges(of: "\(RunFolder.changes)/").lazy.compactMap {
      byEvidence[String(wanted[$0.lowerBound...])]
    }
    if let found = byPath[wanted] ?? evidence.first ?? byPart[wanted] { return found.map { changes[$0] } }
    let guess = Wording.nearest(to: wanted, among: byPart.keys.sorted())
    throw StoreError(
      "No change in the last run is called \"\(name)\". "
        + (guess.map { "Did you mean \($0)?" } ?? "Pass --list to see their names."))
  }

  /// Whether the reference already is what the run drew.
  package func isApproved(_ result: SnapshotResult) -> Bool {
    (try? Files.read("\(snapshots)/\(result.path)")).map(result.digest) == result.actualDigest
  }

  /// Leaves the reference as it is, and keeps the change out of approvals that do not name it.
  package func reject(_ result: SnapshotResult) throws { try run.write([], to: rejection(of: result)) }

  package func isRejected(_ result: SnapshotResult) -> Bool { Files.exists(run[rejection(of: result)]) }

  private func rejection(of result: SnapshotResult) -> String {
    "\(RunFolder.rejected)/\(Digest(of: result.path))"
  }

  package func approve(_ result: SnapshotResult) throws -> Outcome {
    let target = "\(snapshots)/\(result.path)"
    func refusal(_ reason: String) -> StoreError { StoreError("Cannot approve \(result.name): \(reason)") }
    guard result.isSound, result.isApprovable, Files.isInside(target, snapshots) else {
      throw refusal("its path leads out of \(snapshots).")
    }
    let current = try Files.read(target).map(result.digest)
    if current == result.actualDigest { return .alreadyApproved }
    guard current == result.referenceDigest else {
      throw refusal("its reference has changed since that run. Run the tests again, and review the new result.")
    }
    let source = result.path(of: .actual)
    guard let bytes = try run.evidence(source), result.digest(ofFile: bytes) == result.actualDigest else {
      throw refusal(
        "\(run[source]) is missing or is not what the run drew. Run the tests, or download the folder, again.")
    }
    if result.kind == .picture {
      _ = try PNGFile(bytes, name: run[source])
    } else {
      _ = try TextSnapshot.decode(bytes, name: run[source])
    }
    try Files.write(bytes, to: target)
    return .approved
  }

  private static func names(of result: SnapshotResult) -> [String] {
    let parts = result.name.split(separator: "/").suffix(8)
    let runs = parts.indices.flatMap { first in
      (first..<parts.endIndex).map { parts[first...$0].joined(separator: "/") }
    }
    return runs + [result.leaf + result.path.dropFirst(result.name.count)]
  }
}
