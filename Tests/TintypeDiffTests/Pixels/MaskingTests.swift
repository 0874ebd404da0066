import TestBasics
import TestPictures
import TintypeDiff
import TintypeImage
import TintypeScene
import XCTest

final class MaskingTests: XCTestCase {
  private let size = PixelSize(width: 100, height: 100)

  private func masking(_ tree: ViewRecord, shown: [PixelRect]? = nil) -> Masking {
    Masking(tree: tree, shown: shown, scale: 1, in: size)
  }

  func testAStoredMaskCountsOnlyWhileItsViewIsStillMasked() {
    let wide = masking(view("Text", width: 90, masked: true))
    let narrow = masking(view("Text", width: 30, masked: true))
    XCTAssertEqual(narrow.region(against: wide).rects.map(\.width), [90])
    XCTAssertEqual(masking(view("Text")).region(against: wide).rects, [])
  }

  func testAReferenceThatStoredOnlyFramesIsClippedAsTheNewPictureIs() {
    let tall = view("Color", height: 2000, masked: true)
    let shown = [PixelRect(x: 0, y: 0, width: 40, height: 10)]
    XCTAssertEqual(masking(tall, shown: shown).region(against: masking(tall)).rects, shown)
    XCTAssertEqual(masking(tall, shown: []).region(against: masking(tall)).rects, [])
  }

  func testARegionHoldsExactlyThePixelsThatDiffer() {
    var random = SeededRandom(seed: 3)
    let blank = Bitmap.blank(16, 12)
    for _ in 0..<100 {
      var painted = blank
      for _ in 0..<Int.random(in: 0...60, using: &random) {
        painted = painted.painting(x: .random(in: 0..<16, using: &random), y: .random(in: 0..<12, using: &random))
      }
      let region = PixelRegion(between: blank, and: painted)
      XCTAssertEqual(region.rects.map(\.area).reduce(0, +), zip(blank.pixels, painted.pixels).count(where: !=))
      XCTAssertEqual(painted.clearing(region), blank.clearing(region))
      XCTAssertEqual(PixelRegion(region.rects, in: blank.size), region)
      XCTAssert(region.rects.allSatisfy { rect in region.outlines.contains { $0.intersection(rect) == rect } })
    }
  }
}
