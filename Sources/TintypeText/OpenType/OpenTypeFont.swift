import TintypeBase
import TintypeScene

/// A table that holds glyph outlines, in font units with y growing upwards.
protocol OutlineSource: Sendable {
  func outline(of glyph: Int) throws -> Outline
  /// What variation adds to a glyph's advance.
  func advanceChange(of glyph: Int) throws -> Double
}

extension OutlineSource {
  func advanceChange(of glyph: Int) throws -> Double { 0 }
}

/// The outlines of a font that has only bitmaps.
private struct NoOutlines: OutlineSource {
  func outline(of glyph: Int) -> Outline { Outline() }
}

/// One font of an OpenType file, at one place on its axes. Its glyphs and lookups are read when text first needs them.
final class OpenTypeFont: Sendable {
  let names: FontNames
  /// From 100 (thinnest) to 900.
  let weightClass: Int
  /// From 1 (narrowest) to 9.
  let widthClass: Int
  let isItalic: Bool
  let unitsPerEm: Double
  let glyphCount: Int
  let metrics: FaceMetrics
  let horizontalMetrics: HorizontalMetrics
  let characterMap: CharacterMap
  let definitions: FontBytes?
  let substitutions: LayoutTable?
  let positions: LayoutTable?
  let kernTable: KernTable?
  let variationStore: VariationStore?
  let colors: (any ColorSource)?

  private let tables: TableDirectory
  private let axes: VariationAxes?
  private let outlines: any OutlineSource
  private let glyphs: Locked<[Int: Glyph?]> = Locked([:])
  private let advances: Locked<[Int: Double]> = Locked([:])
  private let colorGlyphs: Locked<[Int: Result<ColorGlyph?, any Error>]> = Locked([:])
  private let instances: Locked<[[Double]: OpenTypeFont?]> = Locked([:])

  /// `coordinates` has a number from -1 to 1 for each axis, or none for the default instance.
  init(_ tables: TableDirectory, coordinates: [Double] = []) throws {
    self.tables = tables
    axes = try tables["fvar"].map { try VariationAxes($0, mapping: tables["avar"]) }
    let head = try tables.required("head")
    let horizontal = try tables.required("hhea")
    unitsPerEm = Double(try head.uint16(18))
    guard (16...16384).contains(unitsPerEm) else { throw head.damage }
    glyphCount = try tables.required("maxp").uint16(4)
    horizontalMetrics = try HorizontalMetrics(tables.required("hmtx"), advanceCount: horizontal.uint16(34))
    names = try FontNames(tables.required("name"), isVariable: axes != nil)
    characterMap = try CharacterMap(tables.required("cmap"))
    if let glyphs = tables["glyf"] {
      outlines = TrueTypeOutlines(
        glyphs: glyphs, locations: try tables.required("loca"), hasLongOffsets: try head.uint16(50) != 0,
        horizontalMetrics: horizontalMetrics,
        variations: coordinates.isEmpty
          ? nil : tables["gvar"].map { GlyphVariations(table: $0, coordinates: coordinates) })
    } else if let compact = tables["CFF "] {
      outlines = try CompactOutlines(compact)
    } else if tables["CBDT"] != nil || tables["sbix"] != nil {
      outlines = NoOutlines()
    } else {
      throw FontError.Cause.noOutlines
    }
    if let layers = tables["COLR"] {
      colors = try ColorLayers(layers, palettes: tables.required("CPAL"), outlines: outlines, unitsPerEm: unitsPerEm)
    } else if let bitmaps = tables["CBDT"] {
      colors = try IndexedColorBitmaps(bitmaps, locations: tables.required("CBLC"))
    } else {
      colors = try tables["sbix"].map { try StandardColorBitmaps($0) }
    }

    let style = try head.uint16(44)
    weightClass = try tables["OS/2"]?.uint16(4) ?? (style & 1 != 0 ? 700 : 400)
    widthClass = try tables["OS/2"]?.uint16(6) ?? 5
    isItalic = try style & 2 != 0 || (tables["OS/2"]?.uint16(62) ?? 0) & 0x201 != 0
    definitions = tables["GDEF"]
    variationStore =
      try coordinates.isEmpty ? nil : definitions.flatMap { try VariationStore(in: $0, coordinates: coordinates) }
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

  /// Nil if it has no colours. It throws if they are damaged.
  func colorGlyph(_ index: Int) throws -> ColorGlyph? {
    guard let colors else { return nil }
    return try colorGlyphs.entry(for: index) { Result { try colors.glyph(index, foreground: .black) } }.get()
  }

  /// In font units.
  func advance(of glyph: Int) throws -> Double {
    let usual = Double(try horizontalMetrics.advance(of: glyph))
    guard axes != nil else { return usual }
    return try advances.entry(for: glyph) { (usual + (try outlines.advanceChange(of: glyph))).rounded() }
  }

  var hasOnlySVGColors: Bool { colors == nil && tables["SVG "] != nil }

  /// The same font with some axes at other values. Axes that it lacks are passed over.
  func varied(to values: [String: Double]) -> OpenTypeFont {
    guard let coordinates = axes?.coordinates(for: values), coordinates.contains(where: { $0 != 0 }) else {
      return self
    }
    return instances.entry(for: coordinates) { try? OpenTypeFont(tables, coordinates: coordinates) } ?? self
  }

  /// How far the nearest weight that it can take is from one on OpenType's scale.
  func distance(toWeight weight: Int) -> Int {
    let range = axes?.axes.first { $0.tag == "wght" }?.range
    return abs(weight - (range.map { Int(Double(weight).clamped(to: $0)) } ?? weightClass))
  }

  /// The places on its axes that have names, in each of the ways that apps spell those.
  var namedInstances: [(names: [String], values: [String: Double])] {
    (axes?.instances ?? []).map { instance in
      let style = names.others[instance.style] ?? ""
      let own = instance.postScriptName.flatMap { names.others[$0] }
      let spellings = [
        "\(names.family) \(style)", "\(names.family.words.joined())-\(style.words.joined())",
        "\(names.postScript)_\(style.words.joined(separator: "-"))",
      ]
      return (spellings + [own].compactMap { $0 }, instance.values)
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
