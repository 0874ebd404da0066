import TintypeBase
import TintypeScene

/// A table that holds glyph outlines, in font units with y growing upwards.
protocol OutlineSource: Sendable {
  func outline(of glyph: Int) throws -> Outline
}

/// One font of an OpenType file. Its glyphs and lookups are read when text first needs them.
final class OpenTypeFont: Sendable {
  let names: FontNames
  /// From 100 (thinnest) to 900.
  let weightClass: Int
  /// From 1 (narrowest) to 9.
  let widthClass: Int
  let isItalic: Bool
  let isVariable: Bool
  let hasColorGlyphs: Bool
  let unitsPerEm: Double
  let glyphCount: Int
  let metrics: FaceMetrics
  let horizontalMetrics: HorizontalMetrics
  let characterMap: CharacterMap
  let definitions: FontBytes?
  let substitutions: LayoutTable?
  let positions: LayoutTable?
  let kernTable: KernTable?

  private let outlines: any OutlineSource
  private let glyphs: Locked<[Int: Glyph?]> = Locked([:])

  init(_ tables: TableDirectory) throws {
    let head = try tables.required("head")
    let horizontal = try tables.required("hhea")
    unitsPerEm = Double(try head.uint16(18))
    guard (16...16384).contains(unitsPerEm) else { throw head.damage }
    glyphCount = try tables.required("maxp").uint16(4)
    horizontalMetrics = try HorizontalMetrics(tables.required("hmtx"), advanceCount: horizontal.uint16(34))
    names = try FontNames(tables.required("name"))
    characterMap = try CharacterMap(tables.required("cmap"))
    if let glyphs = tables["glyf"] {
      outlines = TrueTypeOutlines(
        glyphs: glyphs, locations: try tables.required("loca"), hasLongOffsets: try head.uint16(50) != 0,
        horizontalMetrics: horizontalMetrics)
    } else if let compact = tables["CFF "] {
      outlines = try CompactOutlines(compact)
    } else {
      throw FontError.Cause.noOutlines
    }

    let style = try head.uint16(44)
    weightClass = try tables["OS/2"]?.uint16(4) ?? (style & 1 != 0 ? 700 : 400)
    widthClass = try tables["OS/2"]?.uint16(6) ?? 5
    isItalic = try style & 2 != 0 || (tables["OS/2"]?.uint16(62) ?? 0) & 0x201 != 0
    isVariable = tables["fvar"] != nil
    hasColorGlyphs = ["COLR", "sbix", "CBDT", "SVG "].contains { tables[$0] != nil }
    definitions = tables["GDEF"]
    substitutions = tables["GSUB"].map { LayoutTable($0, isPositioning: false) }
    positions = tables["GPOS"].map { LayoutTable($0, isPositioning: true) }
    kernTable = try tables["kern"].map(KernTable.init)
    metrics = try Self.metrics(tables, unitsPerEm: unitsPerEm, characterMap: characterMap, outlines: outlines)
  }

  /// Nil if the glyph is damaged.
  func glyph(_ index: Int) -> Glyph? {
    glyphs.entry(for: index) {
      guard index < glyphCount, let outline = try? outlines.outline(of: index) else { return nil }
      return Glyph(outline: outline.transformed(by: Transform(a: 1 / unitsPerEm, d: -1 / unitsPerEm)))
    }
  }

  /// iOS takes a line's height from `hhea`.
  private static func metrics(
    _ tables: TableDirectory, unitsPerEm: Double, characterMap: CharacterMap, outlines: any OutlineSource
  ) throws -> FaceMetrics {
    func value(_ tag: String, _ offset: Int) -> Double? {
      (try? tables[tag]?.int16(offset)).flatMap { $0 == 0 ? nil : Double($0) / unitsPerEm }
    }
    func top(of letter: Unicode.Scalar) -> Double? {
      characterMap.glyph(for: letter).flatMap { try? outlines.outline(of: $0).bounds.maxY / unitsPerEm }
    }
    guard let ascent = value("hhea", 4) ?? value("OS/2", 68) else { throw FontError.Cause.damaged(table: "hhea") }
    let listsHeights = try tables["OS/2"]?.uint16(0) ?? 0 >= 2
    return FaceMetrics(
      ascent: abs(ascent), descent: abs(value("hhea", 6) ?? value("OS/2", 70) ?? 0),
      lineGap: max(0, value("hhea", 8) ?? 0),
      capHeight: (listsHeights ? value("OS/2", 88) : nil) ?? top(of: "H") ?? 0.7,
      xHeight: (listsHeights ? value("OS/2", 86) : nil) ?? top(of: "x") ?? 0.5,
      underlineOffset: -(value("post", 8) ?? -0.1), underlineThickness: abs(value("post", 10) ?? 0.05))
  }
}
