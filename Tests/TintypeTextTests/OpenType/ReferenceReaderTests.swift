import Foundation
import TestBasics
import TintypeScene
import XCTest

@testable import TintypeText

/// Compares the reader with fontTools and HarfBuzz, which `python3 -m pip install fonttools uharfbuzz` provides.
final class ReferenceReaderTests: XCTestCase {
  private let texts = [
    "AVATAR To Ty. Wavy office fjord “Quoted”, 1,147.70", "(A-Z) 12:30 a->b x=>y 3x4 [HELLO]",
    "Größe naïve Łódź việt q\u{303} x\u{323}\u{302} j\u{30B}", "Привет, Где Ту", "Καλημέρα Ταύρος",
  ]

  private func files() throws -> [URL] {
    try [
      InstalledFonts.inter("Regular"), InstalledFonts.inter("BoldItalic"), InstalledFonts.dejaVu("Sans"),
      InstalledFonts.dejaVu("Serif-Bold"),
    ]
  }

  private func load(_ url: URL) throws -> OpenTypeFont {
    try OpenTypeFont(TableDirectory.all(in: [UInt8](Data(contentsOf: url)))[0])
  }

  /// Runs a script, and returns each line that it prints as numbers.
  private func python(_ script: String, needing module: String, _ arguments: [String]) throws -> [[Double]] {
    let (process, output) = (Process(), Pipe())
    let guarded = "import importlib.util, sys\nif not importlib.util.find_spec('\(module)'): sys.exit(127)\n" + script
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = ["python3", "-X", "utf8", "-c", guarded] + arguments
    process.standardOutput = output
    try process.run()
    let data = output.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    try XCTSkipIf(process.terminationStatus == 127, "needs Python with \(module), which is absent")
    XCTAssertEqual(process.terminationStatus, 0)
    return String(decoding: data, as: UTF8.self).split(separator: "\n").map { $0.words.map { Double($0) ?? .nan } }
  }

  func testEveryMappedGlyphHasTheAdvanceBoundsAndAreaThatFontToolsFinds() throws {
    let script = """
      from fontTools.pens.areaPen import AreaPen
      from fontTools.pens.boundsPen import BoundsPen
      from fontTools.pens.recordingPen import DecomposingRecordingPen
      from fontTools.ttLib import TTFont
      font = TTFont(sys.argv[1])
      glyphs = font.getGlyphSet()
      for code, name in font.getBestCmap().items():
          path, bounds, area = DecomposingRecordingPen(glyphs), BoundsPen(None, ignoreSinglePoints=True), AreaPen()
          glyphs[name].draw(path)
          path.replay(bounds)
          path.replay(area)
          print(code, font.getGlyphID(name), glyphs[name].width, area.value, *(bounds.bounds or [0] * 4))
      """
    for file in try [InstalledFonts.inter("Regular"), InstalledFonts.dejaVu("Serif-Bold")] {
      let (font, rows) = (try load(file), try python(script, needing: "fontTools", [file.path]))
      XCTAssertGreaterThan(rows.count, 2000)
      for row in rows {
        let (scalar, index) = (Unicode.Scalar(UInt32(row[0]))!, Int(row[1]))
        let outline = try XCTUnwrap(font.glyph(index)).outline.transformed(
          by: Transform(a: font.unitsPerEm, d: -font.unitsPerEm))
        let box = outline.bounds
        let found = [
          Double(try font.horizontalMetrics.advance(of: index)), area(outline), box.x, box.y, box.maxX, box.maxY,
        ]
        XCTAssertEqual(font.characterMap.glyph(for: scalar) ?? 0, index)
        // fontTools does not move a composite to its side bearing, which three of DejaVu's miss by a unit.
        let allowed = [0, 0.01, 1.01, 0.01, 1.01, 0.01]
        XCTAssert(
          found.indices.allSatisfy { abs(found[$0] - row[$0 + 2]) <= allowed[$0] },
          "\(file.lastPathComponent): \(found), \(row)")
      }
    }
  }

  func testShapingPlacesTheGlyphsThatHarfBuzzDoes() throws {
    let script = """
      import uharfbuzz as hb
      font = hb.Font(hb.Face(hb.Blob.from_file_path(sys.argv[1])))
      for tabular in (False, True):
          for text in sys.argv[2:]:
              buffer = hb.Buffer()
              buffer.add_str(text)
              buffer.guess_segment_properties()
              hb.shape(font, buffer, {"tnum": tabular})
              x, row = 0, []
              for info, place in zip(buffer.glyph_infos, buffer.glyph_positions):
                  if font.get_glyph_extents(info.codepoint).width:
                      row += [info.codepoint, x + place.x_offset, place.y_offset]
                  x += place.x_advance
              print(x, *row)
      """
    for file in try files() {
      let (font, rows) = (try load(file), try python(script, needing: "uharfbuzz", [file.path] + texts))
      XCTAssertEqual(rows.count, 2 * texts.count)
      for (number, row) in rows.enumerated() {
        let text = texts[number % texts.count]
        let face = OpenTypeFace(font: font, hasTabularDigits: number >= texts.count)
        var (x, glyphs, places) = (0.0, [ObjectIdentifier?](), [Double]())
        for shaped in face.shape(Array(text), options: ShapingOptions()) {
          glyphs += shaped.ink.items.map { ObjectIdentifier($0.glyph) }
          places += shaped.ink.items.flatMap { [x + $0.origin.x, -$0.origin.y] }
          x += shaped.advance + shaped.kerning
        }
        let starts = stride(from: 1, to: row.count, by: 3)
        let label = "\(file.lastPathComponent): \(text)"
        XCTAssert(glyphs == starts.map { font.glyph(Int(row[$0])).map(ObjectIdentifier.init) }, label)
        let expected = [row[0]] + starts.flatMap { row[$0 + 1...$0 + 2] }
        XCTAssertEqual(([x] + places).map { ($0 * font.unitsPerEm).rounded() }, expected, label)
      }
    }
  }

  /// The signed area, by Green's theorem.
  private func area(_ outline: Outline) -> Double {
    var (sum, start, pen) = (0.0, Point.zero, Point.zero)
    for element in outline.elements {
      switch element {
      case .move(let point): (start, pen) = (point, point)
      case .line(let end): (sum, pen) = (sum + pen.cross(end) / 2, end)
      case .quad(let control, let end):
        (sum, pen) = (sum + (pen.cross(control) + control.cross(end)) / 3 + pen.cross(end) / 6, end)
      case .cubic(let a, let b, let end):
        let near: Double = pen.cross(a) + b.cross(end)
        let far: Double = pen.cross(b) + a.cross(b) + a.cross(end)
        (sum, pen) = (sum + (6 * near + 3 * far + pen.cross(end)) / 20, end)
      case .close: (sum, pen) = (sum + pen.cross(start) / 2, start)
      }
    }
    return sum
  }
}
