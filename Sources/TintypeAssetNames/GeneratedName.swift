/// Turns the names of assets and strings into Swift's, as Xcode does.
enum GeneratedName {
  /// Names that Swift refuses for a member, even in backticks.
  private static let reserved: Set<String> = ["self", "init", "Self", "Type", "Protocol"]

  /// `brand-primary` and `BrandPrimaryColor` both give `brandPrimary`. A name with no small letter keeps its capitals,
  /// and underscores part its words: `HTML5Color` gives `HTML_5`.
  static func member(_ name: String, dropping suffix: String) -> String {
    let words = words(in: name, dropping: suffix)
    let isInCapitals = words.joined().allSatisfy { $0.isUppercase || $0.isNumber }
    return isInCapitals ? identifier([words.joined(separator: "_")]) : camelCase(words)
  }

  /// The spelling that Tintype first gave, which differs for names in capitals: `html5`.
  static func formerMember(_ name: String, dropping suffix: String) -> String {
    let words = words(in: name, dropping: suffix)
    let isAcronym = words.count == 1 && words[0].count > 1 && words[0].allSatisfy(\.isUppercase)
    return isAcronym ? identifier(words) : camelCase(words)
  }

  /// For a string's key, in which capitals count for nothing: `WELCOME_TITLE` gives `welcomeTitle`.
  static func string(_ key: String) -> String {
    let text = key.filter { $0 != "'" && $0 != "’" }
    return camelCase(words(in: text.contains(where: \.isLowercase) ? text : text.lowercased()))
  }

  static func type(_ name: String) -> String { identifier(words(in: name).map(capitalized)) }

  private static func camelCase(_ words: [String]) -> String {
    identifier(words.prefix(1).map { $0.lowercased() } + words.dropFirst().map(capitalized))
  }

  private static func words(in name: String, dropping suffix: String) -> [String] {
    let words = words(in: name)
    return words.count > 1 && words.last?.lowercased() == suffix.lowercased() ? words.dropLast() : words
  }

  private static func capitalized(_ word: String) -> String { word.prefix(1).uppercased() + word.dropFirst() }

  private static func identifier(_ words: [String]) -> String {
    let joined = words.joined()
    guard let first = joined.first else { return "unnamed" }
    return first.isNumber || reserved.contains(joined) ? "_" + joined : joined
  }

  /// Words end at punctuation, at the edges of numbers, and before a capital that starts a word.
  private static func words(in name: String) -> [String] {
    name.split { !$0.isLetter && !($0.isASCII && $0.isNumber) }.flatMap { part in
      let characters = Array(part)
      var words: [String] = []
      for (index, character) in characters.enumerated() {
        let before = index > 0 ? characters[index - 1] : nil
        let precedesLowercase = index + 1 < characters.count && characters[index + 1].isLowercase
        let startsWord = character.isUppercase && (before?.isUppercase == false || precedesLowercase)
        if startsWord || before?.isNumber != character.isNumber { words.append("") }
        words[words.count - 1].append(character)
      }
      return words
    }
  }
}
