/// The conditions under which one entry of a set applies. Nil stands for any.
struct Slot: Sendable {
  var idiom: String?
  var luminosity: String?
  var isHighContrast: Bool = false
  var isWideGamut: Bool = false
  var direction: String?
  var language: String?
  var widthClass: String?
  var heightClass: String?
  var scale: Double?

  /// How well the slot suits some traits, with the weightiest condition first; nil if it does not apply.
  private func rank(for traits: AssetTraits, languages: [String]) -> [Double]? {
    let conditions = [
      (idiom, traits.idiom), (widthClass, traits.widthClass), (heightClass, traits.heightClass),
      (luminosity, traits.isDark ? "dark" : "light"),
      (isHighContrast ? "high" : nil, traits.isHighContrast ? "high" : "normal"),
    ]
    guard conditions.allSatisfy({ $0 == nil || $0 == $1 }),
      let distance = language.map({ languages.firstIndex(of: $0) }) ?? languages.count
    else { return nil }
    // A larger picture reduces better than a smaller one enlarges.
    let closeness = scale.map { $0 >= traits.scale ? traits.scale - $0 : $0 - 1000 } ?? -0.001
    let suitsDirection = (direction == "right-to-left") == traits.isRightToLeft
    let stated: [Double] = conditions.map { $0.0 == nil ? 0 : 1 }
    return [-Double(distance)] + stated + [suitsDirection ? 1 : 0, isWideGamut ? 0 : 1, closeness]
  }

  /// The most specific entry that applies. As on iOS, an iPad falls back on what was made for the iPhone.
  static func best<Value>(of entries: [(slot: Slot, value: Value)], for traits: AssetTraits)
    -> (slot: Slot, value: Value)?
  {
    let offered = Set(entries.compactMap(\.slot.language)).sorted()
    // The entry for any language is taken to be the English one, which another region's English must not displace.
    let languages = LanguageMatch.languages(among: offered, suiting: traits.language).filter {
      !$0.hasPrefix("en-") || !LanguageMatch.isForeign($0, to: traits.language)
    }
    var phone = traits
    phone.idiom = "iphone"
    for traits in [traits, phone] {
      let ranked = entries.compactMap { entry in
        entry.slot.rank(for: traits, languages: languages).map { (rank: $0, entry: entry) }
      }
      if let best = ranked.max(by: { $0.rank.lexicographicallyPrecedes($1.rank) }) { return best.entry }
    }
    return nil
  }
}

extension Slot {
  init(_ entry: JSON) {
    idiom = entry["idiom"].keyword.flatMap { $0 == "universal" ? nil : $0 }
    for appearance in entry["appearances"].elements {
      if appearance["appearance"].keyword == "luminosity" { luminosity = appearance["value"].keyword }
      if appearance["appearance"].keyword == "contrast" { isHighContrast = appearance["value"].keyword == "high" }
    }
    isWideGamut = entry["display-gamut"].keyword == "display-p3"
    direction = entry["language-direction"].keyword
    language = entry["locale"].string
    widthClass = entry["width-class"].keyword
    heightClass = entry["height-class"].keyword
    scale = entry["scale"].keyword.flatMap { Double($0.dropLast()) }.flatMap { (1...10).contains($0) ? $0 : nil }
  }
}
