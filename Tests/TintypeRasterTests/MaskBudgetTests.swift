import TintypeRaster
import TintypeScene
import XCTest

final class MaskBudgetTests: XCTestCase {
  func testOnlyTheRowsThatShapesCoverCount() {
    func allows(_ count: Int, height: Double) -> Bool {
      let shape = DrawCommand.fill(Outline(rect: Rect(x: 0, y: 0, width: 1, height: height)), .nonZero, .solid(.black))
      let commands = [DrawCommand.transform(Transform(a: 2, d: 2), Array(repeating: shape, count: count))]
      return MaskBudget.allows(
        DisplayList(pixelWidth: 9, pixelHeight: 100_000, transform: .identity, background: .white, commands: commands))
    }
    XCTAssertTrue(allows(500, height: 1e9))
    XCTAssertFalse(allows(501, height: 1e9))
    XCTAssertTrue(allows(1000, height: 25_000))
    XCTAssertFalse(allows(1001, height: 25_000))
  }
}
