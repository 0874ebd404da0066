extension ShapedText {
  /// The longest line that begins at a cluster and fits the width. It holds at least one cluster, if any is left.
  func line(from start: Int, width: Double) -> Line {
    let limit = width + ParagraphStyle.slack
    var x = 0.0
    var end = 0.0
    var visibleEnd = 0.0
    var wrapped: Line?
    var cut: Line?
    for index in start..<clusters.count {
      let kind = clusters[index].kind
      if kind == .newline { return Line(head: start..<index, ending: .newline, width: end, fullWidth: end) }
      if index > start, kind != .space, !clusters[index].continuesLigature {
        let ending: Line.Ending = clusters[index - 1].kind == .space ? .wrap : .insideWord
        cut = Line(head: start..<index, ending: ending, width: visibleEnd, fullWidth: end)
        if clusters[index].mayStartLine, let line = wrap(start..<index, width: visibleEnd, fullWidth: end),
          line.width <= limit || line.insert == nil
        {
          wrapped = line
        }
      }
      end = clusters[index].end(from: x)
      x = end + clusters[index].kerning
      guard kind != .space, clusters[index].advance != 0 else { continue }
      visibleEnd = end
      if end > limit, let line = wrapped ?? cut { return line }
    }
    return Line(head: start..<clusters.count, ending: .endOfText, width: end, fullWidth: end)
  }

  private func wrap(_ range: Range<Int>, width: Double, fullWidth: Double) -> Line? {
    let last = range.upperBound - 1
    guard clusters[last].kind == .softHyphen else {
      return Line(head: range, ending: .wrap, width: width, fullWidth: fullWidth)
    }
    guard range.count > 1 else { return nil }
    let hyphen = inserted("-", run: clusters[last].run)
    let total = fullWidth + hyphen.advance
    return Line(head: range, insert: hyphen, ending: .wrap, width: total, fullWidth: total)
  }

  /// The word that a line was cut inside, as the range between the break opportunities around the cut.
  func word(around cut: Int) -> Range<Int> {
    func separates(_ index: Int) -> Bool { clusters[index].kind == .space || clusters[index].kind == .newline }
    var start = cut
    var end = cut
    while start > 0, !clusters[start].mayStartLine, !separates(start - 1) { start -= 1 }
    while end < clusters.count, !clusters[end].mayStartLine, !separates(end) { end += 1 }
    return start..<end
  }
}
