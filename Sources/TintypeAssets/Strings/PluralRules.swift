/// The plural categories of whole numbers, after the Unicode CLDR. A language not listed follows English.
///
/// Foundation offers no way to ask. A test compares these with the ICU library that it is built on.
package enum PluralRules {
  package static func category(of count: Int, in language: String) -> String {
    let number = count.magnitude
    let units = number % 10
    let hundreds = number % 100
    let endsInOne = units == 1 && hundreds != 11
    let endsInFew = (2...4).contains(units) && !(12...14).contains(hundreds)
    let isMillions = number > 0 && number % 1_000_000 == 0
    let conditions: KeyValuePairs<String, Bool> =
      switch rulesName(of: language) {
      case "bm", "bo", "dz", "id", "ig", "ii", "ja", "jv", "kde", "kea", "km", "ko", "lkt", "lo", "ms", "my", "nqo",
        "osa", "sah", "ses", "sg", "su", "th", "to", "vi", "wo", "yo", "yue", "zh":
        [:]
      case "ak", "am", "as", "bho", "bn", "csw", "doi", "fa", "ff", "gu", "hi", "hy", "kab", "kn", "ln", "mg", "nso",
        "pa", "pcm", "si", "ti", "wa", "zu":
        ["one": number <= 1]
      case "fr", "pt": ["one": number <= 1, "many": isMillions]
      case "ca", "es", "it", "lld", "pt-pt", "scn", "vec": ["one": number == 1, "many": isMillions]
      case "is", "mk": ["one": endsInOne]
      case "ceb", "fil", "tl": ["one": ![4, 6, 9].contains(units)]
      case "tzm": ["one": number <= 1 || (11...99).contains(number)]
      case "blo", "ksh", "lag": ["zero": number == 0, "one": number == 1]
      case "lv", "prg": ["zero": units == 0 || (11...19).contains(hundreds), "one": endsInOne]
      case "he", "iu", "naq", "sat", "se", "sma", "smi", "smj", "smn", "sms": ["one": number == 1, "two": number == 2]
      case "be", "ru", "uk": ["one": endsInOne, "few": endsInFew, "many": true]
      case "bs", "hr", "sr": ["one": endsInOne, "few": endsInFew]
      case "pl": ["one": number == 1, "few": endsInFew, "many": true]
      case "cs", "sk": ["one": number == 1, "few": (2...4).contains(number)]
      case "ro": ["one": number == 1, "few": number == 0 || (1...19).contains(hundreds)]
      case "lt": ["other": (11...19).contains(hundreds) || units == 0, "one": units == 1, "few": true]
      case "dsb", "hsb", "sl": ["one": hundreds == 1, "two": hundreds == 2, "few": (3...4).contains(hundreds)]
      case "shi": ["one": number <= 1, "few": number <= 10]
      case "gd": ["one": number == 1 || number == 11, "two": number == 2 || number == 12, "few": (3...19) ~= number]
      case "ga": ["one": number == 1, "two": number == 2, "few": (3...6) ~= number, "many": (7...10) ~= number]
      case "gv": ["one": units == 1, "two": units == 2, "few": hundreds % 20 == 0]
      case "cy": ["zero": number == 0, "one": number == 1, "two": number == 2, "few": number == 3, "many": number == 6]
      case "mt":
        [
          "one": number == 1, "two": number == 2, "few": number == 0 || (3...10) ~= hundreds,
          "many": (11...19) ~= hundreds,
        ]
      case "ar", "ars":
        [
          "zero": number == 0, "one": number == 1, "two": number == 2, "few": (3...10) ~= hundreds,
          "many": hundreds > 10,
        ]
      case "br":
        [
          "other": [1, 7, 9].contains(hundreds / 10), "one": units == 1, "two": units == 2,
          "few": [3, 4, 9].contains(units), "many": isMillions,
        ]
      case "kw":
        [
          "zero": number == 0, "one": number == 1, "two": hundreds % 20 == 2 || isCornishRoundNumber(number),
          "few": hundreds % 20 == 3, "many": hundreds % 20 == 1,
        ]
      default: ["one": number == 1]
      }
    return conditions.first(where: \.value)?.key ?? "other"
  }

  /// Only Portuguese has rules that differ by region.
  private static func rulesName(of language: String) -> String {
    let tag = language.lowercased().replacing("_", with: "-")
    return tag == "pt-pt" ? tag : String(tag.prefix(while: \.isLetter))
  }

  private static func isCornishRoundNumber(_ number: UInt) -> Bool {
    let rest = number % 100_000
    guard rest % 1000 == 0 else { return false }
    return (1...20).contains(rest / 1000) || [40, 60, 80].contains(rest / 1000) || number % 1_000_000 == 100_000
  }
}
