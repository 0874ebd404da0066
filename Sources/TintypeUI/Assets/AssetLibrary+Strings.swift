import Foundation
import TintypeAssets
import TintypeBase
import TintypeScene

extension AssetLibrary {
  private static let tables: Locked<[URL: Result<StringTable, any Error>]> = Locked([:])
  private static let englishNames: [String] = ["en", "Base", "base"]

  /// The format for a string key and its language, or nil where the key is its own text. `counts` has the whole numbers
  /// among its arguments, by position.
  static func string(
    forKey key: String, table: String?, bundle: Bundle?, counts: [Int: Int] = [:], in environment: EnvironmentValues
  ) -> (format: String, language: String)? {
    let subject = "String \"\(key)\""
    // A bundle that is an `.lproj` folder holds the language that the app has chosen.
    let chosen = bundle.flatMap { $0.bundlePath.hasSuffix(".lproj") ? $0.bundleURL.deletingPathExtension() : nil }
    let locale = chosen?.lastPathComponent ?? environment.locale.identifier
    var lackingLanguage: String?
    for sources in AssetSource.searched(for: bundle) {
      let tables = tables(named: table ?? "Localizable", among: sources, in: environment)
      guard !tables.isEmpty else { continue }
      let available = Set(tables.flatMap(\.translations.keys)).sorted()
      let preferred = LanguageMatch.languages(among: available, suiting: locale)
      let development = tables.compactMap(\.sourceLanguage) + englishNames
      // Where English has no table, the keys are the English.
      for language in preferred + development + available.filter({ $0.hasPrefix("en-") }) {
        guard let entry = tables.lazy.compactMap({ $0.translations[language]?[key] }).first else { continue }
        if let wanted = preferred.first, !preferred.contains(language), language.lowercased() != "base",
          !tables.contains(where: { $0.untranslatable.contains(key) })
        {
          environment.log.add(subject, "has no translation for \(wanted), so that for \(language) is drawn.")
        }
        let idiom = environment.assetTraits.idiom
        let found = entry.variant(idiom: idiom, width: presentationWidth(idiom: idiom, in: environment))
        if found.hasPlurals, counts.isEmpty {
          environment.log.add(subject, "is looked up without a whole number, so its plural form \"other\" is drawn.")
        }
        return (found.format(counts: counts, language: language), language.lowercased() == "base" ? "en" : language)
      }
      if !available.contains(where: development.contains), let wanted = preferred.first, !wanted.hasPrefix("en-") {
        lackingLanguage = lackingLanguage ?? wanted
      }
    }
    if let lackingLanguage, FormatString.hasWords(key) {
      environment.log.add(subject, "has no translation for \(lackingLanguage), so the key is drawn.")
    }
    return nil
  }

  private static func tables(named name: String, among sources: [AssetSource], in environment: EnvironmentValues)
    -> [StringTable]
  {
    sources.flatMap { $0.stringTables[name] ?? [] }.compactMap { url in
      switch tables.entry(for: url, make: { Result { try StringTable(contentsOf: url) } }) {
      case .success(let table): return table
      case .failure(let error): environment.log.add("String table \(url.lastPathComponent)", "\(error)")
      }
      return nil
    }
  }

  /// The room that a string's width variants are chosen by, in ems. Estimated: 20 on the smallest phone, 50 on an iPad.
  private static func presentationWidth(idiom: String, in environment: EnvironmentValues) -> Int {
    let pointsPerEm = 16.0
    let width = min(environment.screenSize.width / pointsPerEm, 1000)
    return max(idiom == "ipad" ? 50 : 0, width > 0 ? Int(width) : 0)
  }
}

extension Locale {
  /// American English with every localisable string written twice, to show what longer translations will do to a
  /// layout. This is Tintype's own.
  public static let doubleLength: Locale = Locale(identifier: "en_US_DOUBLE")

  var doublesStrings: Bool { identifier == Self.doubleLength.identifier }
}
