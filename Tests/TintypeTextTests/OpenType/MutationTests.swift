import Foundation
import TestBasics
import TintypeRaster
import TintypeScene
import XCTest

@testable import TintypeText

/// A damaged font gives an error or glyphs. A trap or a hang fails by ending the run.
final class MutationTests: XCTestCase {
  func testTenThousandMutationsOfAHandWrittenCollection() throws {
    try mutate(TinyFont.collection(TinyFont(name: "A"), TinyFont(name: "B")), times: 10_000)
  }

  func testMutationsOfAFontWithCFFOutlines() throws {
    try mutate([UInt8](Data(contentsOf: InstalledFonts.inter("Regular"))), times: 5000)
  }

  func testMutationsOfAFontWithTrueTypeOutlines() throws {
    try mutate([UInt8](Data(contentsOf: InstalledFonts.dejaVu("Sans"))), times: 5000)
  }

  func testMutationsOfColourGlyphsAndVariations() throws {
    let tiny = TinyFont(name: "A")
    let fonts = [
      tiny.withIndexedBitmap, tiny.withStandardBitmap, tiny.withLayers, tiny.withPaints, tiny.withWeightAxis,
    ]
    for font in fonts { try mutate(font.bytes(), times: 1000) }
  }

  func testMutationsOfAVariableFontAndOfOneWhoseLettersJoin() throws {
    try mutate([UInt8](Data(contentsOf: InstalledFonts.variable())), times: 300)
    try mutate([UInt8](Data(contentsOf: InstalledFonts.noto("NaskhArabic-Regular"))), times: 500, text: "لَاَبِّسم")
    try mutate([UInt8](Data(contentsOf: InstalledFonts.noto("NastaliqUrdu-Regular"))), times: 200, text: "ٹھیک")
  }

  private func mutate(_ original: [UInt8], times: Int, text: String = "AVfi:1->ǻq\u{303}😀") throws {
    try assertPeakMemory(under: 200) { try readMutants(of: original, times: times * mutationFactor, text: Array(text)) }
  }

  private func readMutants(of original: [UInt8], times: Int, text: [Character]) throws {
    let directory = try TableDirectory.all(in: original)[0]
    let tags = ["head", "hhea", "hmtx", "name", "cmap", "loca", "glyf", "CFF ", "GDEF", "GSUB", "GPOS", "kern", "OS/2"]
    // These are listed more than once, so that they get most of the changes.
    let newer = Array(
      repeatElement(["CBDT", "CBLC", "sbix", "COLR", "CPAL", "fvar", "avar", "gvar"], count: 4).joined())
    let tables = [original.indices] + (tags + newer).compactMap { directory[$0]?.bytes.indices }
    var random = SeededRandom(seed: 7)
    var (refused, damaged, drawn) = (0, 0, 0)
    for _ in 0..<times {
      var bytes = original
      let table = tables.randomElement(using: &random)!
      // Most of a large table is never read for one text, so changes favour its start, at every scale.
      let reach = min(table.count, 16 << Int.random(in: 0...14, using: &random))
      for _ in 0...min(reach / 16, 1 << Int.random(in: 0...6, using: &random)) {
        let noise = random.next()
        bytes[table.lowerBound + Int(noise >> 32) % reach] =
          noise & 0x300 == 0 ? 0xFF : UInt8(truncatingIfNeeded: noise)
      }
      if random.next().isMultiple(of: 50) { bytes.removeLast(.random(in: 1..<bytes.count, using: &random)) }

      do {
        let font = try TableDirectory.all(in: bytes).map { try OpenTypeFont($0) }[0].varied(to: ["wght": 700])
        let face = OpenTypeFace(font: font, hasTabularDigits: true)
        let covered = text.filter(face.covers)
        let options = ShapingOptions(isRightToLeft: !text[0].isASCII, forms: JoiningForm.forms(of: covered))
        let shaped = face.shape(covered, options: options)
        let pictures = shaped.flatMap(\.ink.pictures).map {
          $0.command(size: 8, at: Point(x: 0, y: 8), paint: .solid(.black))
        }
        if !pictures.isEmpty {
          _ = Rasterizer.render(
            DisplayList(pixelWidth: 8, pixelHeight: 8, transform: .identity, background: .clear, commands: pictures))
        }
        XCTAssert(font.namedInstances.allSatisfy { !$0.names.isEmpty })
        XCTAssertEqual(shaped.count, covered.count)
        XCTAssert(shaped.allSatisfy { ($0.advance + $0.kerning).isFinite })
        if covered.count < 2 || shaped[0].problem != nil { damaged += 1 } else { drawn += 1 }
      } catch is FontError.Cause {
        refused += 1
      }
    }
    XCTAssert(min(refused, damaged, drawn) > times / 100, "\(refused) refused, \(damaged) damaged, \(drawn) drawn")
  }
}
