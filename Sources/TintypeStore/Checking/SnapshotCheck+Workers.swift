import TintypeDiff

/// A check whose pictures are drawn by other processes, each with a check of its own.
extension SnapshotCheck {
  /// The variables that put another process's check in the same run as this one.
  package var environmentForWorkers: [String: String] {
    ["TINTYPE_RUN": settings.runID, "TINTYPE_SNAPSHOTS": settings.snapshots, "TINTYPE_OUTPUT": settings.output]
  }

  /// Takes a worker's result. A picture that it staged becomes the reference only if it was drawn alike again.
  ///
  /// `repeated` is the result of another process, which compared its own picture with the staged one.
  package func adopt(_ result: SnapshotResult, from staging: String, repeated: SnapshotResult?) {
    attempt(result.variant, leaf: result.leaf, kind: result.kind) { adopted in
      if result.isNewReference {
        try Self.checkStable(repeated)
        guard let file = try Files.read("\(staging)/\(result.path)") else {
          throw StoreError("Its new picture was removed from \(staging). Run the test again.")
        }
        try Files.write(file, to: referencePath(of: result))
      }
      adopted = result
    }
  }

  private static func checkStable(_ repeated: SnapshotResult?) throws {
    guard repeated?.status != .passed, repeated?.status != .tolerated else { return }
    let cause = repeated.map { $0.explanation?.causes.first?.text ?? $0.summary } ?? "it was drawn only once"
    throw StoreError(
      "It was not recorded, since it differs from one process to the next: \(cause). "
        + "Look for an address, a random value or the time, and fix it or hide it with snapshotMask().")
  }
}
