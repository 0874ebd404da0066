/// The plural categories of whole numbers, after the Unicode CLDR. A language not listed follows English.
enum PluralRules {
  static func category(of count: Int, in language: String) -> String {
    let number = count.magnitude
    let units = number % 10
    let hundreds = number % 100
    let endsInOne = units == 1 && hundreds != 11
    let endsInFew = (2...4).contains(units) && !(12...14).contains(hundreds)
    let language = language.lowercased()
    switch language == "pt-pt" ? "en" : String(language.prefix { $0.isLetter }) {
    case "ja", "zh", "yue", "ko", "th", "vi", "id", "ms", "my", "km", "lo": return "other"
    case "fr", "pt", "hi", "bn", "fa", "gu", "kn", "am", "pa", "hy", "zu": return number <= 1 ? "one" : "other"
    case "is", "mk": return endsInOne ? "one" : "other"
    case "ru", "uk", "be": return endsInOne ? "one" : endsInFew ? "few" : "many"
    case "hr", "sr", "bs": return endsInOne ? "one" : endsInFew ? "few" : "other"
    case "pl": return number == 1 ? "one" : endsInFew ? "few" : "many"
    case "cs", "sk": return number == 1 ? "one" : (2...4).contains(number) ? "few" : "other"
    case "ro": return number == 1 ? "one" : number == 0 || (1...19).contains(hundreds) ? "few" : "other"
    case "lt": return (11...19).contains(hundreds) || units == 0 ? "other" : units == 1 ? "one" : "few"
    case "lv": return units == 0 || (11...19).contains(hundreds) ? "zero" : endsInOne ? "one" : "other"
    case "sl": return hundreds == 1 ? "one" : hundreds == 2 ? "two" : (3...4).contains(hundreds) ? "few" : "other"
    case "he": return number == 1 ? "one" : number == 2 ? "two" : "other"
    case "ar":
      if number <= 2 { return ["zero", "one", "two"][Int(number)] }
      return (3...10).contains(hundreds) ? "few" : hundreds >= 11 ? "many" : "other"
    default: return number == 1 ? "one" : "other"
    }
  }
}
