import Foundation
import XCTest

@testable import TintypeUI

/// What keys with arguments say, and what they report.
final class FormatTests: XCTestCase {
  private func unit(_ value: String) -> String { #"{ "stringUnit": { "value": "\#(value)" } }"# }

  private func varying(_ kind: String, _ forms: KeyValuePairs<String, String>) -> String {
    #""variations": { "\#(kind)": { \#(forms.map { #""\#($0)": \#(unit($1))"# }.joined(separator: ",")) } }"#
  }

  private func catalog(_ entries: KeyValuePairs<String, String>, language: String = "en") throws -> Bundle {
    let strings = entries.map { #""\#($0)": { "localizations": { "\#(language)": \#($1) } }"# }
    return try bundle(["Localizable.xcstrings": #"{ "strings": { \#(strings.joined(separator: ",")) } }"#])
  }

  private func said(
    _ key: LocalizedStringKey, _ bundle: Bundle? = nil, in locale: String = "en_US", onPad: Bool = false
  )
    -> String
  {
    var environment = EnvironmentValues()
    environment.log = DiagnosticLog()
    environment.locale = Locale(identifier: locale)
    if onPad { environment.horizontalSizeClass = .regular }
    let string = Text(key, bundle: bundle).string(in: environment)
    return ([string] + environment.log.diagnostics.map(\.message)).joined(separator: " | ")
  }

  func testAnArgumentsTypeDecidesItsSpecifier() {
    let signed: LocalizedStringKey = "\(Int8(1)) \(Int16(1)) \(Int32(1)) \(Int64(1)) \(1)"
    let unsigned: LocalizedStringKey = "\(UInt8(1)) \(UInt16(1)) \(UInt32(1)) \(UInt64.max) \(UInt(1))"
    let real: LocalizedStringKey = "\(Float(1)) \(1.0) \(CGFloat(1))"
    XCTAssertEqual([signed.key, unsigned.key, real.key], ["%d %d %d %lld %lld", "%u %u %u %llu %llu", "%f %lf %lf"])
  }

  func testNumbersOfEverySizeTakeTheLocalesDigits() {
    XCTAssertEqual(said("\(3) \(1000)", in: "ar_EG"), "\u{663} \u{661}\u{66C}\u{660}\u{660}\u{660}")
  }

  func testEveryWholeNumberChoosesAPlural() throws {
    let days = "{ \(varying("plural", ["one": "%d day", "other": "%d days"])) }"
    let bundle = try catalog(["%d days": days])
    XCTAssertEqual(said("\(Int16(1)) days", bundle), "1 day")
    XCTAssertEqual(said("\(1, specifier: "%d") days", bundle), "1 day")
  }

  func testATranslationFormatsNumbersItsOwnWay() throws {
    let bundle = try catalog(
      [
        "Rating %lf": unit("Note %.1f"), "Track %lld": unit("Titel %02lld (%1$lld, %1$llx, %1$@)"),
        "Wide %lld": unit("%999999999lld"), "Tip %.2f": unit("%.0f%%"),
      ], language: "de")
    XCTAssertEqual(said("Rating \(4.5)", bundle, in: "de_DE"), "Note 4,5")
    XCTAssertEqual(said("Track \(3)", bundle, in: "de_DE"), "Titel 03 (3, 3, 3)")
    XCTAssertEqual(said("Wide \(3)", bundle, in: "de_DE"), "3")
    XCTAssertEqual(said("Tip \(15.2, specifier: "%.2f")", bundle, in: "de_DE"), "15%")
  }

  func testASubstitutionMayUseOtherArguments() throws {
    let forms = varying("plural", ["one": "%1$@ has one cat", "other": "%1$@ has %arg cats"])
    let cats = #"{ "stringUnit": { "value": "%#@c@" }, "substitutions": { "c": { "argNum": 2, \#(forms) } } }"#
    let bundle = try catalog(["%@ has %lld cats": cats])
    XCTAssertEqual([1, 3].map { said("\("Al") has \($0) cats", bundle) }, ["Al has one cat", "Al has 3 cats"])
  }

  func testADictionaryNestsPluralsAndVariesByDeviceAndWidth() throws {
    func dictionary(_ pairs: KeyValuePairs<String, String>) -> String {
      "<dict>\(pairs.map { "<key>\($0)</key>\($1.hasPrefix("<") ? $1 : "<string>\($1)</string>")" }.joined())</dict>"
    }
    let list = dictionary([
      "%lld of %lld runs": dictionary([
        "NSStringLocalizedFormatKey": "%2$#@total@", "done": dictionary(["one": "One", "other": "%lld"]),
        "total": dictionary(["one": "%1$#@done@ of one run", "other": "%1$#@done@ of %2$lld runs"]),
      ]),
      "hello": dictionary(["NSStringVariableWidthRuleType": dictionary(["1": "Hi", "50": "Greetings"])]),
      "tap": dictionary(["NSStringDeviceSpecificRuleType": dictionary(["iphone": "Tap", "other": "Press"])]),
    ])
    let bundle = try bundle(["en.lproj/Localizable.stringsdict": "<plist>\(list)</plist>"])
    XCTAssertEqual([1, 2].map { said("\($0) of \(3) runs", bundle) }, ["One of 3 runs", "2 of 3 runs"])
    XCTAssertEqual([false, true].map { said("hello", bundle, onPad: $0) }, ["Hi", "Greetings"])
    XCTAssertEqual([false, true].map { said("tap", bundle, onPad: $0) }, ["Tap", "Press"])
  }

  func testACatalogVariesByDevice() throws {
    let bundle = try catalog(["device": "{ \(varying("device", ["ipad": "This iPad", "other": "This device"])) }"])
    XCTAssertEqual([false, true].map { said("device", bundle, onPad: $0) }, ["This device", "This iPad"])
  }

  func testEnglishIsInflectedAndOtherLanguagesAreReported() throws {
    XCTAssertEqual([1, 3].map { said("Buy ^[\($0) apple](inflect: true)!") }, ["Buy 1 apple!", "Buy 3 apples!"])
    XCTAssertEqual(said("^[\(2) \("*box")](inflect: true), ^[**\(2)** city](inflect: true)"), "2 *boxes, 2 cities")
    XCTAssertEqual(said("^[Pride](rainbow: 'fun') 2^3"), "Pride 2^3")
    XCTAssertEqual(String(AttributedString(localized: "^[\(2) day](inflect: true)").characters), "2 days")
    let bundle = try catalog(["%lld apples": unit("^[%lld Apfel](inflect: true)")], language: "de")
    XCTAssertEqual(
      said("\(3) apples", bundle, in: "de"), "3 Apfel | is not inflected, since Tintype knows no grammar of de.")
  }

  func testOnlyWhatShouldBeTranslatedIsMissed() throws {
    let strings = #""Acme": { "shouldTranslate": false }, "Hi": { "localizations": { "de": \#(unit("Hallo")) } }"#
    let catalog = try bundle(["Localizable.xcstrings": #"{ "strings": { \#(strings) } }"#])
    XCTAssertEqual(said("Acme", catalog, in: "de"), "Acme")
    let german = try bundle(["de.lproj/Localizable.strings": "Hi = Hallo;"])
    XCTAssertEqual(said("Bye", german, in: "de"), "Bye | has no translation for de, so the key is drawn.")
    XCTAssertEqual([said("Bye", german), said("\(3) %", german, in: "de")], ["Bye", "3 %"])
  }

  func testRangesOfDatesAreFormatted() {
    let start = Date(timeIntervalSince1970: 9 * 3600)
    let texts = [
      said("\(start...start + 1800)", in: "en_GB"), said("\(DateInterval(start: start, duration: 200_000))"),
    ]
    XCTAssertEqual(texts.map { $0.filter { !$0.isWhitespace } }, ["09:00–09:30", "Jan1–3"])
  }

  @MainActor func testTheOlderTextFieldsTakeKeys() async throws {
    let before = AssetSource.registered.withLock { $0 }
    defer { AssetSource.registered.withLock { $0 = before } }
    try Assets.register(catalog(["Colour": unit("Color")]).bundleURL)
    let expected = try draw(TextField("Color", text: .constant(""))).bitmap
    XCTAssert(try draw(TextField("Colour", text: .constant(""), onCommit: {})).bitmap == expected)
    XCTAssert(try draw(TextField("Colour", text: .constant(""), onEditingChanged: { _ in })).bitmap == expected)
    let secure = try draw(SecureField("Color", text: .constant(""))).bitmap
    XCTAssert(try draw(SecureField("Colour", text: .constant(""), onCommit: {})).bitmap == secure)
  }

  @MainActor func testNilGivesBackAFontsOwnWeightAndDesign() async throws {
    let text = Text(verbatim: "Reset").font(.headline)
    let plain = try draw(text).bitmap
    XCTAssert(try draw(text.fontWeight(nil).fontWeight(.black)).bitmap == plain)
    XCTAssert(try draw(VStack { text }.fontDesign(nil).fontDesign(.serif)).bitmap == plain)
    XCTAssert(try draw(VStack { text.fontWeight(nil) }.fontWeight(.black)).bitmap == plain)
    XCTAssert(try draw(text.fontWeight(.black).fontWeight(nil)).bitmap != plain)
  }
}
