/// The `cmap` table, from code points to glyphs. https://learn.microsoft.com/typography/opentype/spec/cmap
struct CharacterMap: Sendable {
  private let subtable: FontBytes
  private let format: Int

  init(_ table: FontBytes) throws {
    var best: (subtable: FontBytes, format: Int)?
    for record in (0..<(try table.uint16(2))).map({ 4 + 8 * $0 }) {
      let platform = try table.uint16(record)
      let encoding = try table.uint16(record + 2)
      guard platform == 0 || platform == 3 && (encoding == 1 || encoding == 10) else { continue }
      let subtable = try table.slice(table.uint32(record + 4))
      let format = try subtable.uint16(0)
      if format == 4 || format == 12, format > best?.format ?? 0 { best = (subtable, format) }
    }
    guard let best else { throw FontError.Cause.noUnicodeMap }
    (subtable, format) = best
    _ = try subtable.slice(16, count: format == 4 ? 4 * subtable.uint16(6) : 12 * subtable.uint32(12))
  }

  func glyph(for scalar: Unicode.Scalar) -> Int? {
    let glyph = try? format == 4 ? segmentGlyph(Int(scalar.value)) : groupGlyph(Int(scalar.value))
    return glyph == 0 ? nil : glyph
  }

  private func segmentGlyph(_ code: Int) throws -> Int {
    let size = try subtable.uint16(6)
    guard let index = try FontBytes.firstIndex(among: size / 2, where: { try subtable.uint16(14 + 2 * $0) >= code })
    else { return 0 }
    let start = try subtable.uint16(16 + size + 2 * index)
    guard code >= start else { return 0 }
    let delta = try subtable.uint16(16 + 2 * size + 2 * index)
    let position = 16 + 3 * size + 2 * index
    let offset = try subtable.uint16(position)
    guard offset != 0 else { return (code + delta) & 0xFFFF }
    let glyph = try subtable.uint16(position + offset + 2 * (code - start))
    return glyph == 0 ? 0 : (glyph + delta) & 0xFFFF
  }

  private func groupGlyph(_ code: Int) throws -> Int {
    let count = try subtable.uint32(12)
    guard let index = try FontBytes.firstIndex(among: count, where: { try subtable.uint32(20 + 12 * $0) >= code })
    else { return 0 }
    let start = try subtable.uint32(16 + 12 * index)
    return code < start ? 0 : try subtable.uint32(24 + 12 * index) + code - start
  }
}
