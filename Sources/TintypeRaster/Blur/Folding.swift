/// Shortens the stretches of one axis along which a mask does not change.
///
/// Deep inside such a stretch a blur does not change either, so one line there can stand for all. For a rounded
/// rectangle this leaves only the corners to blur, and it does what it can for any other shape.
struct Folding {
  /// A line that stands for itself and the `removed` lines after it.
  private struct Crease {
    var line: Int
    var foldedLine: Int
    var removed: Int
  }

  private let origin: Int
  private var creases: [Crease] = []

  /// `repeats` tells for each line from `origin` whether it equals the one before. Folded lines count from 0.
  init(origin: Int, repeats: [Bool], support: Int) {
    self.origin = origin
    var start = 0
    var removedBefore = 0
    for end in 1...repeats.count where end == repeats.count || !repeats[end] {
      let removed = end - start - (2 * support + 1)
      if removed > 0 {
        let line = start + support
        creases.append(Crease(line: origin + line, foldedLine: line - removedBefore, removed: removed))
        removedBefore += removed
      }
      start = end
    }
  }

  /// Where the boundary before a line is, once folded.
  func folded(_ line: Int) -> Int {
    guard let crease = lastCrease(where: { $0.line < line }) else { return line - origin }
    return crease.foldedLine + max(line - crease.line - crease.removed, 1)
  }

  /// Where the boundary before a folded line is, once unfolded.
  func unfolded(_ line: Int) -> Int {
    guard let crease = lastCrease(where: { $0.foldedLine < line }) else { return line + origin }
    return crease.line + crease.removed + line - crease.foldedLine
  }

  /// Calls `body` with the folded lines in a range that stand for many.
  func forEachCrease(in lines: Range<Int>, _ body: (Int) -> Void) {
    for crease in creases where lines.contains(crease.foldedLine) { body(crease.foldedLine) }
  }

  private func lastCrease(where isBefore: (Crease) -> Bool) -> Crease? {
    var low = 0
    var high = creases.count
    while low < high {
      let middle = (low + high) / 2
      if isBefore(creases[middle]) { low = middle + 1 } else { high = middle }
    }
    return low > 0 ? creases[low - 1] : nil
  }
}
