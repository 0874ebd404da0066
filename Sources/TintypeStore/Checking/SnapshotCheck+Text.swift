import TintypeBase
import TintypeDiff
import TintypeImage

extension SnapshotCheck {
  /// Compares what VoiceOver reads with `<variant>.voiceover.txt`, or records it, as the mode says.
  ///
  /// The picture and its markers, which are numbered in order, are for the report alone.
  package func voiceOver(_ text: String, for variant: Variant, picture: Bitmap?, scale: Double, markers: [Marker]) {
    attempt(variant, leaf: variant.transcriptName, kind: .text) { result in
      let text = TextSnapshot.normalized(text)
      try claim(result.path, content: Digest(of: text))
      result.lines = TextDiff.lines(old: text, new: text)
      if let picture, !picture.pixels.isEmpty, scale > 0, scale.isFinite {
        result.scale = scale
        result.size = picture.size
        result.markers = markers
        try run.write(PNG.encode(picture), to: result.path(of: .picture))
      }
      try check(text, result: &result)
    }
  }

  private func check(_ text: String, result: inout SnapshotResult) throws {
    let path = referencePath(of: result)
    let file = TextSnapshot.encode(text)
    guard let bytes = try Files.read(path) else { return try keepFirst(file, result: &result) }
    let old: String
    do {
      old = try TextSnapshot.decode(bytes, name: path)
    } catch {
      return try keep(file, besideDamage: error, result: &result)
    }
    if old == text { return result.status = .passed }
    result.status = .changed
    result.lines = TextDiff.lines(old: old, new: text)
    if mode == .all { return try replaceReference(with: file, result: &result) }
    try run.keep(reference: bytes, actual: file, for: &result)
  }
}
