import Foundation
import TestBasics
import XCTest

@testable import TintypeImage

final class RowDecoderTests: XCTestCase {
  func testEveryFilterAndColorTypeGivesLibpngsPixels() throws {
    var random = SeededRandom(seed: 1)
    for round in 0..<400 {
      let png = try file(using: &random)
      XCTAssert(try png.quickPixels() == png.libpngPixels(as: UInt32.self), "\(round)")
    }
  }

  func testADamagedFileIsLeftToLibpngOrReadAsItReadsIt() throws {
    var random = SeededRandom(seed: 2)
    var (read, left) = (0, 0)
    for round in 0..<2000 {
      guard let png = try? file(damaging: round % 8 == 0 ? "IHDR" : "IDAT", using: &random) else { continue }
      guard png.width * png.height < 100_000, let pixels = png.quickPixels() else {
        left += 1
        continue
      }
      XCTAssert(try pixels == png.libpngPixels(as: UInt32.self), "\(round)")
      read += 1
    }
    XCTAssertGreaterThan(min(read, left), 200)
  }

  func testAnUnknownCriticalChunkIsStillRefused() throws {
    let bytes = try PNG.encode(Bitmap(width: 2, height: 2))
    let odd = bytes.prefix(33) + PNGFile.chunk("ODDS", data: [1]) + bytes.dropFirst(33)
    XCTAssertThrowsError(try PNG.decode(Array(odd), name: "odd")) { XCTAssert("\($0)".contains("ODDS"), "\($0)") }
  }

  func testEveryReferenceFileThatItTakesGivesLibpngsPixels() throws {
    let folder = try SharedData.url("png")
    var taken = 0
    for path in try FileManager.default.subpathsOfDirectory(atPath: folder.path) where path.hasSuffix(".png") {
      let bytes = Array(try Data(contentsOf: folder.appendingPathComponent(path)))
      guard let png = try? PNGFile(bytes, name: path), let pixels = png.quickPixels() else { continue }
      XCTAssert(try pixels == png.libpngPixels(as: UInt32.self), path)
      taken += 1
    }
    XCTAssertGreaterThan(taken, 70)
  }

  /// Rows with random filters. Their differences are mostly zeros, as in a screenshot, or else noise.
  private func file(damaging victim: String? = nil, using random: inout SeededRandom) throws -> PNGFile {
    let (width, height) = (Int.random(in: 1...30, using: &random), Int.random(in: 1...8, using: &random))
    let (colorType, channels) = [(UInt8(0), 1), (4, 2), (2, 3), (6, 4)][Int(random.next() % 4)]
    var rows: [UInt8] = []
    for _ in 0..<height {
      let rarity: UInt64 = [1, 8, 60][Int(random.next() % 3)]
      rows.append(UInt8(random.next() % 5))
      for _ in 0..<width * channels { rows.append(random.next() % rarity == 0 ? UInt8(random.next() & 255) : 0) }
    }
    var header = [UInt8](bigEndian: width) + [UInt8](bigEndian: height) + [8, colorType, 0, 0, 0]
    var stream = Samples.compressed(rows, using: &random)
    if victim == "IHDR" { header = Samples.damaged(header, using: &random) }
    if victim == "IDAT" { stream = Samples.damaged(stream, using: &random) }
    let cut = Int.random(in: 0...stream.count, using: &random)
    let chunks = [("IHDR", header), ("IDAT", Array(stream[..<cut])), ("IDAT", Array(stream[cut...])), ("IEND", [])]
    return try PNGFile(PNGFile.signature + chunks.flatMap { PNGFile.chunk($0, data: $1) }, name: "random")
  }
}
