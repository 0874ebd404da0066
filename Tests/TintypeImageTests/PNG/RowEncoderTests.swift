import Foundation
import TestBasics
import TintypeBase
import XCTest

@testable import TintypeImage

final class RowEncoderTests: XCTestCase {
  private let gradients: [String: (Int, Int) -> Int] = [
    "flat": { _, _ in 0 }, "vertical": { _, y in y * 2 / 3 }, "horizontal": { x, _ in x / 2 },
    "diagonal": { x, y in (x * 4 + y * 3) / 11 },
    "radial": { x, y in Int(Double((x - 200) * (x - 200) + (y - 90) * (y - 90)).squareRoot() * 0.7) },
  ]

  func testGradientsAreNoLargerThanByLibpngsDefaultsOrLittleWhenTranslucent() throws {
    for (name, level) in gradients {
      try check(picture(level, isOpaque: true), name: name)
      try check(picture(level, isOpaque: false), name: "translucent \(name)", atMost: 1.1)
    }
  }

  func testTheGalleryIsNoLargerThanByLibpngsDefaults() throws {
    for test in ["KitTests/testElevations", "ScreenTests/testEffects", "ScreenTests/testControls"] {
      let url = SharedData.repository.appendingPathComponent("Snapshots/GalleryTests/\(test)/iPhone8.large.light.png")
      try check(PNG.decode(Array(Data(contentsOf: url)), name: test), name: test)
    }
  }

  func testTheSamePictureGivesTheSameFileEverywhere() throws {
    let bytes = try PNG.encode(picture(XCTUnwrap(gradients["radial"]), isOpaque: true))
    XCTAssertEqual(Digest(of: bytes).description, "cd876e7000d4f79cdff2a3226663322e")
  }

  /// Large enough for two bands.
  private func picture(_ level: (Int, Int) -> Int, isOpaque: Bool) -> Bitmap {
    let pixels = (0..<400 * 360).map { index in
      let level = UInt32(level(index % 400, index / 400))
      return (255 - level) | (level / 2) << 8 | (level / 5) << 16 | (isOpaque ? 255 : 250 - level) << 24
    }
    return Bitmap(width: 400, height: 360, pixels: pixels)
  }

  private func check(_ bitmap: Bitmap, name: String, atMost ratio: Double = 1) throws {
    let png = try PNGFile(PNG.encode(bitmap), name: name)
    XCTAssert(try png.libpngPixels(as: UInt32.self) == bitmap.pixels, name)
    XCTAssertLessThanOrEqual(Double(png.bytes.count), Double(Samples.defaultEncoding(of: bitmap).count) * ratio, name)
    // Unlike Tintype's readers, other programs verify the stream's own checksum.
    let stream = png.chunks.filter { $0.type == "IDAT" }.flatMap { png.bytes[$0.data] }
    XCTAssertNotNil(Zlib.decompress(stream[...], limit: 1 << 26), name)
  }
}
