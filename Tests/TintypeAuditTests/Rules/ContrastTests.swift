import TintypeTesting
import TintypeUI
import XCTest

final class ContrastTests: XCTestCase {
  private func measured(@ViewBuilder _ view: @MainActor () -> some View) -> [String] {
    findings(.lowContrast, layout: .screen, in: view).map { String($0.measured.prefix { $0 != "(" }.dropLast()) }
  }

  func testKnownPairs() {
    XCTAssertEqual(measured { Text("Grey").foregroundStyle(grey(0x76)) }, [])
    XCTAssertEqual(
      findings(.lowContrast) { Text("Grey").foregroundStyle(grey(0x77)) }.map(\.measured),
      ["4.47:1, under 4.5:1 (#777777 on #FFFFFF at 17 pt)"])
    XCTAssertEqual(measured { Text("Red").foregroundStyle(Color(red: 1, green: 0, blue: 0)) }, ["3.99:1, under 4.5:1"])
    XCTAssertEqual(measured { Text("Unseen").foregroundStyle(.white) }, ["1.0:1, under 4.5:1"])
  }

  func testLargeTextNeedsLess() {
    func severity(_ size: CGFloat, _ weight: Font.Weight, level: Int = 0x94) -> AccessibilityFinding.Severity? {
      findings(.lowContrast) { Text("Grey").font(.system(size: size, weight: weight)).foregroundStyle(grey(level)) }
        .first?.severity
    }
    XCTAssertEqual([17.9, 18, 23.9, 24].map { severity($0, .regular) }, [.error, .warning, .warning, nil])
    XCTAssertEqual([13.9, 14, 18.6, 18.67].map { severity($0, .bold) }, [.error, .warning, .warning, nil])
    XCTAssertEqual([18, 24].map { severity($0, .regular, level: 0x95) }, [.error, .error])
  }

  func testEffectsCountAsTheyAreDrawn() {
    XCTAssertEqual(measured { Text("Faint").opacity(0.4) }, ["2.84:1, under 4.5:1"])
    XCTAssertEqual(measured { Text("Faint").compositingGroup().opacity(0.4) }, ["2.84:1, under 4.5:1"])
    XCTAssertEqual(measured { Text("Faint").brightness(0.6) }, ["2.84:1, under 4.5:1"])
    XCTAssertEqual(
      measured { Text("A long sentence with one faint ") + Text("i").foregroundColor(grey(0x99)) }.count, 1)
  }

  func testGradientsAreJudgedWhereTheLettersAre() {
    @MainActor func banner(_ alignment: Alignment) -> some View {
      Text("Sale").foregroundStyle(.white).frame(maxWidth: .infinity, alignment: alignment)
        .background(LinearGradient(colors: [.black, .white], startPoint: .leading, endPoint: .trailing))
    }
    XCTAssertEqual([measured { banner(.leading) }.count, measured { banner(.trailing) }.count], [0, 1])
    let fading = LinearGradient(colors: [.black, .white], startPoint: .leading, endPoint: .trailing)
    XCTAssertEqual(measured { Text("Fading away").foregroundStyle(fading) }.count, 1)
  }

  func testTextThatIsScrolledAwayIsJudgedOnItsOwnBackground() {
    let found = findings(.lowContrast, layout: .screen) {
      ScrollView {
        ForEach(0..<40) { row in
          ScrollView(.horizontal) {
            Text("Row \(row)").foregroundStyle(.white).background(row == 37 ? grey(0xCC) : .black).padding(
              .leading, 500)
          }
          .padding(8)
        }
      }
    }
    assertFound(found, errors: ["Text Row 37"])
  }

  func testDisabledCoveredAndDimmedTextIsExempt() {
    XCTAssertEqual(measured { Button("Off") {}.disabled(true) }, [])
    XCTAssertEqual(measured { Text("Covered").overlay(.white) }, [])
    XCTAssertEqual(
      measured {
        Text("Behind").overlay(Color.white.opacity(0.8)).overlay {
          Text("Sheet").offset(y: 50).accessibilityAddTraits(.isModal)
        }
      }, [])
  }

  func testStockColorsWarnAndATeamsOwnFail() {
    assertFound(findings(.lowContrast) { Button("Stock") {} }, warnings: ["Text Stock"])
    assertFound(findings(.lowContrast) { Button("Stock") {}.buttonStyle(.borderedProminent) }, warnings: ["Text Stock"])
    assertFound(findings(.lowContrast) { Text("Stock").foregroundStyle(.secondary) }, warnings: ["Text Stock"])
    assertFound(findings(.lowContrast) { TextField("Stock", text: .constant("")) }, warnings: ["Text Stock"])
    assertFound(findings(.lowContrast) { Button("Own") {}.opacity(0.5) }, errors: ["Text Own"])
    assertFound(findings(.lowContrast) { Button("Own") {}.foregroundStyle(.gray) }, errors: ["Text Own"])
    assertFound(findings(.lowContrast) { Button("Own") {}.background(grey(0xBB)) }, errors: ["Text Own"])
    assertFound(
      findings(.lowContrast) { Button("Own") {}.foregroundStyle(.white).background(.green) }, errors: ["Text Own"])
    assertFound(findings(.lowContrast) { Text("Own").foregroundStyle(.orange) }, errors: ["Text Own"])
  }

  func testRedOnBlackFailsOnlyWithoutRedCones() {
    let matrix = SnapshotMatrix(devices: [.iPhoneSE1], colorVisions: [.typical, .protanopia])
    let found = findings(.lowContrast, matrix: matrix) {
      Text("Alert").foregroundStyle(Color(red: 1, green: 0, blue: 0)).background(.black)
    }
    XCTAssertEqual(found.map(\.variants), [["iPhoneSE1.large.light.protanopia"]])
  }
}
