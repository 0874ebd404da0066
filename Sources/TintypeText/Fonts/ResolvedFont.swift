/// The faces that answer a request, in the order in which they are asked for a character.
struct ResolvedFont: Sendable {
  static let sizes: ClosedRange<Double> = 0...10_000

  let size: Double
  private(set) var faces: [any Face]
  let metrics: FontMetrics
  let diagnostics: [String]

  private let request: FontRequest
  private let locale: String
  /// Whether `faces` ends in every registered family. Most text never needs those.
  private var hasLastResorts: Bool = false

  init(_ request: FontRequest, fonts: FontSet, scale: Double = 1) {
    let size = request.size.clamped(to: Self.sizes) * scale
    var diagnostics: [String] = []
    if !Self.sizes.contains(request.size) {
      diagnostics.append("The font size \(request.size) is outside 0 to 10,000 points, so the nearest is used.")
    }
    func registered(_ name: String?) -> (any Face)? {
      guard let name else { return nil }
      guard let font = FontRegistry.font(named: name, for: request) else {
        diagnostics.append(FontRegistry.complaint(aboutUnknown: name))
        return nil
      }
      if font.hasOnlySVGColors {
        diagnostics.append(
          "The font \"\(font.names.postScript)\" has SVG glyphs, of which only plain outlines are drawn.")
      }
      return Self.face(font, for: request, size: size, locale: fonts.locale)
    }
    let builtIn = SystemFace(request, size: size)
    let chosen = registered(request.customName) ?? registered(request.design == .standard ? fonts.systemFamily : nil)
    let fallbacks = fonts.fallbackFamilies.compactMap(registered)
    faces = chosen.map { [$0] + fallbacks + [builtIn] } ?? [builtIn] + fallbacks
    let leading = request.leading.map { $0.clamped(to: Self.sizes) * scale }
    metrics = FontMetrics(faces[0].metrics, size: size, leading: leading)
    self.size = size
    self.diagnostics = diagnostics
    self.request = request
    locale = fonts.locale
  }

  /// Which of `faces` draws a character. An emoji prefers one in colour, wherever that stands.
  mutating func faceIndex(for character: Character) -> Int? {
    let isEmoji = character.isEmoji
    if let index = faces.firstIndex(where: { (!isEmoji || $0.hasColorGlyphs) && $0.covers(character) }) { return index }
    guard !hasLastResorts else { return isEmoji ? faces.firstIndex { $0.covers(character) } : nil }
    hasLastResorts = true
    let fonts = FontRegistry.lastResorts(for: request, language: .of(locale: locale))
    faces += fonts.map { [request, size, locale] in Self.face($0, for: request, size: size, locale: locale) }
    return faceIndex(for: character)
  }

  private static func face(_ font: OpenTypeFont, for request: FontRequest, size: Double, locale: String) -> any Face {
    OpenTypeFace(
      font: font, hasTabularDigits: request.hasTabularDigits, size: size, language: TextLanguage.of(locale: locale).tag)
  }
}
