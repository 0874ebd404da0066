/// An isolating run sequence: characters of one embedding level, whose weak and neutral classes are resolved together.
struct BidiSequence {
  private static let bracketDepthLimit: Int = 63

  var classes: [BidiClass]
  let level: Int
  /// The directions of what lies before and after it.
  let start: BidiClass
  let end: BidiClass

  mutating func resolveLevels(scalars: [Unicode.Scalar]) -> [Int] {
    let original = classes
    resolveWeakClasses()
    resolveBrackets(scalars, original: original)
    resolveNeutralClasses()
    // I1 and I2.
    return classes.map { kind in
      if !level.isMultiple(of: 2) { return kind == .right ? level : level + 1 }
      if kind == .left { return level }
      return kind == .right ? level + 1 : level + 2
    }
  }

  /// W1 to W7.
  private mutating func resolveWeakClasses() {
    for index in classes.indices where classes[index] == .mark {
      let before = index == 0 ? start : classes[index - 1]
      classes[index] = before.startsIsolate || before == .endOfIsolate ? .otherNeutral : before
    }
    turnNumbers(after: .arabicLetter, into: .arabicNumber)
    for index in classes.indices where classes[index] == .arabicLetter { classes[index] = .right }
    for index in classes.indices.dropFirst().dropLast() where classes[index - 1] == classes[index + 1] {
      switch (classes[index], classes[index - 1]) {
      case (.europeanSeparator, .europeanNumber), (.commonSeparator, .europeanNumber),
        (.commonSeparator, .arabicNumber):
        classes[index] = classes[index - 1]
      default: break
      }
    }
    resolveRuns(of: { $0 == .europeanTerminator }) { before, after in
      before == .europeanNumber || after == .europeanNumber ? .europeanNumber : .otherNeutral
    }
    turnNumbers(after: .left, into: .left)
  }

  private mutating func turnNumbers(after wanted: BidiClass, into new: BidiClass) {
    var strong = start
    for (index, kind) in classes.enumerated() {
      if kind == .left || kind == .right || kind == .arabicLetter { strong = kind }
      if kind == .europeanNumber, strong == wanted { classes[index] = new }
    }
  }

  /// N0: both brackets of a pair take one direction.
  private mutating func resolveBrackets(_ scalars: [Unicode.Scalar], original: [BidiClass]) {
    let own = BidiClass.direction(ofLevel: level)
    for (opening, closing) in bracketPairs(scalars) {
      let inside = classes[opening..<closing].lazy.compactMap(\.influence)
      guard inside.first != nil else { continue }
      let before = classes[..<opening].last { $0.influence != nil }?.influence ?? start
      let direction = inside.contains(own) ? own : before
      for bracket in [opening, closing] {
        let end = original[(bracket + 1)...].firstIndex { $0 != .mark } ?? classes.count
        for index in bracket..<end { classes[index] = direction }
      }
    }
  }

  /// BD16.
  private func bracketPairs(_ scalars: [Unicode.Scalar]) -> [(Int, Int)] {
    // The angle brackets have two code points each, which are canonically the same.
    func canonical(_ scalar: Unicode.Scalar) -> Unicode.Scalar { scalar == "\u{232A}" ? "\u{3009}" : scalar }
    var open: [(index: Int, closer: Unicode.Scalar)] = []
    var pairs: [(Int, Int)] = []
    for (index, scalar) in scalars.enumerated() where classes[index] == .otherNeutral {
      guard let mirrored = scalar.mirrored else { continue }
      if scalar.properties.generalCategory == .openPunctuation {
        guard open.count < Self.bracketDepthLimit else { return [] }
        open.append((index, canonical(mirrored)))
      } else if let depth = open.lastIndex(where: { $0.closer == canonical(scalar) }) {
        pairs.append((open[depth].index, index))
        open.removeSubrange(depth...)
      }
    }
    return pairs.sorted(by: <)
  }

  /// N1 and N2. Separators that joined no number are neutral too, by W6.
  private mutating func resolveNeutralClasses() {
    let own = BidiClass.direction(ofLevel: level)
    resolveRuns(of: { $0.influence == nil }) { before, after in
      before.influence == after.influence ? before.influence ?? own : own
    }
  }

  /// Gives each longest run of some classes the class that its two neighbours decide.
  private mutating func resolveRuns(of belongs: (BidiClass) -> Bool, as resolve: (BidiClass, BidiClass) -> BidiClass) {
    var next = 0
    while let first = classes[next...].firstIndex(where: belongs) {
      next = classes[first...].firstIndex { !belongs($0) } ?? classes.count
      let new = resolve(first == 0 ? start : classes[first - 1], next == classes.count ? end : classes[next])
      for index in first..<next { classes[index] = new }
    }
  }
}
