import TintypeScene
import XCTest

@testable import TintypeText

final class OpenTypeTests: XCTestCase {
  private func load(_ tiny: TinyFont) throws -> OpenTypeFont {
    try OpenTypeFont(TableDirectory.all(in: tiny.bytes())[0])
  }

  private func bounds(_ glyph: Glyph?) -> [Double] {
    let box = glyph?.outline.bounds ?? .zero
    return [box.x, -box.maxY, box.maxX, -box.y].map { ($0 * 1000).rounded() }
  }

  func testSimpleCurvedAndCompositeGlyphs() throws {
    let font = try load(TinyFont(name: "Tiny"))
    XCTAssertEqual(bounds(font.glyph(1)), [100, 0, 500, 400])
    XCTAssertEqual(bounds(font.glyph(2)), [0, 0, 400, 300])
    XCTAssertEqual(bounds(font.glyph(3)), [100, 0, 650, 700])
    XCTAssertEqual(["A", "B", "😀"].map(font.characterMap.glyph), [1, nil, 3])
  }

  func testTheKernTableAppliesWithoutGPOS() throws {
    let shaped = OpenTypeFace(font: try load(TinyFont(name: "Tiny"))).shape(["A", "V", "A"], options: ShapingOptions())
    XCTAssertEqual(shaped.map(\.advance), [0.6, 0.5, 0.6])
    XCTAssertEqual(shaped.map(\.kerning), [-0.1, 0, 0])
  }

  func testACollectionRegistersEachFont() throws {
    let file = TinyFont.collection(
      TinyFont(name: "Pair-A", family: "Pair"), TinyFont(name: "Pair-B", family: "Pair", weight: 700))
    XCTAssertEqual(try FontRegistry.register(data: file, named: "pair.ttc"), ["Pair-A", "Pair-B"])
    XCTAssertEqual(
      FontRegistry.font(named: "Pair", for: FontRequest(size: 1, weight: .bold))?.names.postScript, "Pair-B")
  }

  func testAGlyphThatContainsItselfCountsAsMissing() throws {
    var tiny = TinyFont(name: "Tiny")
    let end = tiny.tables["glyf"]!.count
    tiny.tables["glyf"]![end - 7] = 3
    let face = OpenTypeFace(font: try load(tiny))
    XCTAssertEqual(["A", "😀"].map(face.covers), [true, false])
  }

  func testALookupThatCallsItselfIsReportedAndLeftOut() throws {
    var tiny = TinyFont(name: "Looping", family: "Looping")
    let scripts = words(1) + Array("DFLT".utf8) + words(8, 4, 0, 0, 0xFFFF, 1, 0)
    let features = words(1) + Array("calt".utf8) + words(8, 0, 1, 0)
    let lookups = words(1, 4, 5, 0, 1, 8) + words(3, 1, 1, 12, 0, 0) + words(1, 1, 1)
    tiny.tables["GSUB"] = words(1, 0, 10, 30, 44) + scripts + features + lookups
    try FontRegistry.register(data: tiny.bytes(), named: "looping.ttf")
    let font = FontRequest(size: 10, customName: "Looping")
    XCTAssertEqual(Paragraph("V", font).diagnostics, [])
    XCTAssertEqual(Paragraph("AV", font).ideal.width, 11)
    XCTAssertEqual(Paragraph("AV", font).diagnostics.map { $0.contains("damaged layout tables") }, [true])
  }

  func testTheFlexOperatorsEndLevelWithTheirStart() throws {
    let empty = try CompactIndex(FontBytes(bytes: [0, 0], table: "CFF "))
    let cases: [(code: UInt8, operands: [Int])] = [
      (34, [10, 10, 20, 10, 10, 10, 10]), (35, [10, 0, 10, 20, 10, 0, 10, 0, 10, -20, 10, 0, 50]),
      (36, [10, 5, 10, 15, 10, 10, 10, -5, 10]), (37, [10, 5, 10, 15, 10, 0, 10, 0, 10, -5, 10]),
    ]
    for (code, operands) in cases {
      let program: [UInt8] = [139, 22] + operands.map { UInt8($0 + 139) } + [12, code, 14]
      var machine = CharStringMachine(localRoutines: nil, globalRoutines: empty)
      let outline = try machine.outline(of: FontBytes(bytes: program[...], table: "CFF "))
      XCTAssertEqual(outline.bounds, Rect(x: 0, y: 0, width: 60, height: 20))
      guard case .cubic(_, _, let end) = outline.elements[2] else { return XCTFail("operator \(code) drew no curves") }
      XCTAssertEqual(end, Point(x: 60, y: 0))
    }
  }

  func testALigatureIsOneGlyphUnlessTrackedAndIsNeverSplit() throws {
    try FontRegistry.register(contentsOf: InstalledFonts.dejaVu("Sans"))
    let font = FontRequest(size: 20, customName: "DejaVu Sans")
    XCTAssertEqual(Paragraph("fit", font).ideal.glyphs.count, 2)
    XCTAssertEqual(Paragraph("fit", font).lines(in: 0), ["fi", "t"])
    let tracked = TextRun(content: .string("fit"), font: font, tracking: 1)
    XCTAssertEqual(Paragraph(runs: [tracked], style: ParagraphStyle()).ideal.glyphs.count, 3)
    XCTAssertEqual(Paragraph("e\u{301}", font).ideal.outline, Paragraph("\u{E9}", font).ideal.outline)
  }
}
