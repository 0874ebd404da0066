import TestViews
import TintypeUI
import XCTest

@MainActor final class SymbolFrameTests: XCTestCase {
  func testAFrameIsRoundedForTheDisplay() async throws {
    let image: Image = Image(systemName: "chevron.right")
    XCTAssertEqual(try Drawn(scale: 2) { image }.frames("Image")[0][2], 12.5)
    XCTAssertEqual(try Drawn(scale: 3) { image }.frames("Image")[0][2], 12.67, accuracy: 0.01)
  }

  func testAResizableSymbolHasTheProportionsOfItsContent() async throws {
    func height(_ name: String) throws -> Double {
      let image: Image = Image(systemName: name).resizable()
      return try Drawn(scale: 3) { image.scaledToFit().frame(width: 100) }.frames("Image")[0][3]
    }
    XCTAssertEqual(try height("circle.fill"), 100, accuracy: 0.4)
    XCTAssertEqual(try height("heart"), 100 * 89.6 / 97, accuracy: 0.4)
  }
}
