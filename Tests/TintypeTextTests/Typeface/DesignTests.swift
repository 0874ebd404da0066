import TintypeScene
import XCTest

@testable import TintypeText

/// The figures are from simulator pictures, in points.
final class DesignTests: XCTestCase {
  private func rounded(_ size: Double, _ weight: FontWeight = .regular, isTabular: Bool = false) -> FontRequest {
    FontRequest(size: size, weight: weight, design: .rounded, hasTabularDigits: isTabular)
  }

  private func ink(_ text: String, _ font: FontRequest) -> Rect { Paragraph(text, font).ideal.ink }

  func testRoundedRunsAreAsWideAsOnIOS() {
    let runs: [(text: String, font: FontRequest, width: Double)] = [
      ("0:54", rounded(88, .bold, isTabular: true), 190),
      ("0.0 oz", rounded(40, .bold, isTabular: true), 112.67),
      ("10:00", rounded(34, .heavy, isTabular: true), 97.67),
      ("Ride out the next", rounded(34, .heavy), 274.67),
      ("Wake at 8:45\u{202F}AM", rounded(22, .semibold), 169.33),
      ("3… 2… 1… Go!", rounded(15, .semibold), 93),
      ("“Round 5”, “Halfway”, “Rest”", rounded(13), 168),
    ]
    for run in runs { XCTAssertEqual(ink(run.text, run.font).width, run.width, accuracy: 1, run.text) }
  }

  func testRoundedNumeralsAreAsTallAsOnIOS() {
    XCTAssertEqual(ink("$6.99", rounded(44, .bold)).height, 38, accuracy: 0.5)
    XCTAssertEqual(ink("10:00", rounded(34, .heavy, isTabular: true)).height, 25.33, accuracy: 0.7)
  }

  func testARoundedColonRisesOnlyBetweenDigits() {
    func bottomOfColon(in text: String) -> Double {
      Paragraph(text, rounded(88, .bold)).ideal.glyphs[1].glyph.bounds.maxY * 88
    }
    XCTAssertEqual(bottomOfColon(in: "0:a") - bottomOfColon(in: "0:5"), 8.7, accuracy: 0.3)
    XCTAssertEqual(bottomOfColon(in: "a:5"), bottomOfColon(in: "0:a"))
    XCTAssertEqual(bottomOfColon(in: "0:"), bottomOfColon(in: "0:a"))
  }

  func testMonospacedOperatorsHaveTheirMeasuredBoxes() {
    let font = FontRequest(size: 15, design: .monospaced)
    XCTAssertEqual(ink("*", font).width, 8, accuracy: 1)
    XCTAssertEqual(ink("*", font).height, 8.67, accuracy: 0.4)
    XCTAssertEqual(ink("*", font).midY, ink("+", font).midY, accuracy: 0.4)
    XCTAssertEqual(ink("/", font).width, 6.33, accuracy: 0.4)
    for text in ["(", ")", "/"] { XCTAssertEqual(ink(text, font).height, 12.67, accuracy: 0.4, text) }
    XCTAssertEqual(ink("=", FontRequest(size: 20, weight: .bold, design: .monospaced)).height, 7.67, accuracy: 0.4)
  }

  func testASerifItalicWordIsAsWideAsOnIOS() {
    XCTAssertEqual(ink("Human", FontRequest(size: 14, design: .serif, isItalic: true)).width, 45.67, accuracy: 0.5)
  }
}
