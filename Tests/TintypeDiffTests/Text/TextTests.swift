import TintypeBase
import TintypeDiff
import XCTest

final class TextTests: XCTestCase {
  func testAnExcerptKeepsChangedLinesAndTheirNeighbours() {
    let lines = TextDiff.lines(old: "a\nb\nc\nd\ne\nf", new: "a\nb\nc\nD\ne\nf")
    XCTAssertEqual(TextDiff.excerpt(of: lines), ["  …", "  c", "- d", "+ D", "  e", "  …"])
  }

  func testNumbersAreShort() {
    XCTAssertEqual([4, 2.5, 1.0 / 3, -0.001, .infinity].map(Wording.number), ["4", "2.5", "0.33", "0", "inf"])
  }

  func testATypoFindsItsWordAndNonsenseDoesNot() {
    XCTAssertEqual(
      ["reprot", "comp", "zzzzzz"].map { Wording.nearest(to: $0, among: ["report", "compare"]) },
      ["report", "compare", nil])
  }
}
