extension ShapedText {
  typealias PlacedCluster = (cluster: Cluster, start: Double, end: Double)

  /// Gives each cluster its level. As on iOS, a paragraph's first strong character sets its direction, and the
  /// language does where it has none.
  static func resolveLevels(of clusters: inout [Cluster], language: TextLanguage) {
    let scalars = clusters.map { $0.character.unicodeScalars.first! }
    let hebrewStart: UInt32 = 0x590
    guard language.isRightToLeft || scalars.contains(where: { $0.value >= hebrewStart }) else { return }
    let classes = scalars.map(BidiClass.init)
    var start = 0
    while start < clusters.count {
      let end = classes[start...].firstIndex(of: .paragraphSeparator).map { $0 + 1 } ?? clusters.count
      let paragraph = BidiParagraph(
        Array(classes[start..<end]), scalars: Array(scalars[start..<end]), fallbackLevel: language.isRightToLeft ? 1 : 0
      )
      for (index, level) in zip(start..<end, paragraph.levels) {
        clusters[index].level = UInt8(level)
        clusters[index].baseLevel = UInt8(paragraph.baseLevel)
      }
      start = end
    }
  }

  /// A line's clusters, given in reading order, from left to right.
  static func inVisualOrder(_ placed: [PlacedCluster]) -> [PlacedCluster] {
    guard placed.contains(where: { $0.cluster.level > 0 }) else { return placed }
    var levels = placed.map { Int($0.cluster.level) }
    for index in placed.indices.reversed().prefix(while: { placed[$0].cluster.kind == .space }) {
      levels[index] = Int(placed[index].cluster.baseLevel)
    }
    var x = 0.0
    return BidiParagraph.visualOrder(of: levels).map { index in
      let start = x
      x += placed[index].end - placed[index].start
      return (placed[index].cluster, start, x)
    }
  }

  /// An ellipsis lies inside a run of another direction only if that goes on after it.
  func leveled(_ insert: Cluster, in line: Line) -> Cluster {
    let neighbours = [line.head.last, line.tail.first].map { $0.map { clusters[$0] } }
    var insert = insert
    insert.baseLevel = (neighbours[0] ?? neighbours[1])?.baseLevel ?? 0
    let beside = line.ending == .truncated ? neighbours : [neighbours[0]]
    insert.level = beside.map { $0?.level ?? insert.baseLevel }.min() ?? 0
    return insert
  }
}
