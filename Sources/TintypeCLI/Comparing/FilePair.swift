import TintypeBase
import TintypeDiff
import TintypeImage
import TintypeScene
import TintypeStore

/// Two PNG files, decoded and compared.
struct FilePair {
  struct Side: Sendable {
    let bytes: [UInt8]
    let bitmap: Bitmap
    let notes: SnapshotFile.Notes?

    init(path: String) throws {
      guard let bytes = try Files.read(path) else { throw StoreError("Cannot read \(path): it is a link to nothing.") }
      let file = try SnapshotFile(bytes, name: path)
      self.bytes = bytes
      bitmap = try file.png.decode()
      notes = file.notes(for: bitmap)
    }
  }

  let comparison: Comparison
  private let old: Side
  private let new: Side

  /// The tolerance's areas are in pixels.
  init(old oldPath: String, new newPath: String, tolerance: Tolerance) throws {
    if (try? Files.read(oldPath)) == (try? Files.read(newPath)) {
      // Equal bytes are decoded all the same, since two copies of a broken file are not a match.
      old = try Side(path: oldPath)
      new = old
    } else {
      let sides = [oldPath, newPath].concurrentMap { path in Result { try Side(path: path) } }
      old = try sides[0].get()
      new = try sides[1].get()
    }
    let scale = new.notes?.scale ?? old.notes?.scale
    var tolerance = tolerance
    if let scale {
      tolerance.ignoredAreas = tolerance.ignoredAreas.map {
        Tolerance.Area(x: $0.x / scale, y: $0.y / scale, width: $0.width / scale, height: $0.height / scale)
      }
    }
    let masks = new.notes?.masks(against: old.notes, in: new.bitmap.size)
    comparison = try Comparison(old: old.bitmap, new: new.bitmap, tolerance: tolerance, scale: scale, masks: masks)
  }

  func result(path: String) -> SnapshotResult {
    var result = SnapshotResult(path: path, kind: .picture, status: .passed)
    result.size = new.bitmap.size
    result.scale = new.notes?.scale
    if !comparison.isIdentical { result.describe(comparison, old: old.notes, new: new.notes) }
    result.isFailure = !comparison.matches
    return result
  }

  func keep(in output: RunFolder, for result: inout SnapshotResult) throws {
    guard !comparison.isIdentical else { return }
    try output.keep(reference: old.bytes, actual: new.bytes, diff: PNG.encode(comparison.diffPicture()), for: &result)
  }
}
