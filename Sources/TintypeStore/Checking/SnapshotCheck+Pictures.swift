import TintypeBase
import TintypeDiff
import TintypeImage

extension SnapshotCheck {
  /// Compares one variant's picture with its reference, or records it, as the mode says.
  package func picture(_ drawing: DrawnVariant, for variant: Variant, tolerance: Tolerance = .exact) {
    attempt(variant, leaf: variant.name, kind: .picture) { try check(drawing, tolerance: tolerance, result: &$0) }
  }

  private func check(_ drawing: DrawnVariant, tolerance: Tolerance, result: inout SnapshotResult) throws {
    let bitmap = drawing.bitmap
    let notes = drawing.notes
    if let problem = tolerance.problem { throw StoreError(problem) }
    guard !bitmap.pixels.isEmpty, notes.scale > 0, notes.scale.isFinite else {
      throw StoreError("There is nothing to compare: the picture is \(bitmap.size) pixels. Give the view a size.")
    }
    let masking = notes.tree?.holdsMask == true ? notes.masking(in: bitmap.size) : nil
    let masks = Comparison.pixels(of: masking?.region, and: tolerance, scale: notes.scale, in: bitmap.size)
    try Comparison.checkSomethingIsLeft(without: masks)
    result.scale = notes.scale
    result.size = bitmap.size
    result.masks = masks.isEmpty ? nil : masks.outlines
    result.diagnostics = drawing.diagnostics.isEmpty ? nil : drawing.diagnostics.map(\.description)
    let digest = Digest(of: bitmap)
    try claim(result.path, content: masks.isEmpty ? digest : Digest(of: bitmap.clearing(masks)), isWhole: masks.isEmpty)
    func encoded() throws -> [UInt8] {
      try SnapshotFile.encode(bitmap, digest: digest, notes: notes, scene: drawing.scene)
    }

    let path = referencePath(of: result)
    guard let bytes = try Files.read(path) else { return try keepFirst(encoded(), result: &result) }
    let reference: SnapshotFile
    let old: Bitmap
    let isOutdated: Bool
    do {
      reference = try SnapshotFile(bytes, name: path)
      let mayNeedNewMasks = masking != nil && mode == .all
      isOutdated = mode == .all && settings.refreshes && drawing.scene.map(reference.pixels) == .some(nil)
      if !mayNeedNewMasks, !isOutdated, reference.certainlyHolds(digest) { return result.status = .passed }
      old = try reference.png.decode()
    } catch {
      return try keep(encoded(), besideDamage: error, result: &result)
    }

    let stored = reference.notes(for: old)
    let comparison = try Comparison(
      old: old, new: bitmap, tolerance: tolerance, scale: notes.scale,
      masks: notes.masks(against: stored, in: bitmap.size))
    let bare = SnapshotFile.Notes(renderer: notes.renderer, scale: notes.scale, tree: nil)
    let hasNewMask = masking?.hasMask(thatIsNotIn: (stored ?? bare).masking(in: bitmap.size)) ?? false
    if comparison.isIdentical {
      if hasNewMask && mode == .all || isOutdated { return try replaceReference(with: encoded(), result: &result) }
      return result.status = .passed
    }
    result.describe(comparison, old: stored, new: notes)
    if hasNewMask { result.message = "A mask that the reference does not have hides nothing until it is recorded." }
    if mode == .all { return try replaceReference(with: encoded(), result: &result) }
    try run.keep(reference: bytes, actual: encoded(), diff: PNG.encode(comparison.diffPicture()), for: &result)
  }
}
