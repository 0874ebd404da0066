/// How a character behaves at the end of a line: the classes of Unicode's UAX #14 that interface text meets.
enum BreakClass: Sendable {
  case letter, digit, space, newline, zeroWidthSpace
  /// No-break spaces and joiners.
  case glue
  case hyphen, softHyphen, dash, emDash, slash
  case opening, closing, quote
  /// Punctuation that holds on to both sides, as in "3.14" and "a.m.".
  case infix
  /// Punctuation that cannot start a line, but may end one.
  case terminal
  /// Currency and number signs before a number, and percent and degree signs after one.
  case prefix, postfix
  /// CJK characters, emoji and inline pictures, which need no space to break.
  case ideograph

  init(_ character: Character) {
    let scalar = character.unicodeScalars.first!
    switch scalar {
    case "a"..."z", "A"..."Z": self = .letter
    case "0"..."9": self = character.isWide ? .ideograph : .digit
    case " ", "\t", "\u{2000}"..."\u{2006}", "\u{2008}"..."\u{200A}", "\u{205F}", "\u{3000}": self = .space
    case "\n"..."\r", "\u{85}", "\u{2028}", "\u{2029}": self = .newline
    case "\u{200B}": self = .zeroWidthSpace
    case "\u{A0}", "\u{2007}", "\u{2011}", "\u{202F}", "\u{2060}", "\u{FEFF}": self = .glue
    case "-": self = .hyphen
    case "\u{AD}": self = .softHyphen
    case "\u{2010}", "\u{2012}", "–", "|": self = .dash
    case "—": self = .emDash
    case "/": self = .slash
    case "(", "[", "{", "¡", "¿", "„", "‚": self = .opening
    case ")", "]": self = .closing
    case "\"", "'", "‘", "’", "“", "”", "«", "»", "‹", "›": self = .quote
    case ".", ",", ":", ";": self = .infix
    case "!", "?", "}", "…": self = .terminal
    case "$", "+", "\\", "£", "¥", "±", "−", "№", "\u{20A0}"..."\u{20BF}": self = .prefix
    case "%", "¢", "°", "‰", "′", "″": self = .postfix
    case "\u{FFFC}": self = .ideograph
    case _ where !character.isWide: self = .letter
    case _ where Self.wideOpeners.contains(scalar): self = .opening
    case _ where Self.wideNonStarters.contains(scalar): self = .terminal
    default: self = .ideograph
    }
  }

  private static let wideOpeners: Set<Unicode.Scalar> = Set("〈《「『【〔〖〘〚（［｛".unicodeScalars)
  private static let wideNonStarters: Set<Unicode.Scalar> = Set("、。〉》」』】〕〗〙〛），．：；？！］｝・々〜ゝゞヽヾー".unicodeScalars)

  /// For each character, whether a line may start with it.
  static func opportunities(in classes: [BreakClass]) -> [Bool] {
    var lastVisible: BreakClass?
    return classes.indices.map { index in
      guard index > 0 else { return false }
      let before = classes[index - 1]
      let after = classes[index]
      if before != .space { lastVisible = before }
      if before == .space {
        let startsNumber = after == .infix && index + 1 < classes.count && classes[index + 1] == .digit
        return lastVisible != .opening && (startsNumber || !after.clingsAcrossSpaces)
      }
      let startsWord = index < 2 || classes[index - 2] == .space || classes[index - 2] == .newline
      return !(before == .hyphen && startsWord) && before.allowsBreak(before: after)
    }
  }

  private var clingsAcrossSpaces: Bool {
    switch self {
    case .space, .newline, .zeroWidthSpace, .closing, .infix, .terminal, .slash: true
    default: false
    }
  }

  private func allowsBreak(before next: BreakClass) -> Bool {
    if next.clingsAcrossSpaces { return false }
    switch (self, next) {
    case (.zeroWidthSpace, _): return true
    case (.glue, _), (_, .glue), (.opening, _), (.quote, _), (_, .quote): return false
    case (_, .hyphen), (_, .softHyphen), (_, .dash), (.emDash, .emDash): return false
    case (.hyphen, .digit), (.slash, .digit), (.prefix, .ideograph), (.ideograph, .postfix): return false
    case (.hyphen, _), (.softHyphen, _), (.dash, _), (.slash, _), (.terminal, _): return true
    case (.emDash, _), (_, .emDash), (.ideograph, _), (_, .ideograph), (.closing, .opening): return true
    default: return false
    }
  }
}
