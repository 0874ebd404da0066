import TintypeBase
import TintypeImage
import XCTest

final class DigestTests: XCTestCase {
  func testTheFunctionIsTheOneThatStoredFilesUse() {
    XCTAssertEqual(Digest(of: "").description, "029ea4877f7cc20485899d0d7ac29753")
    XCTAssertEqual(Digest(of: Array(0..<200)).description, "998e5a034f893541242889597ba44558")
  }

  func testEveryBitOfFlatInputChangesAboutHalfOfTheDigest() {
    let flat = [UInt8](repeating: 255, count: 150)
    let base = Digest(of: flat).bytes
    for bit in 0..<flat.count * 8 {
      var changed = flat
      changed[bit / 8] ^= 1 << UInt8(bit % 8)
      let flipped = zip(base, Digest(of: changed).bytes).map { ($0 ^ $1).nonzeroBitCount }.reduce(0, +)
      XCTAssert((38...90).contains(flipped), "bit \(bit) flipped \(flipped) of 128")
    }
  }

  func testLengthPositionAndShapeAllCount() {
    XCTAssertEqual(Set((0..<300).map { Digest(of: [UInt8](repeating: 0, count: $0)) }).count, 300)
    let dots = (0..<1024).map { index in
      var bitmap = Bitmap(width: 32, height: 32)
      bitmap.pixels[index] = 1
      return Digest(of: bitmap)
    }
    XCTAssertEqual(Set(dots).count, 1024)
    XCTAssertNotEqual(Digest(of: Bitmap(width: 2, height: 3)), Digest(of: Bitmap(width: 3, height: 2)))
  }
}
