import TintypeScene

/// A registered font, with the features that a request turns on.
struct OpenTypeFace: Face {
  private static let scalarLimit: Int = 32

  let font: OpenTypeFont
  var hasTabularDigits: Bool = false
  /// In points, which only emoji depend on.
  var size: Double = 17
  /// OpenType's tag for the language whose letter forms are wanted.
  var language: String?

  var metrics: FaceMetrics { font.metrics }
  var hasColorGlyphs: Bool { font.colors != nil }

  func covers(_ character: Character) -> Bool { glyphs(for: character) != nil }

  func shape(_ characters: [Character], options: ShapingOptions) -> [ShapedCharacter] {
    let slots = characters.enumerated().flatMap { index, character in
      let form = options.forms.isEmpty ? nil : options.forms[index]
      return (glyphs(for: character) ?? []).enumerated().map { position, glyph in
        GlyphBuffer.Slot(glyph: glyph, character: index, form: position == 0 ? form : nil)
      }
    }
    let plain = GlyphBuffer(slots: slots, font: font, isRightToLeft: options.isRightToLeft)
    do {
      var buffer = plain
      try applyFeatures(to: &buffer, script: Self.script(of: characters), allowsLigatures: options.allowsLigatures)
      return try results(of: buffer, characters: characters)
    } catch {
      var shaped =
        (try? results(of: plain, characters: characters)) ?? characters.map { MissingGlyph.shaped($0, pointSize: size) }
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
    guard character.unicodeScalars.count <= Self.scalarLimit else { return nil }
    // A font makes one emoji of a sequence by a ligature, which takes in its joiners and tags, and in some fonts its
    // variation selectors too.
    if character.isEmoji {
      if let whole = glyphs(character.unicodeScalars), becomesOneGlyph(whole) { return whole }
      if let plain = glyphs(character.unicodeScalars.filter { !$0.properties.isVariationSelector }) { return plain }
    }
    let text = String(String.UnicodeScalarView(character.visibleScalars))
    return glyphs(Array(text.composed.unicodeScalars).inStackingOrder)
      ?? glyphs(Array(text.decomposed.unicodeScalars).inStackingOrder) ?? glyphs(text.unicodeScalars)
  }

  private func becomesOneGlyph(_ glyphs: [Int]) -> Bool {
    var buffer = GlyphBuffer(slots: glyphs.map { .init(glyph: $0, character: 0) }, font: font, isRightToLeft: false)
    try? applyFeatures(to: &buffer, script: "DFLT", allowsLigatures: true)
    return buffer.slots.count == 1
  }

  private static func script(of characters: [Character]) -> String {
    switch (characters.first(where: \.isLetter) ?? characters.first)?.unicodeScalars.first?.value ?? 0 {
    case 0x370...0x3FF, 0x1F00...0x1FFF: "grek"
    case 0x400...0x52F: "cyrl"
    case 0x590...0x5FF, 0xFB1D...0xFB4F: "hebr"
    case 0x600...0x6FF, 0x750...0x77F, 0x870...0x8FF, 0xFB50...0xFDFF, 0xFE70...0xFEFC: "arab"
    case 0x3040...0x30FF: "kana"
    case 0x3400...0x9FFF, 0x20000...0x3FFFF: "hani"
    case 0xAC00...0xD7AF: "hang"
    default: "latn"
    }
  }

  private func applyFeatures(to buffer: inout GlyphBuffer, script: String, allowsLigatures: Bool) throws {
    func apply(_ features: [String], of table: LayoutTable?, form: JoiningForm? = nil) throws {
      guard let table else { return }
      try buffer.apply(table.plan(script: script, language: language, features: features), of: table, form: form)
    }
    let optional = (allowsLigatures ? ["liga", "clig"] : []) + (hasTabularDigits ? ["tnum"] : [])
    if script == "arab" {
      // https://learn.microsoft.com/typography/script-development/arabic
      try apply(["ccmp", "locl"], of: font.substitutions)
      for form in JoiningForm.allCases { try apply([form.rawValue], of: font.substitutions, form: form) }
      for stage in [["rlig"], ["rclt", "calt"], ["mset"] + optional] { try apply(stage, of: font.substitutions) }
    } else {
      try apply(["ccmp", "locl", "rlig", "rclt", "calt"] + optional, of: font.substitutions)
    }
    try apply(["curs", "dist", "kern", "mark", "mkmk"], of: font.positions)
    guard let pairs = font.kernTable, !buffer.isRightToLeft,
      try font.positions?.plan(script: script, language: language, features: ["kern"]).isEmpty ?? true
    else { return }
    let letters = try buffer.slots.indices.filter { try !buffer.isMark($0) }
    for (left, right) in zip(letters, letters.dropFirst()) {
      buffer.slots[left].kerning += Double(try pairs.kerning(buffer.slots[left].glyph, buffer.slots[right].glyph))
    }
  }

  private func results(of buffer: GlyphBuffer, characters: [Character]) throws -> [ShapedCharacter] {
    var results = characters.map { _ in ShapedCharacter(ink: .none, advance: 0, continuesLigature: true) }
    let placements = try buffer.placements()
    var start = 0
    while start < buffer.slots.count {
      let index = buffer.slots[start].character
      let slots = start..<(buffer.slots[start...].firstIndex { $0.character != index } ?? buffer.slots.count)
      start = slots.upperBound
      guard let colored = try? slots.map({ try font.colorGlyph(buffer.slots[$0].glyph) }) else {
        results[index] = MissingGlyph.shaped(characters[index], pointSize: size)
        results[index].problem =
          "The font \"\(font.names.postScript)\" has a damaged colour glyph. Copy the file again."
        continue
      }
      let isEmoji = !characters[index].isASCII && characters[index].unicodeScalars.first!.properties.isEmoji
      results[index] =
        try isEmoji && colored.contains { $0 != nil }
        ? emoji(slots.map { buffer.slots[$0].glyph }) : letter(slots, of: buffer, placements: placements)
      results[index].problem = colored.compactMap { $0?.omission }.first.map {
        "The font \"\(font.names.postScript)\" is drawn without \($0)."
      }
    }
    return results
  }

  private func letter(_ slots: Range<Int>, of buffer: GlyphBuffer, placements: [(origin: Point, left: Double)]) throws
    -> ShapedCharacter
  {
    let last = slots.upperBound - 1
    let left = placements[buffer.isRightToLeft ? last : slots.lowerBound].left
    let scale = 1 / font.unitsPerEm
    var items: [GlyphRun.Item] = []
    var pictures: [PlacedColorGlyph] = []
    var width = 0.0
    for slot in slots {
      let index = buffer.slots[slot].glyph
      let origin = Point(x: placements[slot].origin.x - left, y: -placements[slot].origin.y) * scale
      guard let glyph = font.glyph(index) else { throw FontError.Cause.damaged(table: "GSUB") }
      if let colored = try font.colorGlyph(index) {
        let placement = Transform(tx: origin.x, ty: origin.y)
        pictures.append(PlacedColorGlyph(font: font, index: index, glyph: colored, placement: placement))
      } else if !glyph.outline.isEmpty {
        items.append(GlyphRun.Item(glyph: glyph, origin: origin))
      }
      width += try buffer.advance(slot) + (slot == last ? 0 : buffer.slots[slot].kerning)
    }
    return ShapedCharacter(
      ink: .glyphs(items, pictures: pictures), advance: width * scale, kerning: buffer.slots[last].kerning * scale)
  }

  /// A sequence that the font has no picture for shows its parts side by side, as on iOS.
  private func emoji(_ glyphs: [Int]) throws -> ShapedCharacter {
    let room = EmojiRoom(pointSize: size)
    var pictures: [PlacedColorGlyph] = []
    for index in glyphs {
      guard let glyph = try font.colorGlyph(index) else { continue }
      let width = try font.advance(of: index) / font.unitsPerEm
      let box = glyph.box ?? Rect(x: 0, y: -metrics.ascent, width: width, height: metrics.ascent + metrics.descent)
      let placement = room.placement(of: box).then(Transform(tx: Double(pictures.count) * room.advance))
      pictures.append(PlacedColorGlyph(font: font, index: index, glyph: glyph, placement: placement))
    }
    return ShapedCharacter(ink: .glyphs([], pictures: pictures), advance: Double(pictures.count) * room.advance)
  }
}
