extension Text {
  /// A stretch of a text in one style.
  struct Piece {
    var string: String = ""
    var image: Image?
    var styling: TextStyling
  }

  /// The text, localised and flattened.
  func pieces(inside outer: TextStyling, in environment: EnvironmentValues) -> [Piece] {
    var pieces = [Piece]()
    var pending = [(self, outer)]
    // A loop, since text that is joined word by word nests as deeply as it is long.
    while let (text, outer) = pending.popLast() {
      let styling = text.styling.inside(outer)
      switch text.content {
      case .verbatim(let string): pieces.append(Piece(string: string, styling: styling))
      case .formatted(let formatting): pieces.append(Piece(string: formatting.string(environment), styling: styling))
      case .image(let image): pieces.append(Piece(image: image, styling: styling))
      case .joined(let parts): pending += parts.reversed().map { ($0, styling) }
      case .key(let key, let table, let bundle):
        let found = AssetLibrary.string(
          forKey: key.key, table: table, bundle: bundle, counts: key.counts, in: environment)
        var parts = Self.parts(of: found?.format ?? key.key, key: key, language: found?.language, in: environment)
        if environment.locale.doublesStrings, !key.key.isEmpty { parts += [Text(verbatim: " ")] + parts }
        pending += parts.reversed().map { ($0, styling) }
      }
    }
    return pieces
  }

  /// The characters alone, as VoiceOver or a title would have them.
  func string(in environment: EnvironmentValues) -> String {
    pieces(inside: TextStyling(), in: environment).map(\.string).joined()
  }

  private static func parts(
    of source: String, key: LocalizedStringKey, language: String?, in environment: EnvironmentValues
  ) -> [Text] {
    guard !key.arguments.isEmpty || InlineMarkdown.mayHaveMarkup(source) else { return [Text(verbatim: source)] }
    var format = FormatString(source, filledBy: key, locale: environment.locale)
    format.inflect(language: language, key: key.key, in: environment)
    return InlineMarkdown.spans(of: format.tokens).map { span in
      var text: Text
      switch span.content {
      case .string(let string): text = Text(verbatim: string)
      case .argument(let index): text = format.arguments[index]
      }
      if span.marks.contains(.bold) { text = text.bold() }
      if span.marks.contains(.italic) { text = text.italic() }
      if span.marks.contains(.struck) { text = text.strikethrough() }
      if span.marks.contains(.code) { text = text.monospaced() }
      return span.marks.contains(.link) ? text.foregroundStyle(.tint) : text
    }
  }
}
