import TintypeText
import XCTest

final class TextRoleTests: XCTestCase {
  func testScalingFollowsLeadingAndNotPointSize() {
    XCTAssertEqual(TextRole.body.pointSize(at: 11), 53)
    XCTAssertEqual(TextRole.body.scaled(22, at: 11), 62)
    XCTAssertEqual(TextRole.body.scaled(90, at: 3), 90)
  }

  func testSizesOutsideTheRangeTakeTheNearest() {
    XCTAssertEqual(TextRole.body.pointSize(at: -1), 14)
    XCTAssertEqual(TextRole.body.leading(at: 99), 62)
  }

  func testEveryStyleMatchesTheReferenceAtEverySize() throws {
    let reference = try ReferenceValue(file: "ios/dynamic-type.json")
    for role in TextRole.allCases {
      let style = reference.styles[role.rawValue]
      XCTAssertEqual(role.weight, FontWeight(named: style.weight.text))
      XCTAssertEqual(role.emphasizedWeight, FontWeight(named: style.emphasizedWeight.text))
      for size in 0..<12 {
        XCTAssertEqual(role.pointSize(at: size), style.pointSize[size].number)
        // Where iOS scales by another leading than the published one, it wraps by that one too.
        let scaling = reference.testVectors.scaledValueOf64[role.rawValue][size].number / 64
        XCTAssertEqual(role.leading(at: size), (style.leading[3].number * scaling).rounded())
        let measured = reference.testVectors.scaledValueOf64[role.rawValue][size].number
        XCTAssertEqual((role.scaled(64, at: size) * 3).rounded() / 3, measured, accuracy: 0.001, "\(role) at \(size)")
      }
    }
  }

  func testBoldTextMatchesTheReference() throws {
    let weights = try ReferenceValue(file: "ios/controls.json").boldText.weights["value"]
    for weight in FontWeight.allCases {
      XCTAssertEqual(weight.emboldened, FontWeight(named: weights["\(weight)"].text))
    }
  }
}
