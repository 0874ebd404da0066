import Foundation
import TestBasics
import TintypeAssets
import XCTest

final class StringTableTests: XCTestCase {
  static let strings = #"/* A note */ "size" = "Größe \"\U00e9\"\n"; // More"# + "\n plain = word;\n\"same\";"
  static let catalog = """
    { "sourceLanguage": "en", "strings": { "Bare": {},
      "files": { "localizations": { "pl": { "variations": { "plural": {
        "one": { "stringUnit": { "value": "plik" } }, "few": { "stringUnit": { "value": "pliki" } },
        "many": { "stringUnit": { "value": "plików" } }, "other": { "stringUnit": { "value": "pliku" } } } } } } },
      "has": { "localizations": { "en": { "stringUnit": { "value": "%@ has %#@n@" }, "substitutions": { "n": {
        "argNum": 2, "formatSpecifier": "lld", "variations": { "plural": {
        "one": { "stringUnit": { "value": "a cat" } }, "other": { "stringUnit": { "value": "%arg cats" } } } } } } } } } } }
    """
  static let dictionary = """
    <?xml version="1.0"?><!DOCTYPE plist PUBLIC "a" "b"><plist><dict><key>n</key><dict>
    <key>NSStringLocalizedFormatKey</key><string>%#@a@ &amp; %@</string>
    <key>a</key><dict><key>zero</key><string>none</string><key>other</key><string>%d</string></dict></dict></dict></plist>
    """

  private func table(_ text: String, _ path: String) throws -> StringTable {
    try StringTable(Array(text.utf8), at: URL(fileURLWithPath: path))
  }

  private func saved(_ text: String, as encoding: String.Encoding) throws -> URL {
    let file = try temporaryFolder().appendingPathComponent("A.strings")
    try XCTUnwrap(text.data(using: encoding)).write(to: file)
    return file
  }

  func testStringsFileInEachEncoding() throws {
    let marked = [String.Encoding.utf8, .utf16BigEndian, .utf16LittleEndian].map { ("\u{FEFF}", $0) }
    for (mark, encoding) in marked + [("", .utf8)] {
      let entries = try StringTable(contentsOf: saved(mark + Self.strings, as: encoding)).translations["Base"]
      XCTAssertEqual(
        entries?.mapValues { $0.format(counts: [:], language: "de") },
        ["size": "Größe \"é\"\n", "plain": "word", "same": "same"])
    }
  }

  func testAnEncodingThatWouldHaveToBeGuessedIsRefused() {
    for encoding in [String.Encoding.utf16BigEndian, .utf16LittleEndian, .windowsCP1252] {
      assertFails(try StringTable(contentsOf: saved(Self.strings, as: encoding)), saying: "Save it as UTF-8")
    }
  }

  func testTheNamesOfPlaceholdersAreNotShown() throws {
    let value = "%2$(name)@ has %(count)lld (all), 5%%(a)d"
    let catalog = #"{"strings": {"k": {"localizations": {"en": {"stringUnit": {"value": "\#(value)"}}}}}}"#
    let entry = try table(catalog, "/A.xcstrings").translations["en"]?["k"]
    XCTAssertEqual(entry?.format(counts: [:], language: "en"), "%2$@ has %lld (all), 5%%(a)d")
  }

  func testMissingSemicolonNamesItsLine() {
    assertFails(
      try table("a = b\nc = d;", "/A.strings"), saying: "/A.strings: a semicolon is missing before the text on line 2")
  }

  func testPluralsFollowTheLanguage() throws {
    let files = try table(Self.catalog, "/A.xcstrings").translations["pl"]?["files"]
    XCTAssertEqual(
      [1, 2, 5, 12, 22].map { files?.format(counts: [0: $0], language: "pl") },
      ["plik", "pliki", "plików", "plików", "pliki"])
  }

  func testSubstitutionsKeepArgumentsInPlace() throws {
    let has = try table(Self.catalog, "/A.xcstrings").translations["en"]?["has"]
    XCTAssertEqual(
      [1, 3].map { has?.format(counts: [1: $0], language: "en") }, ["%1$@ has a cat", "%1$@ has %2$lld cats"])
    let entry = try table(Self.dictionary, "/en.lproj/A.stringsdict").translations["en"]?["n"]
    XCTAssertEqual([0, 1].map { entry?.format(counts: [0: $0], language: "en") }, ["none & %2$@", "%1$d & %2$@"])
  }

  func testASubstitutionThatNamesItselfEnds() throws {
    let looping = Self.dictionary.replacing("%d", with: "x%1$#@a@%1$#@a@")
    let entry = try table(looping, "/en.lproj/A.stringsdict").translations["en"]?["n"]
    XCTAssertEqual(entry?.format(counts: [0: 2], language: "en").count { $0 == "x" }, 100)
  }

  func testDoublingTakesEachArgumentTwice() {
    XCTAssertEqual(Translation.doubling("%@: 5% %d%%"), "%1$@: 5% %2$d%% %1$@: 5% %2$d%%")
  }
}
