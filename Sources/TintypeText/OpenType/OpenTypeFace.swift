import TintypeScene

/// A registered font, with the features that a request turns on.
struct OpenTypeFace: Face {
  let font: OpenTypeFont
  var hasTabularDigits: Bool = false

  var metrics: FaceMetrics { font.metrics }

  func covers(_ character: Character) -> Bool { glyphs(for: character) != nil }

  func shape(_ characters: [Character], allowsLigatures: Bool) -> [ShapedCharacter] {
    let slots = characters.enumerated().flatMap { index, character in
      (glyphs(for: character) ?? []).map { GlyphBuffer.Slot(glyph: $0, character: index) }
    }
    var buffer = GlyphBuffer(slots: slots, definitions: font.definitions)
    do {
      try applyFeatures(to: &buffer, script: Self.script(of: characters), allowsLigatures: allowsLigatures)
      return try results(of: buffer, characters: characters)
    } catch {
      let plain = try? results(of: GlyphBuffer(slots: slots, definitions: nil), characters: characters)
      var shaped = plain ?? characters.map(MissingGlyph.shaped)
      for index in shaped.indices.prefix(1) {
        shaped[index].problem =
          "The font \"\(font.names.postScript)\" has damaged layout tables, so it is drawn without kerning or ligatures."
      }
      return shaped
    }
  }

  /// Prefers a composed glyph to a letter with separate accents, whichever way the text spells it.
  private func glyphs(for character: Character) -> [Int]? {
    func glyphs(_ scalars: some Collection<Unicode.Scalar>) -> [Int]? {
      let found = scalars.compactMap(font.characterMap.glyph).filter { font.glyph($0) != nil }
      return found.count == scalars.count && !found.isEmpty ? found : nil
    }
    if character.isASCII { return glyphs(character.unicodeScalars) }
    if character == "\u{A0}" { return glyphs(character.unicodeScalars) ?? glyphs([" "]) }
    let text = String(String.UnicodeScalarView(character.visibleScalars))
    guard text.unicodeScalars.count <= Self.scalarLimit else { return nil }
    return glyphs(text.composed.unicodeScalars) ?? glyphs(text.decomposed.unicodeScalars) ?? glyphs(text.unicodeScalars)
  }

  private static let scalarLimit: Int = 32

  private static func script(of characters: [Character]) -> String {
    switch characters.first(where: \.isLetter)?.unicodeScalars.first?.value ?? 0 {
    case 0x370...0x3FF, 0x1F00...0x1FFF: "grek"
    case 0x400...0x52F: "cyrl"
    case 0x3040...0x30FF: "kana"
    case 0x3400...0x9FFF: "hani"
    case 0xAC00...0xD7AF: "hang"
    default: "latn"
    }
  }

  private func applyFeatures(to buffer: inout GlyphBuffer, script: String, allowsLigatures: Bool) throws {
    if let table = font.substitutions {
      let features =
        ["ccmp", "locl", "rlig", "calt"] + (allowsLigatures ? ["liga", "clig"] : [])
        + (hasTabularDigits ? ["tnum"] : [])
      try buffer.apply(table.plan(script: script, features: features), of: table)
    }
    if let table = font.positions {
      try buffer.apply(table.plan(script: script, features: ["kern", "mark", "mkmk"]), of: table)
      if try !table.plan(script: script, features: ["kern"]).isEmpty { return }
    }
    guard let pairs = font.kernTable else { return }
    let letters = try buffer.slots.indices.filter { try !buffer.isMark($0) }
    for (left, right) in zip(letters, letters.dropFirst()) {
      buffer.slots[left].kerning += Double(try pairs.kerning(buffer.slots[left].glyph, buffer.slots[right].glyph))
    }
  }

  private func results(of buffer: GlyphBuffer, characters: [Character]) throws -> [ShapedCharacter] {
    var results = characters.map { _ in ShapedCharacter(ink: .none, advance: 0, continuesLigature: true) }
    var origins: [Point] = []
    var items: [GlyphRun.Item] = []
    var pen = 0.0
    let scale = 1 / font.unitsPerEm
    for (index, slot) in buffer.slots.enumerated() {
      guard let glyph = font.glyph(slot.glyph) else { throw FontError.Cause.damaged(table: "GSUB") }
      let origin = (slot.base.map { origins[$0] } ?? Point(x: pen, y: 0)) + slot.offset
      origins.append(origin)
      if !glyph.outline.isEmpty { items.append(.init(glyph: glyph, origin: Point(x: origin.x, y: -origin.y) * scale)) }
      if try !buffer.isMark(index) { pen += Double(try font.horizontalMetrics.advance(of: slot.glyph)) }
      guard index + 1 == buffer.slots.count || buffer.slots[index + 1].character != slot.character else {
        pen += slot.kerning
        continue
      }
      results[slot.character] = ShapedCharacter(
        ink: .glyphs(items), advance: pen * scale, kerning: slot.kerning * scale)
      items = []
      pen = 0
    }
    return results
  }
}
