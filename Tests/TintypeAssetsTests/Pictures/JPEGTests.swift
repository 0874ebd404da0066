import TintypeAssets
import TintypeImage
import XCTest

final class JPEGTests: XCTestCase {
  private let baseline = SampleJPEG.baseline.bytes

  private func decode(_ bytes: [UInt8]) throws -> Bitmap { try ImageFile.bitmap(of: bytes, name: "a.jpg") }

  private func channels(_ pixel: UInt32) -> [Int] { [0, 8, 16].map { Int(pixel >> $0 & 255) } }

  private func meanError(of bitmap: Bitmap, isGray: Bool = false) -> Double {
    var sum = 0
    for y in 0..<13 {
      for x in 0..<19 {
        let color = SampleJPEG.color(x: x, y: y)
        let expected = isGray ? [color[0], color[0], color[0]] : color
        sum += zip(channels(bitmap[x, y]), expected).reduce(0) { $0 + abs($1.0 - $1.1) }
      }
    }
    return Double(sum) / (19 * 13 * 3)
  }

  private func adding(marker: UInt8, _ content: [UInt8], to file: [UInt8]) -> [UInt8] {
    file[..<2] + [0xFF, marker, 0, UInt8(content.count + 2)] + content + file[2...]
  }

  /// The baseline file with other bytes in its frame header, counted from the marker's second byte.
  private func changingFrame(at offset: Int, to bytes: [UInt8]) throws -> [UInt8] {
    let start = try XCTUnwrap(baseline.firstRange(of: [0xFF, 0xC0])).lowerBound + 1 + offset
    return baseline[..<start] + bytes + baseline[(start + bytes.count)...]
  }

  func testEveryKindOfFileGivesThePictureThatWasEncoded() throws {
    for kind in SampleJPEG.allCases {
      let bitmap = try decode(kind.bytes)
      XCTAssertEqual([bitmap.width, bitmap.height], [19, 13])
      // A quarter of the chroma cannot follow this steep a gradient.
      XCTAssertLessThan(meanError(of: bitmap, isGray: kind == .gray), kind == .quartered ? 7 : 2, "\(kind)")
    }
  }

  func testProgressiveScansAddUpToTheBaselinePicture() throws {
    XCTAssertEqual(try decode(SampleJPEG.progressiveWithRestarts.bytes), try decode(baseline))
  }

  func testExifTurnsThePicture() throws {
    let stored = try decode(baseline)
    let topLeftCorners = [(0, 0), (18, 0), (18, 12), (0, 12), (0, 0), (0, 12), (18, 12), (18, 0)]
    for (orientation, corner) in zip(UInt8(1)..., topLeftCorners) {
      let exif = Array("Exif\0\0MM\0*".utf8) + [0, 0, 0, 8, 0, 1, 1, 18, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0]
      let bitmap = try decode(adding(marker: 0xE1, exif, to: baseline))
      XCTAssertEqual(bitmap.width, orientation < 5 ? 19 : 13)
      XCTAssertEqual(bitmap[0, 0], stored[corner.0, corner.1], "\(orientation)")
    }
  }

  func testAProfileInTwoPiecesIsApplied() throws {
    // One tag: a curve without points, which means linear light.
    var profile = [UInt8](repeating: 0, count: 128) + [0, 0, 0, 1] + Array("kTRC".utf8) + [0, 0, 0, 144, 0, 0, 0, 12]
    profile += Array("curv".utf8) + [UInt8](repeating: 0, count: 8)
    let name = Array("ICC_PROFILE\0".utf8)
    var file = adding(marker: 0xE2, name + [1, 2] + profile[..<100], to: SampleJPEG.gray.bytes)
    file = adding(marker: 0xE2, name + [2, 2] + profile[100...], to: file)
    // 130 of 255 in linear light is 189 in sRGB.
    XCTAssertEqual(channels(try decode(file)[10, 6])[0], 189, accuracy: 2)
  }

  func testCMYKReportsItsProfile() throws {
    XCTAssertEqual(try ImageFile(SampleJPEG.cmyk.bytes, name: "a.jpg").omissions, ["the ink profile of CMYK colours"])
    XCTAssertEqual(try ImageFile(baseline, name: "a.jpg").omissions, [])
  }

  func testFilesAndTheImagesInSVGAndPDFDrawAlike() throws {
    let expected = try ImageFile(baseline, name: "misnamed.png").bitmap
    let link = "data:image/jpeg;base64," + SampleJPEG.baseline.base64
    let svg = try ImageFile(svg: "<image width='20' height='20' preserveAspectRatio='none' href='\(link)'/>")
    let entries = "/Subtype /Image /Width 19 /Height 13 /BitsPerComponent 8 /ColorSpace /DeviceRGB /Filter /DCTDecode"
    let pdf = try ImageFile(
      pdf: "20 0 0 20 0 0 cm /I Do", resources: "/XObject << /I 5 0 R >>",
      objects: [SamplePDF.stream(entries, baseline)])
    for picture in [svg, pdf] {
      XCTAssertEqual(picture.bitmap, expected)
      XCTAssertEqual(picture.omissions, [])
    }
  }

  func testAFileThatIsCutShortIsAnErrorUnlessOnlyItsEndMarkerIsLost() throws {
    for bytes in [baseline, SampleJPEG.progressiveWithRestarts.bytes] {
      XCTAssertEqual(try decode(bytes.dropLast(2)), try decode(bytes))
      for length in stride(from: 2, to: bytes.count - 3, by: 3) {
        assertFails(try decode(Array(bytes[..<length])), saying: "Cannot read a.jpg: its JPEG data is")
      }
    }
  }

  func testLimitsAndUnsupportedKindsAreNamed() throws {
    assertFails(try decode(changingFrame(at: 0, to: [0xC9])), saying: "arithmetic coding")
    assertFails(try decode(changingFrame(at: 3, to: [12])), saying: "12 bits")
    assertFails(try decode(changingFrame(at: 4, to: [255, 255, 255, 255])), saying: "limit of 64 million pixels")
    assertFails(try decode(changingFrame(at: 4, to: [30, 0, 30, 0])), saying: "truncated")
  }

  func testAScanCannotBeRepeated() throws {
    let scan = try XCTUnwrap(baseline.firstRange(of: [0xFF, 0xDA])).lowerBound
    assertFails(try decode(baseline.dropLast(2) + baseline[scan...]), saying: "out of order")
  }
}
