import TintypeScene

extension GlyphBuffer {
  /// Applies a single or pair adjustment, joins two letters, or places an accent.
  /// https://learn.microsoft.com/typography/opentype/spec/gpos
  mutating func position(_ table: FontBytes, type: Int, _ lookup: LayoutTable.Lookup, at index: Int) throws -> Int? {
    guard (1...6).contains(type), let covered = try table.child(2).coverageIndex(of: slots[index].glyph) else {
      return nil
    }
    switch type {
    case 1:
      let format = try table.uint16(4)
      try adjust(index, by: table, at: table.uint16(0) == 1 ? 6 : 8 + covered * Self.size(of: format), format: format)
      return index + 1
    case 2: return try adjustPair(table, covered: covered, lookup, at: index)
    case 3: return try join(table, covered: covered, lookup, at: index)
    default: return try attach(table, covered: covered, type: type, lookup, at: index)
    }
  }

  /// Each slot's origin when they are set in a row, and where its own room starts.
  func placements() throws -> [(origin: Point, left: Double)] {
    var placements = slots.map { (origin: $0.offset, left: 0.0) }
    var pen = 0.0
    for index in isRightToLeft ? slots.indices.reversed() : Array(slots.indices) {
      placements[index].left = pen
      if slots[index].base == nil { placements[index].origin.x += pen }
      pen += try advance(index) + slots[index].kerning
    }
    // A chain of joined letters hangs from its first or from its last.
    for index in slots.indices {
      if let anchor = slots[index].anchor, anchor < index { placements[index].origin.y += placements[anchor].origin.y }
    }
    for index in slots.indices.reversed() {
      if let anchor = slots[index].anchor, anchor > index { placements[index].origin.y += placements[anchor].origin.y }
    }
    for index in slots.indices {
      if let base = slots[index].base { placements[index].origin = placements[index].origin + placements[base].origin }
    }
    return placements
  }

  private static func size(of valueFormat: Int) -> Int { 2 * (valueFormat & 0xFF).nonzeroBitCount }

  /// What variation adds to a value, by the offset at a position.
  private func variation(in table: FontBytes, at position: Int) throws -> Double {
    try font.variationStore.flatMap { try table.optionalChild(position).map($0.delta) } ?? 0
  }

  private func point(ofAnchor anchor: FontBytes) throws -> Point {
    let point = Point(x: Double(try anchor.int16(2)), y: Double(try anchor.int16(4)))
    guard try anchor.uint16(0) == 3 else { return point }
    return try point + Point(x: variation(in: anchor, at: 6), y: variation(in: anchor, at: 8))
  }

  private mutating func adjust(_ index: Int, by table: FontBytes, at record: Int, format: Int) throws {
    func place(_ bit: Int) -> Int? { format & bit == 0 ? nil : record + Self.size(of: format & (bit - 1)) }
    func field(_ bit: Int) throws -> Double {
      let usual = try place(bit).map { Double(try table.int16($0)) } ?? 0
      return try usual + (place(bit << 4).map { try variation(in: table, at: $0) } ?? 0)
    }
    let offset = Point(x: try field(1), y: try field(2))
    let kerning = try field(4)
    slots[index].offset = slots[index].offset + offset
    if try !isMark(index) { slots[index].kerning += kerning }
  }

  private mutating func adjustPair(_ table: FontBytes, covered: Int, _ lookup: LayoutTable.Lookup, at index: Int) throws
    -> Int?
  {
    guard let next = try neighbour(of: index, step: 1, in: lookup) else { return nil }
    let firstFormat = try table.uint16(4)
    let secondFormat = try table.uint16(6)
    let size = Self.size(of: firstFormat) + Self.size(of: secondFormat)
    let second = slots[next].glyph
    let holder: FontBytes
    let record: Int
    if try table.uint16(0) == 1 {
      let pairs = try table.child(10 + 2 * covered)
      func glyph(_ number: Int) throws -> Int { try pairs.uint16(2 + number * (size + 2)) }
      guard let found = try FontBytes.firstIndex(among: pairs.uint16(0), where: { try glyph($0) >= second }),
        try glyph(found) == second
      else { return nil }
      holder = pairs
      record = 4 + found * (size + 2)
    } else {
      let row = try table.optionalChild(8)?.glyphClass(of: slots[index].glyph) ?? 0
      let column = try table.optionalChild(10)?.glyphClass(of: second) ?? 0
      let columns = try table.uint16(14)
      guard row < (try table.uint16(12)), column < columns else { return nil }
      holder = table
      record = 16 + (row * columns + column) * size
    }
    try adjust(index, by: holder, at: record, format: firstFormat)
    try adjust(next, by: holder, at: record + Self.size(of: firstFormat), format: secondFormat)
    return secondFormat == 0 ? next : next + 1
  }

  /// Brings a letter's entry to the exit of the one before it.
  private mutating func join(_ table: FontBytes, covered: Int, _ lookup: LayoutTable.Lookup, at index: Int) throws
    -> Int?
  {
    guard let entry = try table.optionalChild(6 + 4 * covered).map(point),
      let previous = try neighbour(of: index, step: -1, in: lookup),
      let row = try table.child(2).coverageIndex(of: slots[previous].glyph),
      let exit = try table.optionalChild(8 + 4 * row).map(point)
    else { return nil }
    let left = isRightToLeft ? (slot: index, x: entry.x) : (slot: previous, x: exit.x)
    let right = isRightToLeft ? (slot: previous, x: exit.x) : (slot: index, x: entry.x)
    slots[left.slot].advance = left.x + slots[left.slot].offset.x
    slots[left.slot].kerning = 0
    let lead = right.x + slots[right.slot].offset.x
    slots[right.slot].advance = try advance(right.slot) - lead
    slots[right.slot].offset.x -= lead
    let hangsFromLast = lookup.flags & 1 != 0
    let hanging = hangsFromLast ? previous : index
    slots[hanging].anchor = hangsFromLast ? index : previous
    slots[hanging].offset.y = hangsFromLast ? entry.y - exit.y : exit.y - entry.y
    return index + 1
  }

  /// Type 4 puts an accent on a letter, 5 on one letter of a ligature, and 6 on another accent.
  private mutating func attach(_ table: FontBytes, covered: Int, type: Int, _ lookup: LayoutTable.Lookup, at index: Int)
    throws -> Int?
  {
    var search = LayoutTable.Lookup(flags: 8, subtables: [])
    if type == 6 { search = LayoutTable.Lookup(flags: lookup.flags & ~0xE, markSet: lookup.markSet, subtables: []) }
    guard let base = try neighbour(of: index, step: -1, in: search), slots[base].character == slots[index].character,
      type != 6 || slots[base].component == slots[index].component,
      var row = try table.child(4).coverageIndex(of: slots[base].glyph)
    else { return nil }
    var anchors = try table.child(10)
    if type == 5 {
      anchors = try anchors.child(2 + 2 * row)
      row = min(slots[index].component ?? .max, try anchors.uint16(0) - 1)
    }
    let marks = try table.child(8)
    let column = try marks.uint16(2 + 4 * covered)
    guard row >= 0, let anchor = try anchors.optionalChild(2 + 2 * (row * table.uint16(6) + column)) else { return nil }
    slots[index].base = base
    slots[index].offset = try point(ofAnchor: anchor) - point(ofAnchor: marks.child(4 + 4 * covered))
    return index + 1
  }
}
