import TintypeScene

/// The `COLR` table, in both versions, with the first palette of `CPAL`.
/// https://learn.microsoft.com/typography/opentype/spec/colr
struct ColorLayers: ColorSource {
  let table: FontBytes
  let palette: FontBytes
  let outlines: any OutlineSource
  let unitsPerEm: Double

  init(_ table: FontBytes, palettes: FontBytes, outlines: any OutlineSource, unitsPerEm: Double) throws {
    self.table = table
    self.outlines = outlines
    self.unitsPerEm = unitsPerEm
    palette = try palettes.slice(palettes.uint32(8) + 4 * palettes.uint16(12), count: 4 * palettes.uint16(2))
  }

  func glyph(_ index: Int, foreground: RGBA) throws -> ColorGlyph? {
    var painter = ColorPainter(layers: self, foreground: foreground)
    let toEms = Transform(a: 1 / unitsPerEm, d: -1 / unitsPerEm)
    let commands: [DrawCommand]
    if let root = try rootPaint(of: index) {
      commands = try painter.commands(for: root, in: ColorPainter.Scope(map: toEms))
    } else if let records = try flatLayers(of: index) {
      commands = try stride(from: 0, to: records.count, by: 4).map { record in
        let color = try painter.color(records.uint16(record + 2))
        return .fill(try painter.outline(of: records.uint16(record), by: toEms), .nonZero, .solid(color))
      }
    } else {
      return nil
    }
    return ColorGlyph(commands: commands, usesForeground: painter.usesForeground, omission: painter.omission)
  }

  /// A glyph's graph of paints, in version 1.
  func rootPaint(of glyph: Int) throws -> FontBytes? {
    guard try table.uint16(0) > 0, try table.uint32(14) != 0 else { return nil }
    let list = try table.slice(table.uint32(14))
    guard let found = try FontBytes.firstIndex(among: list.uint32(0), where: { try list.uint16(4 + 6 * $0) >= glyph }),
      try list.uint16(4 + 6 * found) == glyph
    else { return nil }
    return try list.slice(list.uint32(6 + 6 * found))
  }

  func sharedLayer(_ index: Int) throws -> FontBytes {
    let list = try table.slice(table.uint32(18))
    return try list.slice(list.uint32(4 + 4 * index))
  }

  /// A glyph's outlines and their colours, in version 0.
  private func flatLayers(of glyph: Int) throws -> FontBytes? {
    let list = try table.slice(table.uint32(4))
    guard let found = try FontBytes.firstIndex(among: table.uint16(2), where: { try list.uint16(6 * $0) >= glyph }),
      try list.uint16(6 * found) == glyph
    else { return nil }
    return try table.slice(table.uint32(8) + 4 * list.uint16(6 * found + 2), count: 4 * list.uint16(6 * found + 4))
  }
}
