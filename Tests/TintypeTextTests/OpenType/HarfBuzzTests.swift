import Foundation
import TestBasics
import TintypeScene
import XCTest

@testable import TintypeText

/// Compares each glyph and its place, in font units, with those that `hb-shape` gives.
final class HarfBuzzTests: XCTestCase {
  private struct Shaped: Decodable {
    let g: Int
    let dx, dy, ax, xb, yb, w, h: Double
  }

  private let arabic = [
    "مرحبا بالعالم", "السلام عليكم ورحمة الله", "لا إله لأن للإعدادات بلا", "بِسْمِ اللَّهِ الرَّحْمَٰنِ الرَّحِيمِ",
    "مُدَرِّسَةٌ لَا لِأَنَّ", "شكراً جزيلاً", "مـرحـبـا", "می\u{200C}خواهم پژوهش گچ", "ٹھیک ہے میں نہیں",
  ]
  private let hebrew = ["שלום עולם", "בְּרֵאשִׁית בָּרָא אֱלֹהִים", "שָׁלוֹם לְךָ", "יִשְׂרָאֵל וְהָאָרֶץ", "הַשָּׁמַיִם"]

  private let program = "/usr/bin/hb-shape"

  override func setUpWithError() throws {
    try XCTSkipUnless(
      FileManager.default.fileExists(atPath: program), "needs Debian's libharfbuzz-bin, which is absent")
  }

  private func reference(_ texts: [String], in file: URL, options: [String]) throws -> [[Shaped]] {
    let input = try temporaryFolder().appendingPathComponent("texts")
    try Data(texts.joined(separator: "\n").utf8).write(to: input)
    let process = Process()
    let output = Pipe()
    process.executableURL = URL(fileURLWithPath: program)
    process.arguments =
      [file.path, "--text-file=\(input.path)", "--output-format=json", "--no-glyph-names", "--show-extents"] + options
    process.standardOutput = output
    try process.run()
    let lines = output.fileHandleForReading.readDataToEndOfFile().split(separator: 10)
    process.waitUntilExit()
    return try lines.map { try JSONDecoder().decode([Shaped].self, from: $0) }
  }

  /// The texts that differ. Variable outlines may be a unit out, since HarfBuzz rounds their bounds.
  private func differences(
    _ texts: [String], in file: URL, language: (code: String, tag: String?) = ("en", nil), isRightToLeft: Bool = false,
    values: [String: Double] = [:]
  ) throws -> [String] {
    let options = [
      "--language=\(language.code)", "--direction=\(isRightToLeft ? "rtl" : "ltr")",
      "--variations=" + values.map { "\($0)=\($1)" }.joined(separator: ","),
    ]
    let font = try InstalledFonts.load(file).varied(to: values)
    let face = OpenTypeFace(font: font, language: language.tag)
    let rows = try reference(texts, in: file, options: options)
    XCTAssertEqual(rows.count, texts.count)
    return zip(texts, rows).compactMap { text, row in
      let options = ShapingOptions(isRightToLeft: isRightToLeft, forms: JoiningForm.forms(of: Array(text)))
      let shaped = face.shape(Array(text), options: options)
      var ours: [GlyphRun.Item] = []
      var pen = 0.0
      for character in isRightToLeft ? shaped.reversed() : shaped {
        ours += character.ink.items.map {
          .init(glyph: $0.glyph, origin: ($0.origin + Point(x: pen, y: 0)) * font.unitsPerEm)
        }
        pen += character.advance + character.kerning
      }
      var x = 0.0
      for theirs in row {
        defer { x += theirs.ax }
        guard let glyph = font.glyph(theirs.g), theirs.w != 0 else { continue }
        let place = Point(x: x + theirs.dx, y: -theirs.dy)
        let box = Transform(a: font.unitsPerEm, d: font.unitsPerEm).apply(to: controlBox(of: glyph.outline))
        let misses = [box.x - theirs.xb, box.y + theirs.yb, box.width - theirs.w, box.height + theirs.h]
        guard let index = ours.firstIndex(where: { $0.glyph === glyph && ($0.origin - place).length < 0.01 }),
          values.isEmpty || misses.allSatisfy({ abs($0) <= 1.01 })
        else { return "\(text): \(theirs) at \(x)" }
        ours.remove(at: index)
      }
      return ours.isEmpty && abs(pen * font.unitsPerEm - x) < 0.01 ? nil : text
    }
  }

  /// HarfBuzz measures a variable glyph by its points, on the curve or not.
  private func controlBox(of outline: Outline) -> Rect {
    let polygon = outline.elements.flatMap { element -> [Outline.Element] in
      if case .quad(let control, let end) = element { [.line(control), .line(end)] } else { [element] }
    }
    return Outline(elements: polygon).bounds
  }

  /// Words of random letters, some with one or two marks.
  private func randomWords(letters: [ClosedRange<UInt32>], marks: ClosedRange<UInt32>) -> [String] {
    var random = SeededRandom(seed: 5)
    let letters = Array(letters.joined())
    return (0..<20 * mutationFactor).map { _ in
      let codes = (0..<Int.random(in: 1...6, using: &random)).flatMap { _ in
        [letters.randomElement(using: &random)!]
          + marks.shuffled(using: &random).prefix([0, 0, 1, 2].randomElement(using: &random)!)
      }
      return String(String.UnicodeScalarView(codes.compactMap(Unicode.Scalar.init)))
    }
  }

  func testArabic() throws {
    let texts = arabic + randomWords(letters: [0x621...0x63A, 0x641...0x64A], marks: 0x64B...0x652)
    for name in ["SansArabic-Regular", "SansArabic-Bold", "NaskhArabic-Regular", "KufiArabic-Regular"] {
      let file = try InstalledFonts.noto(name)
      XCTAssertEqual(try differences(texts, in: file, isRightToLeft: true), [], name)
    }
  }

  func testUrduWhoseLettersClimb() throws {
    let file = try InstalledFonts.noto("NastaliqUrdu-Regular")
    XCTAssertEqual(
      try differences(arabic.suffix(2) + arabic.prefix(2), in: file, language: ("ur", "URD "), isRightToLeft: true), [])
  }

  func testHebrew() throws {
    let texts = hebrew + randomWords(letters: [0x5D0...0x5EA], marks: 0x5B0...0x5BC)
    for name in ["SansHebrew-Regular", "SerifHebrew-Regular"] {
      let file = try InstalledFonts.noto(name)
      XCTAssertEqual(try differences(texts, in: file, isRightToLeft: true), [], name)
    }
  }

  func testHanCharactersTakeTheFormsOfTheLanguage() throws {
    let texts = ["直骨角写真、今海返。", "設定を開く「パスワード」", "안녕하세요"]
    for locale in ["ja", "ko", "zh-Hans", "zh-Hant", "zh-HK"] {
      let language = (locale, TextLanguage.of(locale: locale).tag)
      let file = try InstalledFonts.han()
      XCTAssertEqual(try differences(texts, in: file, language: language), [], locale)
    }
  }

  func testAVariableFontAlongItsAxes() throws {
    let texts = ["AVATAR To Ty. Wavy “Quoted”, 1,147.70", "Größe naïve Łódź việt", "Привет, Где Ту"]
    for values in [["wght": 100.0], ["wght": 600], ["wght": 900], ["wght": 700, "slnt": -10]] {
      let file = try InstalledFonts.variable()
      XCTAssertEqual(try differences(texts, in: file, values: values), [], "\(values)")
    }
  }
}
