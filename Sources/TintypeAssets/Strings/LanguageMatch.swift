import Foundation
import TintypeBase

/// Chooses among the languages that strings or pictures come in.
package enum LanguageMatch {
  private static let known: Locked<[[String]: [String]]> = Locked([:])
  /// CLDR's longest chain, from `en-IN` to `en`, has four.
  private static let ancestorLimit: Int = 6

  /// The languages that a locale can read, the nearest first: its own region's, those of the regions that it inherits
  /// from, the plain language, and then other regions'.
  package static func languages(among available: [String], suiting locale: String) -> [String] {
    known.entry(for: [locale] + available) {
      let wanted = parts(of: locale)
      let regions = regions(inheritedBy: locale)
      let ranked = available.filter { parts(of: $0).prefix(2) == wanted.prefix(2) }.map { language in
        (rank: regions.firstIndex(of: region(of: language)) ?? regions.count, language: language)
      }
      return ranked.sorted(by: <).map(\.language)
    }
  }

  /// Whether a language is that of another region than those which the locale inherits from.
  package static func isForeign(_ language: String, to locale: String) -> Bool {
    !regions(inheritedBy: locale).contains(region(of: language))
  }

  /// It ends in nil, for the plain language.
  private static func regions(inheritedBy locale: String) -> [String?] {
    let parts = parts(of: locale)
    let own = Locale.Language(identifier: parts.prefix(1).joined() + "-" + parts.suffix(1).joined())
    let ancestors = sequence(first: own, next: \.parent).prefix(ancestorLimit)
    return ancestors.compactMap { region(of: Locale.Language.Components(language: $0)) } + [nil]
  }

  private static func region(of components: Locale.Language.Components) -> String? {
    components.region?.identifier.lowercased()
  }

  private static func region(of language: String) -> String? {
    language.lowercased().components(separatedBy: ["-", "_"]).dropFirst().first { $0.count < 4 }
  }

  /// Its language, script and region.
  private static func parts(of identifier: String) -> [String] {
    let tag = identifier.prefix { $0 != "@" }.replacingOccurrences(of: "_", with: "-")
    let parts = Locale.Language(identifier: tag).maximalIdentifier.lowercased().split(separator: "-")
    return parts.prefix(3).map { $0 == "no" ? "nb" : String($0) }
  }
}
