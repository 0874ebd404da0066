/// A run's folder may have been downloaded, so no link in it is trusted to stay inside.
extension RunFolder {
  /// A file of evidence, unless it is absent or a link leads it out of the folder.
  package func evidence(_ relative: String) throws -> [UInt8]? {
    Files.isInside(self[relative], path) ? try Files.read(self[relative]) : nil
  }

  package func write(_ bytes: [UInt8], to relative: String) throws {
    try checkInside(relative)
    try Files.write(bytes, to: self[relative])
  }

  func checkInside(_ relative: String) throws {
    guard Files.isInside(Files.parent(of: self[relative]), path) else {
      throw StoreError("Cannot write \(self[relative]): a link leads it out of the run's folder. Remove the link.")
    }
  }

  /// Writes a result's files, and notes their digests so that approval can tell if either side has changed since.
  package func keep(reference: [UInt8]?, actual: [UInt8]?, diff: [UInt8]? = nil, for result: inout SnapshotResult)
    throws
  {
    let files: [(SnapshotResult.Evidence, [UInt8]?)] = [(.reference, reference), (.actual, actual), (.diff, diff)]
    for case (let evidence, let bytes?) in files { try write(bytes, to: result.path(of: evidence)) }
    result.referenceDigest = reference.map(result.digest)
    result.actualDigest = actual.map(result.digest)
  }
}
