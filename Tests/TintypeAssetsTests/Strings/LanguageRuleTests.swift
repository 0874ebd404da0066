import Foundation
import TintypeAssets
import XCTest

final class LanguageRuleTests: XCTestCase {
  private typealias Status = UnsafeMutablePointer<Int32>
  private typealias Open = @convention(c) (UnsafePointer<CChar>, Status) -> OpaquePointer?
  private typealias Select =
    @convention(c) (OpaquePointer?, Double, UnsafeMutablePointer<UInt16>, Int32, Status) -> Int32

  func testPluralsAreThoseOfTheICUThatFoundationIsBuiltOn() throws {
    let languages = Set(Locale.availableIdentifiers.map { String($0.prefix(while: \.isLetter)) }).sorted() + ["pt-PT"]
    guard let open = dlsym(nil, "swift_uplrules_open"), let select = dlsym(nil, "swift_uplrules_select") else {
      throw XCTSkip("needs ICU's plural rules, which this toolchain does not export")
    }
    var compared = 0
    for language in languages {
      var status: Int32 = 0
      let rules = unsafeBitCast(open, to: Open.self)(language, &status)
      let counts = Array(0...124) + [1000, 21_000, 40_000, 100_000, 1_000_000, 1_000_001, 2_000_000]
      let expected = counts.map { count in
        var units = [UInt16](repeating: 0, count: 16)
        let length = unsafeBitCast(select, to: Select.self)(rules, Double(count), &units, 16, &status)
        return String(decoding: units.prefix(Int(length)), as: UTF16.self)
      }
      let found = counts.map { PluralRules.category(of: $0, in: language) }
      // ICU gives only "other" where CLDR has no rules.
      guard Set(expected) != ["other"] || Set(found) == ["other"] else { continue }
      XCTAssertEqual(counts.indices.filter { found[$0] != expected[$0] }.map { counts[$0] }, [], language)
      compared += 1
    }
    XCTAssertGreaterThan(compared, 150)
  }

  func testARegionReadsTheLanguageThatItInheritsFrom() {
    let available = ["en", "en-GB", "es", "es-419", "pt-BR", "pt-PT", "zh-HK", "zh-Hans", "zh-Hant"]
    let cases = [
      "en_IN": "en-GB", "en_AU": "en-GB", "en_US": "en", "en_CA": "en", "es_MX": "es-419", "es_ES": "es", "es": "es",
      "pt_AO": "pt-PT", "pt": "pt-BR", "zh_HK": "zh-HK", "zh_TW": "zh-Hant", "zh_SG": "zh-Hans",
    ]
    for (locale, expected) in cases {
      XCTAssertEqual(LanguageMatch.languages(among: available, suiting: locale).first, expected, locale)
    }
  }

  func testEnglishNounsAgreeWithTheirNumber() {
    let cases = [
      "3 apple": "3 apples", "1 apples": "1 apple", "0 Entry": "0 Entries", "2 day": "2 days", "2 box": "2 boxes",
      "1 boxes": "1 box", "4 person is": "4 people are", "2 large cup of tea": "2 large cups of tea",
      "5 item selected": "5 items selected", "2 Child": "2 Children", "2 PDF": "2 PDFs", "2 FILE": "2 FILES",
      "2 **match**": "2 **matches**", "1 class": "1 class", "1.5 hour": "1.5 hours", "apple": "apple", "7": "7",
    ]
    for (phrase, expected) in cases { XCTAssertEqual(EnglishGrammar.agreeing(phrase, count: nil), expected) }
  }
}
