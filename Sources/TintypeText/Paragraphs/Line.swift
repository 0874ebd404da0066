/// The clusters of one line, and the room they take.
struct Line: Sendable {
  enum Ending: Sendable { case endOfText, newline, wrap, insideWord, truncated }

  /// The clusters that are shown, in order, as `head`, `insert` and `tail`.
  var head: Range<Int>
  /// An ellipsis or a hyphen.
  var insert: Cluster?
  var tail: Range<Int> = 0..<0
  var ending: Ending
  /// Without the spaces that hang at a wrap.
  var width: Double
  /// With those spaces, which iOS counts in the text's size.
  var fullWidth: Double
  var ascent: Double = 0
  var descent: Double = 0
  var leading: Double = 0
}

extension ShapedText {
  /// The line's clusters in reading order, with where each starts and ends, measured from the line's start.
  func placedClusters(of line: Line) -> [(cluster: Cluster, start: Double, end: Double)] {
    var placed: [(cluster: Cluster, start: Double, end: Double)] = []
    var x = 0.0
    func place(_ cluster: Cluster, isKerned: Bool) {
      let end = cluster.end(from: x) + (isKerned ? cluster.kerning : 0)
      placed.append((cluster, x, end))
      x = end
    }
    // Measured: the last letter before an ellipsis is still kerned for the one that was cut.
    for index in line.head {
      place(clusters[index], isKerned: index + 1 < line.head.upperBound || line.ending == .truncated)
    }
    if let insert = line.insert { place(leveled(insert, in: line), isKerned: false) }
    for index in line.tail { place(clusters[index], isKerned: index + 1 < line.tail.upperBound) }
    return placed
  }

  /// Gives a line the height of its tallest runs. An empty line takes that of the line feed beside it.
  func withHeight(_ line: Line) -> Line {
    var line = line
    line.ascent = 0
    line.descent = 0
    line.leading = -.infinity
    var lastRun = -1
    func include(_ index: Int) {
      guard index != lastRun else { return }
      lastRun = index
      let metrics = fonts[index].metrics
      var ascent = metrics.ascent
      var descent = metrics.descent
      if case .attachment(_, let height, let drop) = runs[index].content {
        ascent = max(ascent, (height - drop) * scale)
        descent = max(descent, drop * scale)
      }
      let offset = runs[index].baselineOffset * scale
      line.ascent = max(line.ascent, ascent + max(offset, 0))
      line.descent = max(line.descent, descent + max(-offset, 0))
      line.leading = max(line.leading, metrics.extraLeading)
    }
    for index in line.head { include(clusters[index].run) }
    for index in line.tail { include(clusters[index].run) }
    if let insert = line.insert { include(insert.run) }
    if lastRun < 0 { include(clusters.isEmpty ? 0 : clusters[min(line.head.lowerBound, clusters.count - 1)].run) }
    return line
  }
}
