/// Where an English word may be hyphenated. iOS looks words up; these rules of spelling come close to it.
enum Syllables {
  private static let leastWord: Int = 5
  private static let leastPart: Int = 2
  /// No other ending of two letters goes to the next line alone.
  private static let shortEndings: Set<String> = ["ic", "ly", "ry", "ty"]
  private static let suffixes: [[Character]] = [
    "tions", "tion", "sions", "sion", "ments", "ment", "tures", "ture", "ness", "less", "ful", "ings", "ing", "ly",
    "ance",
  ].map(Array.init)
  /// Beginnings that stand alone, whatever follows them.
  private static let prefixes: [String] = [
    "some", "every", "any", "with", "time", "place", "key", "over", "under", "inter", "trans", "sub", "off", "up",
    "out",
  ]
  /// Groups that start a syllable only after another consonant, as in "in-stead" and not in "mis-ter".
  private static let lateOnsets: Set<String> = ["sc", "sk", "sl", "sp", "st", "sw", "tw"]
  /// The groups of consonants that start a syllable together.
  private static let onsets: Set<String> = [
    "bl", "br", "ch", "cl", "cr", "dr", "fl", "fr", "gl", "gr", "ph", "pl", "pr", "qu", "sh", "th", "tr", "wh", "scr",
    "spr", "str", "thr",
  ]

  /// How many letters come before each place for a hyphen, in rising order. The word is in small letters.
  static func breaks(in word: [Character]) -> [Int] {
    guard word.count >= leastWord else { return [] }
    let leastEnd = shortEndings.contains(String(word.suffix(leastPart))) ? leastPart : leastPart + 1
    return boundaries(in: word).filter { $0 >= leastPart && word.count - $0 >= leastEnd }
  }

  private static func boundaries(in word: [Character]) -> [Int] {
    if let end = prefixEnd(in: word) {
      return [end] + boundaries(in: Array(word[end...])).filter { $0 >= leastPart }.map { $0 + end }
    }
    if let start = suffixStart(in: word) { return boundaries(in: Array(word[..<start])) + [start] }
    let vowels = soundedVowels(in: word)
    return zip(vowels, vowels.dropFirst()).compactMap { first, second in
      let consonants = first.upperBound..<second.lowerBound
      // Two vowels and one consonant are often the end of a word within the word, so that place is in doubt,
      // but for "at", as in "fea-ture".
      if consonants.count == 1, first.count > 1, String(word[first.upperBound - 1...first.upperBound]) != "at" {
        return nil
      }
      if let onset = consonants.first(where: { onsets.contains(String(word[$0..<consonants.upperBound])) }) {
        return onset
      }
      let group = String(word[consonants])
      if group.count > 2, !group.hasPrefix("ss"), lateOnsets.contains(String(group.suffix(2))) {
        return consonants.upperBound - 2
      }
      let closes = ["ck", "x", "gh"].contains(where: group.hasSuffix) || group.count == 1 && isShort(first, in: word)
      return closes ? consonants.upperBound : consonants.upperBound - 1
    }
  }

  /// Whether a vowel keeps the one consonant after it, as in "qual-ity", "gen-er-ate" and "pow-er".
  private static func isShort(_ vowel: Range<Int>, in word: [Character]) -> Bool {
    let rest = String(word[vowel.upperBound...])
    let after = rest.dropFirst()
    if word[vowel.lowerBound] == "u" { return false }
    if rest.hasPrefix("w") || rest.hasPrefix("r") && word[vowel.lowerBound] == "e" { return true }
    return ["ity", "ities", "ical", "icy", "ish", "age", "era", "ery", "ere", "ogy"].contains(where: after.hasPrefix)
      || rest.hasPrefix("ver")
  }

  private static func prefixEnd(in word: [Character]) -> Int? {
    guard word.count > leastWord else { return nil }
    if word.starts(with: "dis"), word[3] != "h" { return 3 }
    if let prefix = prefixes.first(where: { word.starts(with: $0) && word.count - $0.count > leastPart }),
      !"ey".contains(word[prefix.count]), word[prefix.count] != word[prefix.count - 1]
    {
      return prefix.count
    }
    if word.starts(with: "re"), lateOnsets.contains(String(word[2...3])) { return 2 }
    return word.starts(with: "un") && !isVowel(2, in: word) ? 2 : nil
  }

  private static func suffixStart(in word: [Character]) -> Int? {
    // The stress falls before "ic", and keeps the consonant there.
    if ["atic", "etic", "onic", "amic"].contains(String(word.suffix(4))) { return word.count - 2 }
    // This one stays whole after a stem, as in "search-able".
    if word.count > 8, word.suffix(4).elementsEqual("able"), !isVowel(word.count - 5, in: word) {
      return word.count - 4
    }
    if word.suffix(5).elementsEqual("ifica") { return word.count - 3 }
    guard let suffix = suffixes.first(where: { word.suffix($0.count).elementsEqual($0) }) else { return nil }
    let start = word.count - suffix.count
    guard start >= leastPart, (0..<start).contains(where: { isVowel($0, in: word) }) else { return nil }
    // This one takes the last of a group of consonants, as in "dis-tance", but not one alone, as in "bal-ance".
    if suffix.elementsEqual("ance"), !isVowel(start - 2, in: word) { return nil }
    let isDoubled = suffix[0] == "i" && word[start - 1] == word[start - 2] && !"eflosz".contains(word[start - 1])
    return isDoubled ? start - 1 : start
  }

  /// Each run of vowels, less a silent "e" at the end.
  private static func soundedVowels(in word: [Character]) -> [Range<Int>] {
    var runs: [Range<Int>] = []
    for index in word.indices where isVowel(index, in: word) {
      let start = runs.last?.upperBound == index ? runs.removeLast().lowerBound : index
      runs.append(start..<index + 1)
    }
    guard runs.count > 1, let last = runs.last, ["e", "es", "ed"].contains(String(word[last.lowerBound...])) else {
      return runs
    }
    let before = String(word[last.lowerBound - 2..<last.lowerBound])
    return before.hasSuffix("l") && onsets.contains(before) ? runs : runs.dropLast()
  }

  private static func isVowel(_ index: Int, in word: [Character]) -> Bool {
    switch word[index] {
    case "a", "e", "i", "o": true
    case "u": index == 0 || word[index - 1] != "q"
    case "y": index > 0
    default: false
    }
  }
}
