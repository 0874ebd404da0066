/// The `hmtx` table, in font units. https://learn.microsoft.com/typography/opentype/spec/hmtx
struct HorizontalMetrics: Sendable {
  private let table: FontBytes
  /// Later glyphs share the last advance, and list only their bearings.
  private let advanceCount: Int

  init(_ table: FontBytes, advanceCount: Int) throws {
    guard advanceCount > 0, table.count >= 4 * advanceCount else { throw table.damage }
    self.table = table
    self.advanceCount = advanceCount
  }

  func advance(of glyph: Int) throws -> Int { try table.uint16(4 * min(glyph, advanceCount - 1)) }

  func leftBearing(of glyph: Int) throws -> Int {
    try table.int16(glyph < advanceCount ? 4 * glyph + 2 : 2 * (advanceCount + glyph))
  }
}
