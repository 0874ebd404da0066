extension ShapedText {
  private static let listedCharacterLimit: Int = 8

  /// What will not look as it does on iOS, each said once, in the order of the text.
  var diagnostics: [String] {
    let scripts = clusters.compactMap(\.character.complexScript).map {
      "\($0) text needs complex shaping, which Tintype does not do. Its characters are drawn one by one."
    }
    return Self.distinct(fonts.flatMap(\.diagnostics) + problems + scripts) + missingCharacterDiagnostics
  }

  private var missingCharacterDiagnostics: [String] {
    let missing = Self.distinct(
      clusters.compactMap { if case .missing(let character) = $0.ink { character } else { nil } })
    guard !missing.isEmpty else { return [] }
    let names = missing.prefix(Self.listedCharacterLimit).map { character in
      let codes = MissingGlyph.scalars(of: character).prefix(Self.listedCharacterLimit).map { "U+\($0.hexDigits)" }
      return "\"\(String(String.UnicodeScalarView(character.unicodeScalars.prefix(16))))\" "
        + "(\(codes.joined(separator: " ")))"
    }
    let rest = missing.count > names.count ? " and \(missing.count - names.count) more" : ""
    return [
      "No font has \(names.joined(separator: ", "))\(rest), so a box with the code point is drawn. "
        + FontAdvice.remedy(forMissing: missing)
    ]
  }

  private static func distinct<Element: Hashable>(_ elements: [Element]) -> [Element] {
    var seen: Set<Element> = []
    return elements.filter { seen.insert($0).inserted }
  }
}
