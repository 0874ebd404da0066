import TintypeScene

/// Decides which of a view's new children are which of its old ones.
enum SiblingPairing {
  /// Beyond this many possible pairs, the views that changed are paired by position.
  private static let mostPairs: Int = 250_000

  /// Indices in order. A view that was added has no old one, and one that was removed no new one.
  static func pairs(old: [ViewRecord], new: [ViewRecord]) -> [(old: Int?, new: Int?)] {
    let before = old.map(Sketch.init)
    let after = new.map(Sketch.init)
    let head = zip(before, after).prefix { $0 == $1 }.count
    let tail = zip(before[head...].reversed(), after[head...].reversed()).prefix { $0 == $1 }.count
    let rows = old.count - head - tail
    let columns = new.count - head - tail
    let middle =
      rows * columns > mostPairs
      ? (0..<max(rows, columns)).map { ($0 < rows ? $0 : nil, $0 < columns ? $0 : nil) }
      : likeliest(rows: rows, columns: columns) { before[head + $0].likeness(to: after[head + $1]) }
    let start: [(Int?, Int?)] = (0..<head).map { ($0, $0) }
    let end: [(Int?, Int?)] = (0..<tail).map { (head + rows + $0, head + columns + $0) }
    return start + middle.map { ($0.0.map { $0 + head }, $0.1.map { $0 + head }) } + end
  }

  /// The pairing that keeps order and has the greatest total likeness.
  private static func likeliest(rows: Int, columns: Int, likeness: (Int, Int) -> Int) -> [(Int?, Int?)] {
    var best = [[Int]](repeating: [Int](repeating: 0, count: columns + 1), count: rows + 1)
    for i in (0..<rows).reversed() {
      for j in (0..<columns).reversed() {
        best[i][j] = max(best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + likeness(i, j))
      }
    }
    var pairs = [(Int?, Int?)]()
    var i = 0
    var j = 0
    while i < rows || j < columns {
      if i < rows, j < columns, case let score = likeness(i, j), score > 0, best[i][j] == best[i + 1][j + 1] + score {
        pairs.append((i, j))
        i += 1
        j += 1
      } else if i < rows, best[i][j] == best[i + 1][j] {
        pairs.append((i, nil))
        i += 1
      } else {
        pairs.append((nil, j))
        j += 1
      }
    }
    return pairs
  }

  /// What identifies a view wherever it is laid out.
  struct Sketch: Equatable {
    private let kind: String
    private let settings: [ViewRecord.Property]
    /// Its own title and the first few inside it.
    private var titles: [String] = []
    private let isLayer: Bool

    init(_ view: ViewRecord) {
      kind = view.kind
      settings = view.properties.filter { !$0.isOutcome }
      isLayer = view.isLayer
      collectTitles(of: view)
    }

    /// Zero for views that cannot be the same one.
    func likeness(to other: Sketch) -> Int {
      if kind != other.kind, isLayer || other.isLayer { return 0 }
      let shared = titles.count(where: other.titles.contains)
      let sameContent = titles.isEmpty ? 4 : 40
      let content = titles == other.titles ? sameContent : 24 * shared / max(titles.count, other.titles.count)
      return 1 + (kind == other.kind ? 8 : 0) + content + (settings == other.settings ? 3 : 0)
    }

    private mutating func collectTitles(of view: ViewRecord) {
      guard !view.isMasked else { return }
      if !view.title.isEmpty { titles.append(view.title) }
      for child in view.children where titles.count < 8 { collectTitles(of: child) }
    }
  }
}
