import TintypeBase
import TintypeImage
import TintypeScene

/// One variant as it was just drawn.
package struct DrawnVariant: Sendable {
  package var bitmap: Bitmap
  package var notes: SnapshotFile.Notes
  package var diagnostics: [Diagnostic]
  /// The digest of what was painted.
  package var scene: Digest?

  package init(
    bitmap: Bitmap, scale: Double, tree: ViewRecord?, renderer: String, diagnostics: [Diagnostic] = [],
    maskedPixels: [PixelRect]? = nil, scene: Digest? = nil
  ) {
    self.bitmap = bitmap
    self.scene = scene
    self.diagnostics = diagnostics
    notes = SnapshotFile.Notes(renderer: renderer, scale: scale, tree: tree, maskedPixels: maskedPixels)
  }
}
