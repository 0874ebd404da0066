import TintypeImage
import TintypeScene

/// One variant as it was just drawn.
package struct DrawnVariant: Sendable {
  package var bitmap: Bitmap
  package var notes: SnapshotFile.Notes
  package var diagnostics: [Diagnostic]

  package init(
    bitmap: Bitmap, scale: Double, tree: ViewRecord?, renderer: String, diagnostics: [Diagnostic] = [],
    maskedPixels: [PixelRect]? = nil
  ) {
    self.bitmap = bitmap
    self.diagnostics = diagnostics
    notes = SnapshotFile.Notes(renderer: renderer, scale: scale, tree: tree, maskedPixels: maskedPixels)
  }
}
