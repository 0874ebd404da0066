import TintypeScene

/// A source of glyphs: the built-in typeface in one style, or a registered font. All its lengths are in ems.
protocol Face: Sendable {
  var metrics: FaceMetrics { get }

  var hasColorGlyphs: Bool { get }

  func covers(_ character: Character) -> Bool

  /// Returns one entry for each character.
  func shape(_ characters: [Character], options: ShapingOptions) -> [ShapedCharacter]
}

struct ShapingOptions: Sendable {
  var allowsLigatures: Bool = true
  var isRightToLeft: Bool = false
  /// One for each character, or none where no letters join.
  var forms: [JoiningForm?] = []
}

struct FaceMetrics: Sendable {
  var ascent: Double
  var descent: Double
  var lineGap: Double
  var capHeight: Double
  var xHeight: Double
  var underlineOffset: Double
  var underlineThickness: Double
}

struct ShapedCharacter: Sendable {
  var ink: CharacterArt
  var advance: Double
  /// Applies only while the next character is on the same line.
  var kerning: Double = 0
  /// Whether the character before it draws this one too.
  var continuesLigature: Bool = false
  /// A diagnostic about the font, found while shaping.
  var problem: String?
}

/// What a character draws. Measuring needs no outlines, so they are looked up only when text is drawn.
enum CharacterArt: Sendable {
  case none
  case builtIn(Character, TypefaceStyle)
  case missing(Character)
  case glyphs([GlyphRun.Item], pictures: [PlacedColorGlyph])

  /// The glyphs, with origins in ems from the character's own.
  var items: [GlyphRun.Item] {
    switch self {
    case .none: []
    case .builtIn(let character, let style): [.init(glyph: Typeface.glyph(for: character, in: style), origin: .zero)]
    case .missing(let character): [.init(glyph: MissingGlyph.glyph(for: character), origin: .zero)]
    case .glyphs(let items, _): items
    }
  }

  var pictures: [PlacedColorGlyph] { if case .glyphs(_, let pictures) = self { pictures } else { [] } }
}
