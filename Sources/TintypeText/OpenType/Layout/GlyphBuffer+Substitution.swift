extension GlyphBuffer {
  /// Applies a single, multiple or ligature substitution. https://learn.microsoft.com/typography/opentype/spec/gsub
  mutating func substitute(_ table: FontBytes, type: Int, _ lookup: LayoutTable.Lookup, at index: Int) throws -> Int? {
    let slot = slots[index]
    guard type == 1 || type == 2 || type == 4, let covered = try table.child(2).coverageIndex(of: slot.glyph) else {
      return nil
    }
    if type == 1 {
      let isDelta = try table.uint16(0) == 1
      slots[index].glyph = try isDelta ? (slot.glyph + table.uint16(4)) & 0xFFFF : table.uint16(6 + 2 * covered)
      return index + 1
    }
    let entry = try table.child(6 + 2 * covered)
    let count = try entry.uint16(0)
    if type == 2 {
      guard count > 0 else { return nil }
      let parts = try (0..<count).map {
        Slot(glyph: try entry.uint16(2 + 2 * $0), character: slot.character, form: slot.form, component: slot.component)
      }
      slots.replaceSubrange(index...index, with: parts)
      return index + count
    }
    for number in 0..<count {
      try spend(in: table)
      let ligature = try entry.child(2 + 2 * number)
      let rest = try match(ligature.uint16(2) - 1, from: index, step: 1, in: lookup) {
        try ligature.uint16(4 + 2 * $0) == $1
      }
      guard let rest else { continue }
      slots[index].glyph = try ligature.uint16(0)
      // Accents on any of its letters now belong to the ligature.
      let lastCharacter = slots[rest.last ?? index].character
      for later in index..<slots.count {
        guard slots[later].character <= lastCharacter else { break }
        slots[later].character = slot.character
      }
      if try rest.contains(where: { try !isMark($0) }) {
        for between in index + 1..<rest[rest.count - 1] { slots[between].component = rest.count { $0 < between } }
      }
      for component in rest.reversed() { slots.remove(at: component) }
      return index + 1
    }
    return nil
  }
}
