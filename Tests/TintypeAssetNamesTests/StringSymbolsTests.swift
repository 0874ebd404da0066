import Foundation
import TestBasics
import TintypeAssetNames
import XCTest

final class StringSymbolsTests: XCTestCase {
  private func symbols(_ entries: [String: String], table: String = "Localizable", declared: Set<String> = []) throws
    -> (source: String, warnings: [String])
  {
    let strings = try entries.map { key, english in
      let quoted = String(decoding: try JSONEncoder().encode(key), as: UTF8.self)
      return #"\#(quoted): {"extractionState": "manual", "localizations": {"en": {\#(english)}}},"#
    }
    let file = try temporaryFolder().appendingPathComponent(table + ".xcstrings")
    try Data(#"{"sourceLanguage": "en", "strings": {\#(strings.joined()) "From code": {}}}"#.utf8).write(to: file)
    return generatedSymbols(for: [file], bundle: "b", declared: declared)
  }

  private func heads(_ source: String) -> [String] {
    source.matches(of: #/static (?:var|func) (`\w+`(?:\(.*?\))?)/#).map {
      String($0.1).replacing("`", with: "").replacing("Swift.", with: "")
    }
  }

  private func value(_ text: String) -> String { #""stringUnit": {"value": "\#(text)"}"# }

  func testKeysBecomeSymbolsWithTheArgumentsOfTheirEnglish() throws {
    let plural = #""variations": {"plural": {"one": {\#(value("A cat"))}, "other": {\#(value("%lld cats"))}}}"#
    let substitution = #", "substitutions": {"runs": {"argNum": 2, "formatSpecifier": "d"}}"#
    let source = try symbols([
      "Create a backup": "", "App version: %@": "", "WELCOME_TITLE": "", "100%% sure": "", "cats": plural,
      "greeting": value("%2$(count)lld for %1$(name)@"), "rating": value("%.1f"),
      "score": value("%@: %#@runs@") + substitution,
    ]).source
    let expected = [
      "_100Sure", "appVersion(_ a1: String)", "cats(_ a1: Int)", "createABackup",
      "greeting(name a1: String, count a2: Int)",
      "rating(_ a1: Double)", "score(_ a1: String, _ a2: Int32)", "score(_ a1: String, runs a2: Int32)", "welcomeTitle",
    ]
    XCTAssertEqual(heads(source), expected)
    XCTAssert(source.contains(#"("App version: %@", defaultValue: "App version: \(a1)", table: "Localizable""#), source)
  }

  func testOtherTablesAreNamespacesAndKeysStayText() throws {
    let source = try symbols([#"a"\(b)"#: ""], table: "my-errors").source
    XCTAssert(source.contains("enum `MyErrors` {\n    static var `aB`"), source)
    XCTAssert(source.contains(#"("a\"\\(b)"), table: "my-errors""#), source)
  }

  func testAClashIsAWarningAndTheModulesOwnSymbolWins() throws {
    let entries = ["Save": "", "save": "", "Done": "", "gap": value("%2$@")]
    let (source, warnings) = try symbols(entries, declared: ["LocalizedStringResource.done"])
    XCTAssertEqual(heads(source), ["save"])
    XCTAssertEqual(warnings.map { $0.contains("skips an argument") }, [true, false])
  }

  func testAnyKeyGivesOneSymbolOrOneWarning() throws {
    var random = SeededRandom(seed: 3)
    let pieces = [
      "%", "@", "#", "1", "$", "(", ")", "a", "lld", ".", " ", "\"", "\\", "\n", "é", "99999999999999999999",
    ]
    for _ in 0..<(100 * mutationFactor) {
      let key = (0..<8).compactMap { _ in pieces.randomElement(using: &random) }.joined()
      let (source, warnings) = try symbols([key: ""])
      XCTAssertNotEqual(source.contains("  static "), warnings.count == 1, key)
    }
  }
}
