import Foundation
import TestBasics
import XCTest

@testable import TintypeImage

final class DamagedRowsTests: XCTestCase {
  func testADamagedFileIsReadWholeOrRefusedByName() throws {
    var random = SeededRandom(seed: 2)
    var read = 0
    var refused = 0
    for round in 0..<2000 {
      guard let png = try? file(damaging: round % 8 == 0 ? "IHDR" : "IDAT", using: &random),
        png.width * png.height < 100_000
      else { continue }
      do {
        let bitmap = try png.decode()
        XCTAssertEqual(bitmap.pixels.count, png.width * png.height)
        read += 1
      } catch {
        XCTAssert("\(error)".hasPrefix("Cannot read random: it is corrupt"), "\(error)")
        refused += 1
      }
    }
    XCTAssertGreaterThan(min(read, refused), 200)
  }

  func testAnUnknownCriticalChunkIsRefused() throws {
    let bytes = try PNG.encode(Bitmap(width: 2, height: 2))
    let odd = bytes.prefix(33) + PNGFile.chunk("ODDS", data: [1]) + bytes.dropFirst(33)
    XCTAssertThrowsError(try PNG.decode(Array(odd), name: "odd")) { XCTAssert("\($0)".contains("ODDS"), "\($0)") }
  }

  /// Rows with random filters. Their differences are mostly zeros, as in a screenshot, or else noise.
  private func file(damaging victim: String, using random: inout SeededRandom) throws -> PNGFile {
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
