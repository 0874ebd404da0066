/// A rule that calls other lookups where a sequence of glyphs, classes or coverages matches.
private struct ContextRule {
  /// Some 16-bit values of the rule.
  struct List {
    var start: Int = 0
    var count: Int = 0
  }

  let bytes: FontBytes
  private(set) var backtrack: List = List()
  /// Without the first glyph.
  private(set) var input: List = List()
  private(set) var lookahead: List = List()
  private(set) var actions: List = List()

  /// `listsFirst` says whether the input includes the first glyph, as it does in format 3.
  init(_ bytes: FontBytes, from start: Int, isChained: Bool, listsFirst: Bool) throws {
    self.bytes = bytes
    var offset = start
    func count() throws -> Int {
      offset += 2
      return try bytes.uint16(offset - 2)
    }
    func list(_ count: Int) -> List {
      offset += 2 * count
      return List(start: offset - 2 * count, count: count)
    }
    if isChained { backtrack = list(try count()) }
    let inputCount = try count()
    guard inputCount > 0 else { throw bytes.damage }
    let plainActionCount = isChained ? nil : try count()
    if listsFirst { offset += 2 }
    input = list(inputCount - 1)
    if isChained { lookahead = list(try count()) }
    actions = list(try plainActionCount ?? count())
  }
}

extension GlyphBuffer {
  private enum Side: Int { case backtrack, input, lookahead }

  /// Applies a contextual subtable, of `GSUB` or `GPOS`, in any of its three formats.
  mutating func applyContext(
    _ subtable: FontBytes, isChained: Bool, _ lookup: LayoutTable.Lookup, of table: LayoutTable, at index: Int,
    depth: Int
  ) throws -> Int? {
    let format = try subtable.uint16(0)
    let glyph = slots[index].glyph
    func classOf(_ glyph: Int, _ side: Side) throws -> Int {
      try subtable.optionalChild(isChained ? 4 + 2 * side.rawValue : 4)?.glyphClass(of: glyph) ?? 0
    }
    func accepts(_ value: Int, _ glyph: Int, _ side: Side) throws -> Bool {
      switch format {
      case 1: value == glyph
      case 2: try value == classOf(glyph, side)
      default: try subtable.slice(value).coverageIndex(of: glyph) != nil
      }
    }
    func apply(_ rule: ContextRule) throws -> Int? {
      func find(_ list: ContextRule.List, _ side: Side, from: Int) throws -> [Int]? {
        try match(list.count, from: from, step: side == .backtrack ? -1 : 1, in: lookup) {
          try accepts(rule.bytes.uint16(list.start + 2 * $0), $1, side)
        }
      }
      guard let input = try find(rule.input, .input, from: index),
        try find(rule.backtrack, .backtrack, from: index) != nil,
        try find(rule.lookahead, .lookahead, from: input.last ?? index) != nil
      else { return nil }
      return try perform(rule, of: table, on: [index] + input, depth: depth)
    }

    if format == 3 {
      let rule = try ContextRule(subtable, from: 2, isChained: isChained, listsFirst: true)
      return try accepts(subtable.uint16(rule.input.start - 2), glyph, .input) ? apply(rule) : nil
    }
    guard let covered = try subtable.child(2).coverageIndex(of: glyph) else { return nil }
    let sets = if format == 1 { 4 } else if isChained { 10 } else { 6 }
    let set = format == 1 ? covered : try classOf(glyph, .input)
    guard set < (try subtable.uint16(sets)), let rules = try subtable.optionalChild(sets + 2 + 2 * set) else {
      return nil
    }
    for number in 0..<(try rules.uint16(0)) {
      try spend(in: subtable)
      let rule = try ContextRule(rules.child(2 + 2 * number), from: 0, isChained: isChained, listsFirst: false)
      if let next = try apply(rule) { return next }
    }
    return nil
  }

  private mutating func perform(_ rule: ContextRule, of table: LayoutTable, on matched: [Int], depth: Int) throws -> Int
  {
    var places = matched
    var end = matched[matched.count - 1] + 1
    for record in (0..<rule.actions.count).lazy.map({ rule.actions.start + 4 * $0 }) {
      try spend(in: rule.bytes)
      let number = try rule.bytes.uint16(record)
      guard number < places.count, slots.indices.contains(places[number]) else { continue }
      let place = places[number]
      let before = slots.count
      _ = try apply(table.lookup(rule.bytes.uint16(record + 2)), of: table, at: place, depth: depth + 1)
      // Later actions count in the sequence as it now is.
      let growth = slots.count - before
      guard growth != 0 else { continue }
      let later = places[(number + 1)...].dropFirst(max(0, -growth)).map { $0 + growth }
      places = places[..<number] + (place...place + max(0, growth)) + later
      end += growth
    }
    return end
  }
}
