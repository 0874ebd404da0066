import TestBasics
import TestViews
import XCTest

@testable import TintypeUI

@MainActor
final class TextTests: XCTestCase {
  private let sentence = "The quick brown fox jumps over the lazy dog"

  private func font(_ view: some View) throws -> String? { try Drawn { view }.all("Text")[0]["font"] }

  func testFontsFollowDynamicTypeAndBoldText() async throws {
    XCTAssertEqual(try font(Text("A").dynamicTypeSize(.accessibility5)), "body 53 pt")
    XCTAssertEqual(
      try font(Text("A").dynamicTypeSize(...DynamicTypeSize.xLarge).dynamicTypeSize(.accessibility5)), "body 19 pt")
    XCTAssertEqual(try font(Text("A").font(.system(size: 17)).dynamicTypeSize(.accessibility5)), "system 17 pt")
    XCTAssertEqual(try font(Text("A").font(.custom("None", size: 17)).dynamicTypeSize(.accessibility5)), "None 48 pt")
    XCTAssertEqual(try font(Text("A").environment(\.legibilityWeight, .bold)), "body 17 pt semibold")
    XCTAssertEqual(try font(Text("A").font(.title).bold()), "title 28 pt bold")
    XCTAssertEqual(try font(Text("A").fontWeight(.light).bold().italic()), "body 17 pt light italic")
  }

  func testScaledMetricFollowsTheLeading() async throws {
    struct Square: View {
      @ScaledMetric var side = 90.0
      var body: some View { block(side, 1) }
    }
    XCTAssertEqual(try Drawn(scale: 3) { Square().dynamicTypeSize(.xSmall) }.frames()[0][2], 77.67)
    XCTAssertEqual(
      try Drawn(scale: 3) { Square().environment(\.sizeCategory, .accessibilityExtraExtraExtraLarge) }.frames()[0][2],
      253.67)
  }

  func testEveryFormOfLineLimit() async throws {
    let text = Text(sentence)
    XCTAssertEqual(try Drawn(width: 100) { text.lineLimit(2) }.size[1], 43)
    XCTAssertEqual(try Drawn(width: 100) { text.lineLimit(...2) }.tree["truncated"], "yes")
    XCTAssertEqual(try Drawn { text.lineLimit(3, reservesSpace: true) }.size[1], 65)
    XCTAssertEqual(try Drawn { text.lineLimit(2...) }.size[1], 43)
    XCTAssertEqual(try Drawn(width: 100) { text.lineLimit(2...3) }.size[1], 65)
    XCTAssertNil(try Drawn(width: 200) { text.lineLimit(1).minimumScaleFactor(0.5) }.tree["truncated"])
  }

  func testLeadingAlignmentFollowsTheLayoutDirection() async throws {
    let lines = try Drawn { Text("Wide line\nI").environment(\.layoutDirection, .rightToLeft) }.tree.facts.text?
      .lineFrames
    XCTAssertEqual(try XCTUnwrap(lines)[0].maxX, try XCTUnwrap(lines)[1].maxX, accuracy: 1)
  }

  func testCaseAndInlineImagesChangeThePicture() async throws {
    XCTAssertEqual(try Drawn { Text("straße").textCase(.uppercase) }.bitmap, try Drawn { Text("STRASSE") }.bitmap)
    let withImage = try Drawn { Text("A \(Image(systemName: "star"))") }
    XCTAssertGreaterThan(withImage.size[0], try Drawn { Text("A ") }.size[0] + 15)
  }

  func testMarkdownIsReadInKeysAndNeverInArguments() async throws {
    let joined = Text("a ") + Text("b").bold() + Text(" ") + Text("c").italic()
    XCTAssertEqual(try Drawn { Text("a **b** _c_") }.bitmap, try Drawn { joined }.bitmap)
    let name = "**Ada** 100%d"
    XCTAssertEqual(try Drawn { Text("*Hi* \(name), 5% of \(1234)") }.texts, ["Hi **Ada** 100%d, 5% of 1,234"])
    XCTAssertEqual(try Drawn { Text(name) }.texts, [name])
  }

