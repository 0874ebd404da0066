extension ShapedText {
  /// A longer word may stand alone.
  private static let longestOrphan: Int = 10
  /// The share of the width that the two words may take. Simulator snapshots have 0.72 joined, and 0.74 not.
  private static let widestJoinedLine: Double = 0.73
  /// The same for two words with more characters than a style's limit. One snapshot has 0.36 joined.
  private static let widestLongJoinedLine: Double = 0.4

  /// Where a paragraph takes two lines and the second is one short word, iOS moves another word down to join it.
  /// It leaves longer paragraphs as they are.
  func avoidingOrphan(after first: Line, width: Double, limit: Int) -> Line {
    let start = first.head.lowerBound
    let end = first.head.upperBound
    guard limit > 0, first.ending == .wrap, start == 0 || clusters[start - 1].kind == .newline, followsSpace(end) else {
      return first
    }
    let orphan = (end..<clusters.count).prefix(Self.longestOrphan + 1).prefix { clusters[$0].kind != .newline }
    guard orphan.count <= Self.longestOrphan, !orphan.dropFirst().contains(where: followsSpace),
      let cut = (start + 1..<end).last(where: { clusters[$0].mayStartLine }), followsSpace(cut)
    else { return first }
    let share = end + orphan.count - cut <= limit ? Self.widestJoinedLine : Self.widestLongJoinedLine
    guard line(from: cut, width: width * share).head.upperBound == end + orphan.count else { return first }
    let placed = placedClusters(of: Line(head: start..<cut, ending: .wrap, width: 0, fullWidth: 0))
    // An icon that was left alone on the first line would be a worse orphan.
    guard let visible = placed.last(where: { $0.cluster.kind != .space }), let last = placed.last,
      placed.contains(where: { $0.cluster.kind != .space && $0.cluster.character != "\u{FFFC}" })
    else { return first }
    return Line(head: start..<cut, ending: .wrap, width: visible.end, fullWidth: last.end)
  }

  private func followsSpace(_ index: Int) -> Bool {
    clusters[index].mayStartLine && clusters[index].kind != .space && clusters[index - 1].kind == .space
  }
}
