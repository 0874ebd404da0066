import TintypeAssets
import XCTest

final class BitmapHeaderTests: XCTestCase {
  static let heic: [UInt8] =
    box("ftyp", Array("heic".utf8))
    + box(
      "meta",
      [0, 0, 0, 0] + box("iprp", box("ipco", box("ispe", [0, 0, 0, 0, 0, 0, 0, 30, 0, 0, 0, 40]) + box("irot", [1]))))

  private static func box(_ type: String, _ content: [UInt8]) -> [UInt8] {
    [0, 0, 0, UInt8(content.count + 8)] + Array(type.utf8) + content
  }

  func testUndecodedFormatsHaveTheirSizeAndAFingerprint() throws {
    for bytes in [Self.heic, Array("GIF89a".utf8) + [40, 0, 30, 0]] {
      let picture = try ImageFile(bytes, name: "misnamed.png")
      XCTAssertEqual([picture.width, picture.height], [40, 30])
      XCTAssertNotEqual(picture.fingerprint, try ImageFile(bytes + [1], name: "").fingerprint)
    }
  }

  func testUnknownAndTruncatedFilesAreErrors() {
    assertFails(try ImageFile(Array("hello".utf8), name: "a.png"), saying: "no image format")
    assertFails(try ImageFile(Array(Self.heic.prefix(30)), name: "a.heic"), saying: "HEIC header gives no size")
  }
}
