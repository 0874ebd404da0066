/// What becomes of a new file, picture or text, under each record mode.
extension SnapshotCheck {
  func referencePath(of result: SnapshotResult) -> String { "\(settings.snapshots)/\(result.path)" }

  func keepFirst(_ file: [UInt8], result: inout SnapshotResult) throws {
    result.status = mode == .never ? .missing : .recorded
    if mode == .never { return try run.keep(reference: nil, actual: file, for: &result) }
    try record(file, for: result)
  }

  func replaceReference(with file: [UInt8], result: inout SnapshotResult) throws {
    try record(file, for: result)
    result.status = .updated
  }

  /// A reference that cannot be read is replaced only by someone who asked to record everything.
  func keep(_ file: [UInt8], besideDamage damage: any Error, result: inout SnapshotResult) throws {
    if mode == .all { return try replaceReference(with: file, result: &result) }
    try run.keep(reference: nil, actual: file, for: &result)
    throw damage
  }

  private func record(_ file: [UInt8], for result: SnapshotResult) throws {
    try Files.write(file, to: "\(staging ?? settings.snapshots)/\(result.path)")
  }
}