  func testMarkdownSpans() async {
    let cases: [(String, [String])] = [
      ("***both***", ["both 3"]), ("a *b **c** d*", ["a  0", "b  1", "c 3", " d 1"]), ("~~gone~~", ["gone 4"]),
      ("`*raw*`", ["*raw* 8"]), ("[site](https://a.b/c_d_e)!", ["site 16", "! 0"]), ("2 * 3 * 4", ["2 * 3 * 4 0"]),
      ("snake_case_name", ["snake_case_name 0"]), ("\\*kept\\*", ["*kept* 0"]), ("**open", ["**open 0"]),
      ("[a] (b)", ["[a] (b) 0"]), ("See https://a.b/c_d_e.", ["See  0", "https://a.b/c_d_e 16", ". 0"]),
      ("(www.a.b)", ["( 0", "www.a.b 16", ") 0"]), ("To a.b@c.de!", ["To  0", "a.b@c.de 16", "! 0"]),
      ("@name, a@b and http://", ["@name, a@b and http:// 0"]),
    ]
    for (source, expected) in cases {
      let spans = InlineMarkdown.spans(of: FormatString(source, filledBy: "").tokens).map { span in
        if case .string(let string) = span.content { "\(string) \(span.marks.rawValue)" } else { "?" }
      }
      XCTAssertEqual(spans, expected, source)
    }
  }

  func testRandomMarkupNeverLosesALetter() async {
    var random = SeededRandom(seed: 3)
    for _ in 0..<2_000 {
      let source = String((0..<14).map { _ in "ab *_~`[]\\%1$".randomElement(using: &random)! })
      let kept = InlineMarkdown.spans(of: FormatString(source, filledBy: "\("a")").tokens).map { span in
        if case .string(let string) = span.content { string } else { "" }
      }
      XCTAssertEqual(kept.joined().filter(\.isLetter), source.filter(\.isLetter), source)
    }
  }

  func testRandomAddressesKeepEveryCharacter() async {
    var random = SeededRandom(seed: 4)
    let parts = ["http://", "https://", "www.", "@", "a", ".", " ", "(", ")", "-", "<", "?", "é"]
    for _ in 0..<2_000 {
      let source = (0..<8).map { _ in parts.randomElement(using: &random)! }.joined()
      let kept = InlineMarkdown.spans(of: FormatString(source, filledBy: "").tokens).map { span in
        if case .string(let string) = span.content { string } else { "" }
      }
      XCTAssertEqual(kept.joined(), source)
    }
  }

  func testAMissingEmojiTakesTheRoomOfOne() async throws {
    // A screenshot has 26 to 26.3 at this size.
    XCTAssertEqual(try Drawn(scale: 3) { Text("🇺🇸").font(.title2) }.frames("Text")[0][2], 26, accuracy: 0.4)
  }

  func testFormatsTakeArgumentsByPosition() async {
    XCTAssertEqual(
      FormatString("%2$@%%%1$lld%9$@", filledBy: "\(1)\("a")").tokens, [.argument(1), .character("%"), .argument(0)])
  }

  func testValuesAreFormattedInTheEnvironmentsLocaleAndTimeZone() async throws {
    let date = Date(timeIntervalSince1970: 86_399)
    let drawn = try Drawn {
      Text(date, style: .date)
      Text(date, style: .date).environment(\.timeZone, TimeZone(secondsFromGMT: 3_600)!)
      Text(1234.5, format: .number).environment(\.locale, Locale(identifier: "de_DE"))
      Text("\(2.5, specifier: "%.2f")")
    }
    XCTAssertEqual(drawn.texts, ["January 1, 1970", "January 2, 1970", "1.234,5", "2.50"])
  }

  func testAttributedStringsKeepTheirStyles() async throws {
    var (plain, marked) = (AttributedString("a"), AttributedString("b"))
    marked.foregroundColor = .red
    marked.font = .title
    plain += marked
    XCTAssertEqual(
      try Drawn { Text(plain) }.bitmap, try Drawn { Text("a") + Text("b").font(.title).foregroundColor(.red) }.bitmap)
  }

  func testRedactionKeepsTheHeightAndHidesTheLetters() async throws {
    let (first, second) = (Text("1234").monospaced(), Text("5678").monospaced())
    XCTAssertEqual(try Drawn { first.redacted(reason: .placeholder) }.size[1], try Drawn { first }.size[1])
    XCTAssertEqual(
      try Drawn { first.redacted(reason: .placeholder) }.bitmap,
      try Drawn { second.redacted(reason: .placeholder) }.bitmap)
  }
}
