/// A string catalog's format, cut into its text and its placeholders.
struct StringFormat {
  struct Placeholder {
    /// Which argument it takes, from 1.
    let position: Int
    /// From `%(name)@`, or that of a substitution.
    let name: String?
    /// As `printf` takes it: `%lld`.
    let specifier: String
    let isSubstitution: Bool

    var type: String {
      let isLong = specifier.contains { "lqzt".contains($0) }
      switch specifier.last {
      case "d", "i": return isLong ? "Swift.Int" : "Swift.Int32"
      case "u", "x", "X", "o": return isLong ? "Swift.UInt" : "Swift.UInt32"
      case "@", "s": return "Swift.String"
      default: return "Swift.Double"
      }
    }
  }

  /// What comes before each placeholder, and after the last.
  private(set) var texts: [String] = [""]
  private(set) var placeholders: [Placeholder] = []

  /// `substitutions` is the catalog's table of that name, which says what each `%#@name@` takes.
  init(_ format: String, substitutions: [String: Any] = [:]) {
    var rest = format[...]
    while let character = rest.popFirst() {
      if character == "%", rest.first == "%" {
        rest.removeFirst()
      } else if character == "%", let placeholder = placeholder(taking: &rest, substitutions: substitutions) {
        placeholders.append(placeholder)
        texts.append("")
        continue
      }
      texts[texts.count - 1].append(character)
    }
  }

  private func placeholder(taking text: inout Substring, substitutions: [String: Any]) -> Placeholder? {
    var rest = text
    var position = placeholders.count + 1
    let digits = rest.prefix(while: \.isNumber)
    if rest[digits.endIndex...].first == "$", let given = Int(digits) {
      position = given
      rest = rest[digits.endIndex...].dropFirst()
    }
    if rest.hasPrefix("#@"), let name = Self.word(in: &rest, after: 2, until: "@") {
      let substitution = substitutions[name] as? [String: Any] ?? [:]
      text = rest
      return Placeholder(
        position: substitution["argNum"] as? Int ?? position, name: name,
        specifier: "%" + (substitution["formatSpecifier"] as? String ?? "lld"), isSubstitution: true)
    }
    let name = rest.hasPrefix("(") ? Self.word(in: &rest, after: 1, until: ")") : nil
    let flags = rest.prefix { "0123456789.+-#'lhqztL".contains($0) }
    guard let conversion = rest[flags.endIndex...].first, "@diuxXofFeEgGs".contains(conversion) else { return nil }
    text = rest[flags.endIndex...].dropFirst()
    return Placeholder(position: position, name: name, specifier: "%\(flags)\(conversion)", isSubstitution: false)
  }

  private static func word(in text: inout Substring, after opening: Int, until end: Character) -> String? {
    let word = text.dropFirst(opening).prefix { $0.isLetter || $0.isNumber || $0 == "_" }
    guard !word.isEmpty, text[word.endIndex...].first == end else { return nil }
    text = text[word.endIndex...].dropFirst()
    return String(word)
  }
}
