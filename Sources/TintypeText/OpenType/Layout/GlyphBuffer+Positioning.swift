import TintypeScene

extension GlyphBuffer {
  /// Applies a single or pair adjustment, or places an accent.
  /// https://learn.microsoft.com/typography/opentype/spec/gpos
  mutating func position(_ table: FontBytes, type: Int, _ lookup: LayoutTable.Lookup, at index: Int) throws -> Int? {
    guard type == 1 || type == 2 || type == 4 || type == 6,
      let covered = try table.child(2).coverageIndex(of: slots[index].glyph)
    else { return nil }
    switch type {
    case 1:
      let format = try table.uint16(4)
      try adjust(index, by: table.slice(table.uint16(0) == 1 ? 6 : 8 + covered * Self.size(of: format)), format: format)
      return index + 1
    case 2: return try adjustPair(table, covered: covered, lookup, at: index)
    default: return try attach(table, covered: covered, toMark: type == 6, lookup, at: index)
    }
  }

  private static func size(of valueFormat: Int) -> Int { 2 * (valueFormat & 0xFF).nonzeroBitCount }

  private mutating func adjust(_ index: Int, by record: FontBytes, format: Int) throws {
    func field(_ bit: Int) throws -> Double {
      format & bit == 0 ? 0 : Double(try record.int16(Self.size(of: format & (bit - 1))))
    }
    slots[index].offset = slots[index].offset + Point(x: try field(1), y: try field(2))
    slots[index].kerning += try field(4)
  }

  private mutating func adjustPair(_ table: FontBytes, covered: Int, _ lookup: LayoutTable.Lookup, at index: Int) throws
    -> Int?
  {
    guard let next = try neighbour(of: index, step: 1, in: lookup) else { return nil }
    let firstFormat = try table.uint16(4)
    let secondFormat = try table.uint16(6)
    let size = Self.size(of: firstFormat) + Self.size(of: secondFormat)
    let second = slots[next].glyph
    let record: FontBytes
    if try table.uint16(0) == 1 {
      let pairs = try table.child(10 + 2 * covered)
      func glyph(_ number: Int) throws -> Int { try pairs.uint16(2 + number * (size + 2)) }
      guard let found = try FontBytes.firstIndex(among: pairs.uint16(0), where: { try glyph($0) >= second }),
        try glyph(found) == second
      else { return nil }
      record = try pairs.slice(4 + found * (size + 2))
    } else {
      let row = try table.optionalChild(8)?.glyphClass(of: slots[index].glyph) ?? 0
      let column = try table.optionalChild(10)?.glyphClass(of: second) ?? 0
      let columns = try table.uint16(14)
      guard row < (try table.uint16(12)), column < columns else { return nil }
      record = try table.slice(16 + (row * columns + column) * size)
    }
    try adjust(index, by: record, format: firstFormat)
    try adjust(next, by: record.slice(Self.size(of: firstFormat)), format: secondFormat)
    return secondFormat == 0 ? next : next + 1
  }

  private mutating func attach(
    _ table: FontBytes, covered: Int, toMark: Bool, _ lookup: LayoutTable.Lookup, at index: Int
  ) throws -> Int? {
    let skippingMarks = LayoutTable.Lookup(flags: 8, subtables: [])
    guard let base = try neighbour(of: index, step: -1, in: toMark ? lookup : skippingMarks),
      slots[base].character == slots[index].character,
      let row = try table.child(4).coverageIndex(of: slots[base].glyph)
    else { return nil }
    let marks = try table.child(8)
    let column = try marks.uint16(2 + 4 * covered)
    let own = try marks.child(4 + 4 * covered)
    guard let anchor = try table.child(10).optionalChild(2 + 2 * (row * table.uint16(6) + column)) else { return nil }
    slots[index].base = base
    slots[index].offset = Point(
      x: Double(try anchor.int16(2) - own.int16(2)), y: Double(try anchor.int16(4) - own.int16(4)))
    return index + 1
  }
}
