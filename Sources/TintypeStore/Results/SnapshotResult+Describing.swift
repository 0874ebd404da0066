import TintypeBase
import TintypeDiff
import TintypeImage

extension SnapshotResult {
  /// Takes in a comparison that found differences, and explains them when both sides have a view tree.
  package mutating func describe(_ comparison: Comparison, old: SnapshotFile.Notes?, new: SnapshotFile.Notes?) {
    status = comparison.matches ? .tolerated : .changed
    difference = comparison.difference
    size = comparison.difference.newSize
    masks = comparison.ignored.isEmpty ? nil : comparison.ignoredOutlines
    guard let old, let new else { return }
    if let before = old.tree, let after = new.tree {
      let areas = comparison.difference.regions.map { $0.points(scale: new.scale) }
      explanation = Explanation(old: before, new: after, changedAreas: areas)
    }
    guard old.renderer != new.renderer else { return }
    message =
      "The reference was drawn by renderer revision \(old.renderer), and this picture by revision \(new.renderer)."
    if explanation?.isGuess ?? true {
      let text = "The renderer changed: revision \(old.renderer) → \(new.renderer)"
      explanation = Explanation(causes: [Explanation.Cause(key: text, text: text)])
    }
  }

  /// Identifies a reference's contents. For text, that is whatever line endings a checkout gave it.
  func digest(ofFile bytes: [UInt8]) -> String {
    let text = kind == .text ? try? TextSnapshot.decode(bytes, name: path) : nil
    return (text.map { Digest(of: $0) } ?? Digest(of: bytes)).description
  }
}
