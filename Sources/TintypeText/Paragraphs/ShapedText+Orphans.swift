extension ShapedText {
  /// A longer word may stand alone.
  private static let longestOrphan: Int = 10
  /// Two words of few characters may take more of the width. Simulator snapshots have 0.8 joined, and 0.93 not.
  private static let shortPair: (length: Int, share: Double) = (12, 0.85)

  /// Where a paragraph takes two lines and the second is one short word, iOS moves another word down to join it.
  /// It leaves longer paragraphs as they are.
  func avoidingOrphan(after first: Line, width: Double, share: Double) -> Line {
    let start = first.head.lowerBound
    let end = first.head.upperBound
    guard share > 0, first.ending == .wrap, start == 0 || clusters[start - 1].kind == .newline, followsSpace(end) else {
      return first
    }
    let orphan = (end..<clusters.count).prefix(Self.longestOrphan + 1).prefix { clusters[$0].kind != .newline }
    guard orphan.count <= Self.longestOrphan, orphan.allSatisfy({ clusters[$0].kind != .space }),
      let cut = (start + 1..<end).last(where: { clusters[$0].mayStartLine }), followsSpace(cut)
    else { return first }
    let room = width * (end + orphan.count - cut <= Self.shortPair.length ? Self.shortPair.share : share)
    guard line(from: cut, width: room).head.upperBound == end + orphan.count else { return first }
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
