import Foundation
import TintypeAssets
import TintypeBase
import TintypeScene

extension AssetLibrary {
  private static let tables: Locked<[URL: Result<StringTable, any Error>]> = Locked([:])
  private static let preferences: Locked<[[String]: [String]]> = Locked([:])

  /// The format for a string key, or nil where the key is its own text. `counts` has the whole numbers among its
  /// arguments, by position.
  static func string(
    forKey key: String, table: String?, bundle: Bundle?, counts: [Int: Int] = [:], in environment: EnvironmentValues
  ) -> String? {
    let subject = "String \"\(key)\""
    // A bundle that is an `.lproj` folder holds the language that the app has chosen.
    let chosen = bundle.flatMap { $0.bundlePath.hasSuffix(".lproj") ? $0.bundleURL.deletingPathExtension() : nil }
    let locale = chosen?.lastPathComponent ?? environment.locale.identifier
    for sources in AssetSource.searched(for: bundle) {
      let tables = sources.flatMap { $0.stringTables[table ?? "Localizable"] ?? [] }.compactMap { url in
        switch Self.tables.entry(for: url, make: { Result { try StringTable(contentsOf: url) } }) {
        case .success(let table): return table
        case .failure(let error): environment.log.add("String table \(url.lastPathComponent)", "\(error)")
        }
        return nil
      }
      guard !tables.isEmpty else { continue }
      let available = Set(tables.flatMap(\.translations.keys)).sorted()
      let preferred = preferences.entry(for: [locale] + available) { languages(among: available, suiting: locale) }
      for language in preferred + tables.compactMap(\.sourceLanguage) + ["en", "Base", "base"] + available {
        guard let found = tables.lazy.compactMap({ $0.translations[language]?[key] }).first else { continue }
        let isDevelopment =
          ["en", "Base", "base"].contains(language) || tables.contains { $0.sourceLanguage == language }
        // Where English has no table, the keys are the English.
        guard isDevelopment || preferred.contains(language) || language.hasPrefix("en-") else { continue }
        if let wanted = preferred.first, !preferred.contains(language), language.lowercased() != "base" {
          environment.log.add(subject, "has no translation for \(wanted), so that for \(language) is drawn.")
        }
        if found.hasPlurals, counts.isEmpty {
          environment.log.add(subject, "is looked up without a whole number, so its plural form \"other\" is drawn.")
        }
        return found.format(counts: counts, language: language)
      }
    }
    return nil
  }

  /// The languages that a locale can read, the nearest first: its own region's, the plain language, other regions'.
  private static func languages(among available: [String], suiting locale: String) -> [String] {
    func parts(_ identifier: String) -> [String] {
      let tag = identifier.prefix { $0 != "@" }.replacingOccurrences(of: "_", with: "-")
      let parts = Locale.Language(identifier: tag).maximalIdentifier.lowercased().split(separator: "-")
      return parts.map { $0 == "no" ? "nb" : String($0) }
    }
    let wanted = parts(locale)
    let ranked = available.filter { parts($0).prefix(2) == wanted.prefix(2) }.map { language -> (Int, String) in
      let hasRegion = language.components(separatedBy: ["-", "_"]).dropFirst().contains { $0.count < 4 }
      return (!hasRegion ? 1 : parts(language).prefix(3) == wanted.prefix(3) ? 0 : 2, language)
    }
    return ranked.sorted(by: <).map(\.1)
  }
}

extension Locale {
  /// American English with every localisable string written twice, to show what longer translations will do to a
  /// layout. This is Tintype's own.
  public static let doubleLength: Locale = Locale(identifier: "en_US_DOUBLE")

  var doublesStrings: Bool { identifier == Self.doubleLength.identifier }
}
