import Foundation
import TintypeBase

/// What a locale means for the shapes of letters, and for hyphens.
struct TextLanguage: Hashable, Sendable {
  private static let known: Locked<[String: TextLanguage]> = Locked([:])
  /// The languages whose letters fonts commonly shape in a way of their own.
  /// https://learn.microsoft.com/typography/opentype/spec/languagetags
  private static let tags: [String: String] = [
    "ar": "ARA ", "az": "AZE ", "bg": "BGR ", "ca": "CAT ", "fa": "FAR ", "he": "IWR ", "ks": "KSH ", "mk": "MKD ",
    "nl": "NLD ", "pl": "PLK ", "ps": "PAS ", "ro": "ROM ", "sd": "SND ", "sr": "SRB ", "tr": "TRK ", "ur": "URD ",
    "vi": "VIT ", "ja": "JAN ", "ko": "KOR ",
  ]
  private static let chineseTags: [String: String] = ["SC": "ZHS ", "TC": "ZHT ", "HK": "ZHH "]
  /// How the names of CJK families end.
  static let hanRegions: Set<String> = ["JP", "KR", "SC", "TC", "HK"]

  /// OpenType's name for it.
  private(set) var tag: String?
  /// Whose forms of Han characters it takes. As on iOS, those of Simplified Chinese serve other languages.
  private(set) var hanRegion: String = "SC"
  private(set) var isRightToLeft: Bool = false
  private(set) var isEnglish: Bool = false

  static func of(locale identifier: String) -> TextLanguage {
    known.entry(for: identifier) {
      let language = Locale.Language(identifier: String(identifier.prefix { $0 != "@" }).replacing("_", with: "-"))
      let parts = language.maximalIdentifier.split(separator: "-").map(String.init)
      let code = parts.first ?? ""
      var result = TextLanguage(tag: tags[code], isRightToLeft: language.characterDirection == .rightToLeft)
      result.isEnglish = code == "en"
      if parts.contains("Hant") { result.hanRegion = parts.contains("HK") || parts.contains("MO") ? "HK" : "TC" }
      if code == "ja" { result.hanRegion = "JP" }
      if code == "ko" { result.hanRegion = "KR" }
      if code == "zh" || code == "yue" { result.tag = chineseTags[result.hanRegion] }
      return result
    }
  }
}
