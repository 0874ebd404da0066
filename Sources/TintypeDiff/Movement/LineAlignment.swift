/// Pairs the lines (rows or columns) of a new picture with those of an old one, given each line's hash.
///
/// A few likely offsets are found by vote, and then the cheapest way through the lines that switches between them.
struct LineAlignment {
  /// New lines that all lie the same distance from their old places.
  struct Run {
    var lines: Range<Int>
    var offset: Int
  }

  private static let mismatchCost: Int = 1000
  /// A hair less, so that of equally good places for a band, the one over the new content wins.
  private static let insertionCost: Int = 999
  private static let switchCost: Int = 2000
  private static let mostOffsets: Int = 6

  /// In order. The new lines between two runs were inserted.
  private(set) var runs: [Run] = []

  init(old: [UInt64], new: [UInt64]) {
    let offsets = Self.likelyOffsets(old: old, new: new)
    guard offsets.count > 1 else { return }
    let known = Set(old)
    // Room that opens up costs nothing, as long as it looks like something that was there.
    let novelty = new.reduce(into: [0]) { $0.append($0[$0.count - 1] + (known.contains($1) ? 0 : Self.insertionCost)) }
    let count = offsets.count
    var costs = [Int](repeating: .max, count: (new.count + 1) * count)
    var origins = [Int](repeating: -1, count: costs.count)
    costs[0] = 0
    func offer(line: Int, choice: Int, from state: Int, cost: Int) {
      guard costs[state] != .max, costs[state] + cost < costs[line * count + choice] else { return }
      (costs[line * count + choice], origins[line * count + choice]) = (costs[state] + cost, state)
    }
    for line in new.indices {
      for from in 0..<count {
        for to in 0..<count where offsets[to] < offsets[from] {
          offer(line: line, choice: to, from: line * count + from, cost: Self.switchCost)
        }
      }
      for from in 0..<count {
        let source = line - offsets[from]
        let cost =
          old.indices.contains(source)
          ? (old[source] == new[line] ? 0 : Self.mismatchCost) : novelty[line + 1] - novelty[line]
        offer(line: line + 1, choice: from, from: line * count + from, cost: cost)
        for to in 0..<count where offsets[to] > offsets[from] {
          let end = line + offsets[to] - offsets[from]
          guard end <= new.count else { continue }
          offer(line: end, choice: to, from: line * count + from, cost: Self.switchCost + novelty[end] - novelty[line])
        }
      }
    }

    var state = (new.count * count..<costs.count).min { costs[$0] < costs[$1] } ?? 0
    while origins[state] >= 0 {
      let origin = origins[state]
      let offset = offsets[state % count]
      let line = origin / count
      if origin % count == state % count, old.indices.contains(line - offset) {
        if let last = runs.last, last.offset == offset, last.lines.lowerBound == line + 1 {
          runs[runs.count - 1].lines = line..<last.lines.upperBound
        } else {
          runs.append(Run(lines: line..<line + 1, offset: offset))
        }
      }
      state = origin
    }
    runs.reverse()
  }

  /// Zero, then the distances at which most edges between two unlike lines turn up again.
  private static func likelyOffsets(old: [UInt64], new: [UInt64]) -> [Int] {
    func edges(_ lines: [UInt64]) -> [(key: SIMD2<UInt64>, line: Int)] {
      lines.indices.dropFirst().filter { lines[$0] != lines[$0 - 1] }.map { (SIMD2(lines[$0 - 1], lines[$0]), $0) }
    }
    let places = Dictionary(grouping: edges(old), by: \.key)
    var votes: [Int: Int] = [:]
    for edge in edges(new) {
      guard let matches = places[edge.key] else { continue }
      // A long list repeats its edges, and only the nearest are plausible.
      var low = 0
      var high = matches.count
      while high - low > 1 {
        let middle = (low + high) / 2
        if matches[middle].line <= edge.line { low = middle } else { high = middle }
      }
      for match in matches[max(low - 4, 0)..<min(low + 5, matches.count)] where match.line != edge.line {
        votes[edge.line - match.line, default: 0] += 1
      }
    }
    let ranked = votes.sorted { ($1.value, abs($0.key), $0.key) < ($0.value, abs($1.key), $1.key) }
    return [0] + ranked.prefix(mostOffsets).map(\.key)
  }
}
