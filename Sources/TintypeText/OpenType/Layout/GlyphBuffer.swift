import TintypeScene

/// A row of glyphs that a font's lookups replace and move. Lengths are in font units, with y growing upwards.
struct GlyphBuffer {
  struct Slot {
    var glyph: Int
    /// The index of the character that it comes from.
    var character: Int
    var form: JoiningForm?
    /// For an accent inside a ligature, which of its letters it is on.
    var component: Int?
    var offset: Point = .zero
    var kerning: Double = 0
    /// For an accent, the slot that its offset is measured from.
    var base: Int?
    /// Where joining a neighbour has changed it.
    var advance: Double?
    /// For a joined letter, the slot that its height is measured from.
    var anchor: Int?
  }

  private static let depthLimit: Int = 8
  private static let markClass: Int = 3

  var slots: [Slot]

  let font: OpenTypeFont
  let isRightToLeft: Bool

  /// The `GDEF` table.
  private var definitions: FontBytes? { font.definitions }
  /// Bounds the work and the growth that a damaged font can cause.
  private var budget: Int
  private let slotLimit: Int

  init(slots: [Slot], font: OpenTypeFont, isRightToLeft: Bool) {
    self.slots = slots
    self.font = font
    self.isRightToLeft = isRightToLeft
    budget = 100_000 + 20_000 * slots.count
    slotLimit = 64 + 8 * slots.count
  }

  /// With a `form`, only letters in that form start a match.
  mutating func apply(_ plan: [Int], of table: LayoutTable, form: JoiningForm? = nil) throws {
    for number in plan {
      let lookup = try table.lookup(number)
      var index = 0
      while index < slots.count {
        let isPassedOver = try form != nil && slots[index].form != form || skips(index, in: lookup)
        let next = try isPassedOver ? nil : apply(lookup, of: table, at: index, depth: 0)
        index = max(next ?? 0, index + 1)
      }
    }
  }

  /// Returns where to go on, if the lookup matched.
  mutating func apply(_ lookup: LayoutTable.Lookup, of table: LayoutTable, at index: Int, depth: Int) throws -> Int? {
    for (type, bytes) in lookup.subtables {
      try spend(in: bytes)
      guard depth <= Self.depthLimit, slots.count <= slotLimit else { throw bytes.damage }
      let contextType = table.isPositioning ? 7 : 5
      let next =
        if type == contextType || type == contextType + 1 {
          try applyContext(bytes, isChained: type != contextType, lookup, of: table, at: index, depth: depth)
        } else if table.isPositioning {
          try position(bytes, type: type, lookup, at: index)
        } else {
          try substitute(bytes, type: type, lookup, at: index)
        }
      if let next { return next }
    }
    return nil
  }

  mutating func spend(in bytes: FontBytes) throws {
    budget -= 1
    guard budget > 0 else { throw bytes.damage }
  }

  func isMark(_ index: Int) throws -> Bool {
    try definitions?.optionalChild(4)?.glyphClass(of: slots[index].glyph) == Self.markClass
  }

  /// Without kerning. An accent has none.
  func advance(_ index: Int) throws -> Double {
    try slots[index].advance ?? (isMark(index) ? 0 : font.advance(of: slots[index].glyph))
  }

  /// The nearest slot in a direction that a lookup does not skip.
  func neighbour(of index: Int, step: Int, in lookup: LayoutTable.Lookup) throws -> Int? {
    var index = index + step
    while slots.indices.contains(index), try skips(index, in: lookup) { index += step }
    return slots.indices.contains(index) ? index : nil
  }

  /// The next `count` slots in a direction, if each passes a test on its number among them and its glyph.
  mutating func match(
    _ count: Int, from index: Int, step: Int, in lookup: LayoutTable.Lookup, _ test: (Int, Int) throws -> Bool
  ) throws -> [Int]? {
    var found: [Int] = []
    for number in 0..<max(count, 0) {
      budget -= 1
      guard let next = try neighbour(of: found.last ?? index, step: step, in: lookup),
        try test(number, slots[next].glyph)
      else { return nil }
      found.append(next)
    }
    return found
  }

  private func skips(_ index: Int, in lookup: LayoutTable.Lookup) throws -> Bool {
    guard lookup.flags & 0xFF1E != 0, let definitions, let classes = try definitions.optionalChild(4) else {
      return false
    }
    let glyph = slots[index].glyph
    let kind = try classes.glyphClass(of: glyph)
    if (1...Self.markClass).contains(kind), lookup.flags & 1 << kind != 0 { return true }
    guard kind == Self.markClass else { return false }
    if let set = lookup.markSet {
      let sets = try definitions.child(12)
      return try sets.slice(sets.uint32(4 + 4 * set)).coverageIndex(of: glyph) == nil
    }
    return try lookup.flags >> 8 != 0 && definitions.optionalChild(10)?.glyphClass(of: glyph) != lookup.flags >> 8
  }
}
