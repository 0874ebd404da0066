import TintypeBase
import TintypeDiff
import TintypeScene

extension SnapshotCheck {
  /// Passes a variant without its pixels, if its reference was painted from this very scene and is untouched since.
  ///
  /// Otherwise it notes nothing, and the caller must paint.
  package func passUnpainted(
    _ variant: Variant, scene: Digest, size: PixelSize, scale: Double, diagnostics: [Diagnostic], tolerance: Tolerance
  ) -> Bool {
    guard !settings.paintsEverything, tolerance.problem == nil, tolerance.ignoredAreas.isEmpty else { return false }
    let path = picturePath(of: variant)
    guard let bytes = try? Files.read(path),
      let pixels = try? SnapshotFile(bytes, name: path).pixels(paintedFrom: scene)
    else { return false }
    attempt(variant, leaf: variant.name, kind: .picture) { result in
      result.scale = scale
      result.size = size
      result.diagnostics = diagnostics.isEmpty ? nil : diagnostics.map(\.description)
      try claim(result.path, content: pixels)
      result.status = .passed
    }
    return true
  }

  private func picturePath(of variant: Variant) -> String { "\(settings.snapshots)/\(folder)/\(variant.name).png" }

  /// Whether a picture of the variant could become its reference.
  package func mayRecord(_ variant: Variant) -> Bool {
    // A worker's pictures are drawn again by another worker.
    staging == nil && (mode == .all || mode == .missing && !Files.exists(picturePath(of: variant)))
  }
}
