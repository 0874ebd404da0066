import TintypeAudit
import TintypeBase
import TintypeDiff
import TintypeRaster
import TintypeScene
import TintypeStore
import TintypeUI

extension Rendering {
  /// Hands the picture to a check. It is painted only if its reference is not known to be of this scene.
  func check(in check: SnapshotCheck, as conditions: Conditions, tolerance: Tolerance) {
    let scene = displayList.digest(painter: "\(Rasterizer.revision) \(conditions.colorVision.rawValue)")
    let size = PixelSize(width: displayList.pixelWidth, height: displayList.pixelHeight)
    let variant = conditions.variant
    // What a mask hides must be cleared from the pixels before two callers' claims on a file can be compared.
    if !tree.holdsMask,
      check.passUnpainted(
        variant, scene: scene, size: size, scale: scale, diagnostics: diagnostics, tolerance: tolerance)
    {
      return
    }
    Canvases.draw(displayList) { bitmap in
      let drawing = DrawnVariant(
        bitmap: conditions.colorVision.seeing(bitmap), scale: scale, tree: tree, renderer: notes.renderer,
        diagnostics: diagnostics, maskedPixels: notes.maskedPixels, scene: scene)
      check.picture(drawing, for: variant, tolerance: tolerance)
    }
  }

  /// Throws unless a second drawing of the same view would pass against this one.
  func checkStable(against again: Rendering, tolerance: Tolerance) throws {
    guard displayList.digest(painter: "") != again.displayList.digest(painter: "") else { return }
    let second = Rasterizer.render(again.displayList)
    let comparison = try Comparison(
      old: Rasterizer.render(displayList), new: second, tolerance: tolerance, scale: scale,
      masks: again.notes.masks(against: notes, in: second.size))
    guard !comparison.matches else { return }
    let areas = comparison.difference.regions.map { $0.points(scale: scale) }
    let cause = Explanation(old: tree, new: again.tree, changedAreas: areas).causes[0].text
    throw StoreError(
      "It was not recorded, since it differs when it is drawn again: \(cause). "
        + "Make its model inside the closure, or hide what changes with snapshotMask().")
  }

  private var notes: SnapshotFile.Notes {
    SnapshotFile.Notes(
      renderer: String(Rasterizer.revision), scale: scale, tree: tree,
      maskedPixels: tree.holdsMask ? displayList.pixelsShowingMasks : nil)
  }
}
