import TintypeBase
import TintypeScene

/// What stands in for a character that no font has: a box around its code points, so that no two look alike.
enum MissingGlyph {
  private static let rowLimit: Int = 12
  private static let glyphs: Locked<[Character: Glyph]> = Locked([:])

  /// An emoji takes the room that it has on iOS, so that no font of emoji is needed for a true layout.
  static func shaped(_ character: Character, pointSize: Double) -> ShapedCharacter {
    let advance: Double = character.isEmoji ? EmojiRoom(pointSize: pointSize).advance : width(of: character)
    return ShapedCharacter(ink: .missing(character), advance: advance)
  }

  /// The code points of the composed spelling, so that equivalent spellings draw alike.
  static func scalars(of character: Character) -> [Unicode.Scalar] {
    Array(String(character).composed.unicodeScalars)
  }

  static func glyph(for character: Character) -> Glyph {
    glyphs.entry(for: character) { Glyph(outline: Typeface.checked { try outline(for: character) }) }
  }

  private static func width(of character: Character) -> Double {
    let composed = String(character).composed.first ?? character
    if composed.isEmoji { return 1.1 }
    return composed.isWide ? 1 : 0.6
  }

  /// One code point is split over two rows. Several get a row each.
  private static func rows(for character: Character) -> [String] {
    let codes = scalars(of: character).prefix(rowLimit).map(\.hexDigits)
    guard codes.count == 1 else { return codes }
    let digits = codes[0].count == 5 ? "0" + codes[0] : codes[0]
    return [String(digits.prefix(digits.count / 2)), String(digits.suffix(digits.count / 2))]
  }

  private static func outline(for character: Character) throws(NotationError) -> Outline {
    let em = SystemSpacing.unitsPerEm
    let builder = GlyphBuilder(style: TypefaceStyle())
    func draw(_ name: String, in box: Rect, thickness: Double) throws(NotationError) -> Outline {
      guard let drawing = Typeface.drawings[name] else { throw NotationError(word: name) }
      let nib = Nib(stem: thickness, bar: thickness, join: thickness, dot: thickness, blackness: 0)
      return try builder.outline(of: drawing, width: box.width, height: box.height, nib: nib)
        .transformed(by: Transform(tx: box.x, ty: box.y))
    }
    let box = Rect(x: 90, y: -160, width: width(of: character) * em - 180, height: 1760)
    var outline = try draw("box", in: box, thickness: 64)
    let inside = box.outset(by: -120)
    let rows = rows(for: character)
    let rowHeight = inside.height / Double(rows.count)
    for (row, digits) in rows.enumerated() {
      let pitch = min(inside.width / Double(digits.count), rowHeight * 0.75)
      let left = inside.midX - pitch * Double(digits.count) / 2
      for (column, digit) in digits.enumerated() {
        let width = pitch * (digit == "1" ? 0.45 : 0.8)
        let cell = Rect(
          x: left + pitch * (Double(column) + 0.5) - width / 2, y: inside.maxY - rowHeight * (Double(row) + 0.9),
          width: width, height: rowHeight * 0.8)
        outline.append(try draw(String(digit), in: cell, thickness: min(pitch * 0.17, 84)))
      }
    }
    return outline.transformed(by: Transform(a: 1 / em, d: -1 / em))
  }
}
