import TintypeText
import XCTest

final class MissingCharacterTests: XCTestCase {
  private let font = FontRequest(size: 20)

  func testAMissingCharacterIsNamedOnceAndIsAsWideAsItsKind() {
    let paragraph = Paragraph("漢漢", font)
    XCTAssertEqual(paragraph.ideal.width, 40)
    XCTAssertEqual(Paragraph("Ա", font).ideal.width, 12)
    XCTAssertEqual(
      paragraph.diagnostics,
      [
        #"No font has "漢" (U+6F22), so a box with the code point is drawn. "#
          + "Run: sudo apt-get install fonts-noto-cjk && swift run tintype fonts add "
          + "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
      ])
  }

  func testNoTwoMissingCharactersLookAlike() {
    let texts = ["漢", "漣", "👍", "👍🏽", "👍🏾", "🇩🇪", "🇩🇰", "1️⃣", "2️⃣", "a\u{20D7}", "b\u{20D7}"]
    XCTAssertEqual(Set(texts.map { Paragraph($0, font).ideal.outline }).count, texts.count)
  }

  func testScriptsThatNeedMoreThanARowOfGlyphsAreReported() {
    for (text, script) in [("नमस्ते", "Indic"), ("ไทย", "Thai or Lao"), ("\u{712}", "Joined right-to-left")] {
      XCTAssertEqual(Paragraph(text, font).diagnostics.first?.hasPrefix("\(script) text needs"), true, script)
    }
  }

  func testInvisibleCharactersChangeNothing() {
    let paragraph = Paragraph("\u{FEFF}T\u{200E}o\u{200D}\u{7}", font)
    XCTAssertEqual(paragraph.ideal.outline, Paragraph("To", font).ideal.outline)
    XCTAssertEqual(paragraph.diagnostics, [])
  }
}
