/// The embedding levels of one paragraph's characters, by Unicode's bidirectional algorithm. An odd level runs from
/// right to left. Comments name the rules of https://www.unicode.org/reports/tr9/
struct BidiParagraph {
  private struct Embedding {
    var level: Int
    var override: BidiClass?
    var isIsolate: Bool = false
  }

  private static let deepestLevel: Int = 125

  private(set) var baseLevel: Int = 0
  private(set) var levels: [Int] = []

  private let classes: [BidiClass]
  /// For each isolate's start, where it ends.
  private var isolateEnds: [Int: Int] = [:]

  /// Without a `baseLevel`, the first strong character gives one, or else `fallbackLevel` does. `scalars` tells which
  /// characters are brackets, and may be empty.
  init(_ classes: [BidiClass], scalars: [Unicode.Scalar], baseLevel: Int? = nil, fallbackLevel: Int = 0) {
    self.classes = classes
    var starts: [Int] = []
    for (index, kind) in classes.enumerated() {
      if kind.startsIsolate { starts.append(index) }
      if kind == .endOfIsolate, let start = starts.popLast() { isolateEnds[start] = index }
    }
    self.baseLevel = baseLevel ?? firstStrongLevel(in: classes.indices) ?? fallbackLevel
    let overridden = resolveExplicitLevels()
    resolveImplicitLevels(overridden, scalars: scalars)
    settleBlanks()
  }

  /// L2: the indices of a line's characters, from left to right.
  static func visualOrder(of levels: [Int]) -> [Int] {
    var order = Array(levels.indices)
    guard let lowest = levels.min(), let highest = levels.max() else { return order }
    for level in stride(from: highest, through: lowest | 1, by: -1) {
      var end = 0
      while let start = levels[end...].firstIndex(where: { $0 >= level }) {
        end = levels[start...].firstIndex { $0 < level } ?? levels.count
        order[start..<end].reverse()
      }
    }
    return order
  }

  /// P2 and P3.
  private func firstStrongLevel(in range: Range<Int>) -> Int? {
    var index = range.lowerBound
    while index < range.upperBound {
      if classes[index] == .left { return 0 }
      if classes[index] == .right || classes[index] == .arabicLetter { return 1 }
      index = 1 + (classes[index].startsIsolate ? isolateEnds[index] ?? classes.count : index)
    }
    return nil
  }

  /// X1 to X8. Returns the classes as overrides leave them.
  private mutating func resolveExplicitLevels() -> [BidiClass] {
    var result = classes
    var outer: [Embedding] = []
    var current = Embedding(level: baseLevel)
    var excessIsolates = 0
    var excessEmbeddings = 0
    func push(isRight: Bool, override: BidiClass? = nil, isIsolate: Bool = false) -> Bool {
      let level = isRight ? (current.level + 1) | 1 : (current.level + 2) & ~1
      guard level <= Self.deepestLevel, excessIsolates == 0, excessEmbeddings == 0 else { return false }
      outer.append(current)
      current = Embedding(level: level, override: override, isIsolate: isIsolate)
      return true
    }
    for (index, kind) in classes.enumerated() {
      if kind == .endOfIsolate, excessIsolates > 0 {
        excessIsolates -= 1
      } else if kind == .endOfIsolate, let isolate = (outer + [current]).lastIndex(where: \.isIsolate) {
        excessEmbeddings = 0
        current = outer[isolate - 1]
        outer.removeSubrange((isolate - 1)...)
      }
      levels.append(kind == .paragraphSeparator ? baseLevel : current.level)
      if kind != .paragraphSeparator { result[index] = current.override ?? kind }
      switch kind {
      case .leftEmbedding, .rightEmbedding, .leftOverride, .rightOverride:
        let isRight = kind == .rightEmbedding || kind == .rightOverride
        let isOverride = kind == .leftOverride || kind == .rightOverride
        let override = isOverride ? BidiClass.direction(ofLevel: isRight ? 1 : 0) : nil
        if !push(isRight: isRight, override: override), excessIsolates == 0 { excessEmbeddings += 1 }
      case .leftIsolate, .rightIsolate, .firstStrongIsolate:
        let inside = index + 1..<isolateEnds[index, default: classes.count]
        let isRight = kind == .firstStrongIsolate ? firstStrongLevel(in: inside) == 1 : kind == .rightIsolate
        if !push(isRight: isRight, isIsolate: true) { excessIsolates += 1 }
      case .endOfEmbedding where excessIsolates == 0:
        if excessEmbeddings > 0 {
          excessEmbeddings -= 1
        } else if !current.isIsolate {
          current = outer.popLast() ?? current
        }
      default: break
      }
    }
    return result
  }

  /// X10: runs of one level, joined across the isolates between them, are resolved one by one.
  private mutating func resolveImplicitLevels(_ overridden: [BidiClass], scalars: [Unicode.Scalar]) {
    let explicit = levels
    let kept = classes.indices.filter { !classes[$0].isRemoved }
    // Each holds positions in `kept`.
    var sequences: [[Int]] = []
    var resumed: [Int: Int] = [:]
    var current = 0
    for (position, index) in kept.enumerated() {
      if position == 0 || explicit[kept[position - 1]] != explicit[index] {
        current = resumed[index] ?? sequences.count
        if current == sequences.count { sequences.append([]) }
      }
      sequences[current].append(position)
      if let end = isolateEnds[index] { resumed[end] = current }
    }
    for positions in sequences {
      let indices = positions.map { kept[$0] }
      let level = explicit[indices[0]]
      func edge(_ position: Int) -> BidiClass {
        .direction(ofLevel: max(level, kept.indices.contains(position) ? explicit[kept[position]] : baseLevel))
      }
      let last = positions[positions.count - 1]
      var sequence = BidiSequence(
        classes: indices.map { overridden[$0] }, level: level, start: edge(positions[0] - 1),
        end: edge(classes[kept[last]].startsIsolate ? -1 : last + 1))
      let resolved = sequence.resolveLevels(scalars: scalars.isEmpty ? [] : indices.map { scalars[$0] })
      for (index, level) in zip(indices, resolved) { levels[index] = level }
    }
  }

  /// L1, for the paragraph as one line. What X9 removed takes the level before it, so that it splits no run.
  private mutating func settleBlanks() {
    for index in classes.indices.dropFirst() where classes[index].isRemoved { levels[index] = levels[index - 1] }
    var isTrailing = true
    for (index, kind) in classes.enumerated().reversed() {
      isTrailing = kind == .paragraphSeparator || kind == .segmentSeparator || isTrailing && kind.isBlank
      if isTrailing { levels[index] = baseLevel }
    }
  }
}
