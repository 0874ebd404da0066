import TintypeScene
import XCTest

@testable import TintypeText

/// Capitals stand for Hebrew letters here, as in Unicode's report, so that this source reads in one direction.
final class MixedDirectionTests: XCTestCase {
  private func spelled(_ text: some StringProtocol) -> String {
    String(text.map { $0.isUppercase ? Character(Unicode.Scalar(0x5D0 + UInt32($0.asciiValue! - 65))!) : $0 })
  }

  /// What is seen from left to right, by line, without spaces.
  private func seen(_ text: String, width: Double? = nil, style: ParagraphStyle = ParagraphStyle()) -> [String] {
    var names: [ObjectIdentifier: Character] = [:]
    for character in "abcdeABCDE123()+…" {
      names[ObjectIdentifier(Paragraph(spelled(String(character))).ideal.glyphs[0].glyph)] = character
    }
    return Paragraph(spelled(text), style: style).layout(width: width, height: nil).glyphRuns.map { run in
      String(run.items.sorted { $0.origin.x < $1.origin.x }.map { names[ObjectIdentifier($0.glyph)] ?? "?" })
    }
  }

  func testEachParagraphFollowsItsFirstStrongCharacter() {
    XCTAssertEqual(seen("ab AB 12 C de\nAB ab 12 C"), ["abC12BAde", "Cab12BA"])
  }

  func testBracketsFaceWhatTheyHold() {
    XCTAssertEqual(seen("AB (CD) (ab)"), ["(ab)(DC)BA"])
  }

  func testTheLanguageDecidesWhereNoCharacterDoes() {
    let hebrew = ParagraphStyle(fonts: FontSet(locale: "he_IL"))
    XCTAssertEqual([seen("+12"), seen("+12", style: hebrew), seen("a+", style: hebrew)], [["+12"], ["12+"], ["a+"]])
  }

  func testLinesAreBrokenInReadingOrder() {
    XCTAssertEqual(seen("AB CD E", width: 55), ["DCBA", "E"])
    let layout = Paragraph(spelled("AB CD E"), style: ParagraphStyle(alignment: .right)).layout(width: 55, height: nil)
    XCTAssertEqual(layout.glyphRuns[0].items[0].origin.x, layout.lineFrames[0].x, accuracy: 1e-9)
    XCTAssertEqual(layout.lineFrames[0].maxX, layout.lineFrames[1].maxX, accuracy: 1e-9)
  }

  func testTheEllipsisIsAtTheEndThatIsCut() {
    let cuts = [ParagraphStyle.Truncation.tail, .head, .middle].map {
      seen("ABCDE", width: 35, style: ParagraphStyle(lineLimit: 1, truncation: $0))[0]
    }
    XCTAssertEqual(cuts, ["…BA", "ED…", "E…A"])
    XCTAssertEqual(seen("Aabcde", width: 35, style: ParagraphStyle(lineLimit: 1)), ["…aA"])
  }

  func testAnAttachmentMovesWithItsText() {
    let picture = TextRun(content: .attachment(width: 7, height: 7, descent: 0), font: .tenWide)
    let layout = Paragraph(runs: [TextRun(spelled("AB")), picture], style: ParagraphStyle()).ideal
    XCTAssertEqual(layout.attachments.map(\.frame.x), [0])
  }
}
