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
      ("€15,99", rounded(40, .bold), 136.33),
      ("Start hold (side…", rounded(40, .semibold), 301),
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

  func testSerifRunsAreAsWideAsOnIOS() {
    let semibold: FontRequest = FontRequest(size: 24, weight: .semibold, design: .serif)
    XCTAssertEqual(ink("Smithereen", FontRequest(size: 34, design: .serif)).width, 173, accuracy: 0.5)
    XCTAssertEqual(ink("An honest scanner", semibold).width, 213.67, accuracy: 0.5)
    XCTAssertEqual(ink("Frame an open flower", semibold).width, 249, accuracy: 0.5)
    XCTAssertEqual(ink("Frame an open flower", semibold).height, 23, accuracy: 0.5)
  }

  func testSerifHasNoWeightLighterThanRegular() {
    let light: FontRequest = FontRequest(size: 17, weight: .light, design: .serif)
    XCTAssertEqual(ink("Light", light), ink("Light", FontRequest(size: 17, design: .serif)))
  }

  /// The edges are New York's at 20 pt, in 2048ths of an em.
  func testSerifsEndWhereNewYorksDo() {
    let style: TypefaceStyle = TypefaceStyle(opticalBlend: 0.074, design: .serif)
    for (letter, left, right): (Character, Double, Double) in [("x", 10, 1080), ("p", 45, 1127), ("H", 67, 1579)] {
      let box: Rect = Typeface.glyph(for: letter, in: style).bounds
      XCTAssertEqual(box.x * 2048, left, accuracy: 16, "\(letter)")
      XCTAssertEqual(box.maxX * 2048, right, accuracy: 16, "\(letter)")
    }
  }

  func testGreekAndCyrillicWordsAreAsWideAsOnIOS() {
    let widths: [String: Double] = ["Ελληνικά": 210, "Беларуская": 271.33, "Български": 245.33]
    for (word, width) in widths { XCTAssertEqual(ink(word, FontRequest(size: 53)).width, width, accuracy: 1.5, word) }
  }

  func testACaronReachesAsHighAsOnIOS() {
    XCTAssertEqual(ink("Čeština", FontRequest(size: 53)).height, 48.67, accuracy: 0.5)
  }

  func testTheDotOfAMonospacedIReachesAsHighAsOnIOS() {
    XCTAssertEqual(ink("via", FontRequest(size: 44, design: .monospaced)).height, 35.33, accuracy: 0.5)
  }

  /// San Francisco's is 918 by 1021 in the Display cut, in 2048ths of an em.
  func testAMultiplicationSignIsAsLargeAsSanFranciscos() {
    let box: Rect = Typeface.glyph(for: "×", in: TypefaceStyle(opticalBlend: 1)).bounds
    XCTAssertEqual(box.width * 2048, 918, accuracy: 25)
    XCTAssertEqual(box.height * 2048, 1021, accuracy: 25)
  }

  func testAnItalicSpaceIsMuchWiderOnlyInTheDisplayCut() {
    func addition(opticalBlend: Double) -> Double {
      let spacing: SystemSpacing = SystemSpacing(weight: .regular, opticalBlend: opticalBlend)
      return (spacing.advance(of: " ", isItalic: true) ?? 0) - (spacing.advance(of: " ") ?? 0)
    }
    XCTAssertEqual([addition(opticalBlend: 0), addition(opticalBlend: 1)], [2, 72])
  }

  func testASerifItalicWordIsAsWideAsOnIOS() {
    XCTAssertEqual(ink("Human", FontRequest(size: 14, design: .serif, isItalic: true)).width, 45.67, accuracy: 0.5)
  }
}
