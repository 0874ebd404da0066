import TintypeAssets

extension FormatString {
  /// Searching further for a span's end would make time quadratic on text full of markup.
  private static let longestSpan: Int = 500

  /// Replaces each `^[3 apple](inflect: true)` with its words, which agree with their number. Foundation on Linux has
  /// no grammar, and ours is only of English.
  mutating func inflect(language: String?, key: String, in environment: EnvironmentValues) {
    var start = 0
    while let caret = tokens[start...].firstIndex(of: .character("^")) {
      start = caret + 1
      let rest = tokens[start...].prefix(Self.longestSpan)
      guard rest.first == .character("["), let middle = rest.firstIndex(of: .character("]")),
        rest[middle...].dropFirst().first == .character("("), let end = rest[middle...].firstIndex(of: .character(")"))
      else { continue }
      let attributes = string(of: rest[middle + 2..<end], in: environment).filter { !$0.isWhitespace }
      guard attributes.contains("inflect:true") else { continue }
      var words = Array(rest[start + 1..<middle])
      if let language, language.prefix(while: \.isLetter) != "en" {
        environment.log.add("String \"\(key)\"", "is not inflected, since Tintype knows no grammar of \(language).")
      } else {
        words = agreeing(words, in: environment)
      }
      tokens.replaceSubrange(caret...end, with: words)
      start = caret + words.count
    }
  }

  /// The span as one new argument, so that no character of the old ones is read as markup.
  private mutating func agreeing(_ span: [Token], in environment: EnvironmentValues) -> [Token] {
    let phrase = string(of: span[...], in: environment)
    let count = span.lazy.compactMap { [counts] in if case .argument(let index) = $0 { counts[index] } else { nil } }
    let agreed = EnglishGrammar.agreeing(phrase, count: count.first)
    guard agreed != phrase else { return span }
    // Where the change lies in the format's own last characters, emphasis and styled arguments are kept.
    let kept = zip(phrase, agreed).prefix(while: ==).count
    let removed = phrase.count - kept
    if removed <= span.count, span.suffix(removed) == phrase.suffix(removed).map(Token.character)[...] {
      return span.dropLast(removed) + agreed.dropFirst(kept).map(Token.character)
    }
    arguments.append(Text(verbatim: agreed))
    return [.argument(arguments.count - 1)]
  }
}
