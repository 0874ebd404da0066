/// A prefix code for writing symbols.
struct HuffmanCode {
  /// Zero for a symbol that has no code.
  let lengths: [Int]

  init(lengths: [Int]) { self.lengths = lengths }

  /// A complete code that is short for the symbols that occur often, and nowhere longer than `limit`.
  init(counts: [Int], limit: Int) {
    var symbols = counts.indices.filter { counts[$0] > 0 }
    // One symbol alone would have an incomplete code, which some readers refuse.
    for spare in 0..<2 where symbols.count < 2 && !symbols.contains(spare) { symbols.append(spare) }
    symbols.sort { (counts[$0], $0) < (counts[$1], $1) }
    var weights = symbols.map { counts[$0] }
    var depths = Self.depths(ofRising: weights)
    // Raising the rarest symbols flattens only the bottom of the tree.
    var floor = 1
    while depths.contains(where: { $0 > limit }) {
      floor *= 2
      weights = weights.map { max($0, floor) }
      depths = Self.depths(ofRising: weights)
    }
    var lengths = [Int](repeating: 0, count: counts.count)
    for (symbol, depth) in zip(symbols, depths) { lengths[symbol] = depth }
    self.lengths = lengths
  }

  func bitCount(of counts: [Int]) -> Int { zip(counts, lengths).reduce(0) { $0 + $1.0 * $1.1 } }

  /// Huffman's construction. Joined nodes come out in rising order too, so the lightest heads one of two queues.
  private static func depths(ofRising leaves: [Int]) -> [Int] {
    var weights = leaves
    var parents = [Int](repeating: 0, count: 2 * leaves.count - 1)
    var leaf = 0
    var joined = leaves.count
    for node in leaves.count..<parents.count {
      var weight = 0
      for _ in 0..<2 {
        let takesLeaf = leaf < leaves.count && (joined == node || weights[leaf] <= weights[joined])
        let child = takesLeaf ? leaf : joined
        if takesLeaf { leaf += 1 } else { joined += 1 }
        parents[child] = node
        weight += weights[child]
      }
      weights.append(weight)
    }
    var depths = [Int](repeating: 0, count: parents.count)
    for node in parents.indices.dropLast().reversed() { depths[node] = depths[parents[node]] + 1 }
    return Array(depths.prefix(leaves.count))
  }
}
