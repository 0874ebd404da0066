import XCTest

@testable import TintypeText

final class SystemMetricsTests: XCTestCase {
  private let doubleScale = ParagraphStyle(pixelsPerPoint: 2)

  func testBodyHasTheMeasuredVerticalMetrics() {
    let metrics = FontMetrics(FontRequest(.body), fonts: FontSet())
    XCTAssertEqual(metrics.lineHeight, 20.287, accuracy: 0.001)
    XCTAssertEqual(metrics.extraLeading, 1.713, accuracy: 0.001)
    XCTAssertEqual(metrics.capHeight, 17 * 1443 / 2048)
    XCTAssertEqual(metrics.xHeight, 17 * 1078 / 2048)
  }

  func testFirstBaselinesAreTheAscentOnTheNearestPixel() {
    let baselines = [13.0, 15, 17, 20, 24, 40].map {
      Paragraph("x", FontRequest(size: $0), style: doubleScale).ideal.firstBaseline
    }
    XCTAssertEqual(baselines, [12.5, 14.5, 16, 19, 23, 38])
  }

  func testTabularDigitsShareOneWidthAndAreNotKerned() {
    let font = FontRequest(size: 17, hasTabularDigits: true)
    let widths = ["000", "111", "747", "1.1", "7.4"].map { Paragraph($0, font).ideal.exactWidth }
    XCTAssertEqual(Set(widths[..<3]), [3 * 17 * (1290 - 52) / 2048])
    XCTAssertEqual(widths[3], widths[4])
  }

  func testEverySingleLineVectorMatchesToThePixel() throws {
    let vectors = try ReferenceValue(file: "ios/system-font.json").testVectors.singleLine.items
    XCTAssertEqual(vectors.count, 94)
    for vector in vectors {
      let font = FontRequest(size: vector[1].number, weight: FontWeight(named: vector[2].text))
      XCTAssertEqual(Paragraph(vector[0].text, font, style: doubleScale).ideal.width, vector[3].number, vector[0].text)
    }
  }

  func testTheWrappedVectorsMatchInSizeAndLastBaseline() throws {
    let vectors = try ReferenceValue(file: "ios/system-font.json").testVectors.wrapped.items
    XCTAssertEqual(vectors.count, 2)
    for vector in vectors {
      let runs = vector.runs.items.map {
        TextRun($0[0].text, FontRequest(size: $0[1].number, weight: FontWeight(named: $0[2].text)))
      }
      let layout = Paragraph(runs: runs, style: doubleScale).layout(width: vector.proposedWidth.number, height: nil)
      XCTAssertEqual(layout.width, vector.width.number)
      XCTAssertEqual(layout.height, vector.height.number)
      XCTAssertEqual(layout.lastBaseline, vector.lastBaseline.number)
    }
  }

  func testThreeMastersGiveTheAdvancesOfAllNineWeights() throws {
    let advances = try ReferenceValue(file: "ios/system-font.json").advances
    for (name, blend) in [("text", 0.0), ("display", 1)] {
      for weight in FontWeight.allCases {
        let (table, spacing) = (advances[name]["\(weight)"], SystemSpacing(weight: weight, opticalBlend: blend))
        XCTAssertEqual(table.keys.count, 109)
        for key in table.keys {
          XCTAssertEqual(spacing.advance(of: key.unicodeScalars.first!) ?? 0, table[key].number, accuracy: 0.16, key)
        }
      }
    }
  }

  func testKerningGroupsBlendFourFiguresOrHoldOne() {
    let groups = KerningGroups("ab cd -40,,-80   ␣ x 12")
    let cuts = [(FontWeight.regular, 0.0), (.bold, 0), (.black, 0.5), (.regular, 1)].map(SystemSpacing.init)
    XCTAssertEqual(cuts.map { groups.kerning("b", "c", in: $0) }, [-40, -60, -40, 0])
    XCTAssertEqual(cuts.map { groups.kerning(" ", "x", in: $0) }, [12, 12, 12, 12])
    XCTAssertNil(groups.kerning("c", "a", in: cuts[0]))
  }

  /// At 128 pt there is no tracking, and a point is 16 units of the font.
  func testALetterAndADigitAreKernedAndACurlyQuoteHasPairsOfItsOwn() {
    func width(_ text: String) -> Double { Paragraph(text, FontRequest(size: 128)).ideal.exactWidth }
    let kerning = ["A1", "’s", "'s"].map { 16 * (width($0) - width("\($0.prefix(1))") - width("\($0.suffix(1))")) }
    XCTAssertEqual(kerning.map { $0.rounded() }, [-80, -150, 0])
  }
}
