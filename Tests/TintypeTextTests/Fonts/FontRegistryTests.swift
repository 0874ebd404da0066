import Foundation
import TestBasics
import TintypeText
import XCTest

final class FontRegistryTests: XCTestCase {
  private func font(_ name: String?, weight: FontWeight? = nil, isItalic: Bool = false) -> FontRequest {
    FontRequest(size: 100, weight: weight, customName: name, isItalic: isItalic)
  }

  private func registerTiny() throws {
    try FontRegistry.register(data: TinyFont(name: "Tiny-Regular").bytes(), named: "tiny.ttf")
  }

  func testMetricsComeFromTheFont() throws {
    try registerTiny()
    let metrics = FontMetrics(font("Tiny-Regular"), fonts: FontSet())
    XCTAssertEqual([metrics.ascent, metrics.descent, metrics.lineHeight, metrics.extraLeading], [80, 20, 100, 10])
    XCTAssertEqual(Paragraph("A\nA", font("tiny")).ideal.height, 210)
  }

  func testAFamilyGivesItsNearestFace() throws {
    for style in ["BoldItalic", "Bold", "Regular", "Italic", "Light"] {
      try FontRegistry.register(contentsOf: InstalledFonts.inter(style))
    }
    let cases: [(FontRequest, String)] = [
      (font("Inter"), "Regular"), (font("Inter", weight: .black), "Bold"), (font("Inter", weight: .thin), "Light"),
      (font("inter", isItalic: true), "Italic"), (font("Inter-Bold", isItalic: true), "BoldItalic"),
      (font("Inter-Regular", weight: .bold), "Bold"), (font("Inter Light"), "Light"),
    ]
    func glyph(_ font: FontRequest) -> ObjectIdentifier { ObjectIdentifier(Paragraph("a", font).ideal.glyphs[0].glyph) }
    for (request, style) in cases { XCTAssertEqual(glyph(request), glyph(font("Inter-\(style)")), style) }
    XCTAssertEqual(Set(cases.map { glyph($0.0) }).count, 5)
  }

  func testTheOrderOfRegistrationDoesNotBreakTies() throws {
    for (family, order) in [("Forwards", ["A", "B"]), ("Backwards", ["B", "A"])] {
      for suffix in order {
        var tiny = TinyFont(name: "\(family)-\(suffix)", family: family)
        if suffix == "B" { tiny.tables["kern"] = nil }
        try FontRegistry.register(data: tiny.bytes(), named: suffix)
      }
      XCTAssertEqual(Paragraph("AV", font(family)).ideal.width, 100)
    }
  }

  func testAFamilyCanReplaceTheSystemFontButNotItsOtherDesigns() throws {
    try registerTiny()
    let style = ParagraphStyle(fonts: FontSet(systemFamily: "Tiny"))
    XCTAssertEqual(Paragraph("AA", font(nil), style: style).ideal.width, 120)
    XCTAssertEqual(Paragraph("AA", .tenWide, style: style).ideal.width, 20)
  }

  func testAFallbackDrawsOnlyWhatTheFontLacks() throws {
    try registerTiny()
    let paragraph = Paragraph("A😀", font(nil), style: ParagraphStyle(fonts: FontSet(fallbackFamilies: ["Tiny"])))
    XCTAssertEqual(paragraph.ideal.exactWidth, Paragraph("A", font(nil)).ideal.exactWidth + 100, accuracy: 1e-9)
    XCTAssertEqual(paragraph.diagnostics, [])
  }

  func testTheBuiltInTypefaceFillsACustomFontsGaps() throws {
    try registerTiny()
    XCTAssertIdentical(
      Paragraph("b", font("Tiny")).ideal.glyphs[0].glyph, Paragraph("b", font(nil)).ideal.glyphs[0].glyph)
  }

  func testTextThatWasShapedBeforeAFontCameIsShapedAgain() throws {
    XCTAssertEqual(Paragraph("A", font("Latecomer")).diagnostics.count, 1)
    try FontRegistry.register(data: TinyFont(name: "Latecomer", family: "Latecomer").bytes(), named: "late.ttf")
    XCTAssertEqual(Paragraph("A", font("Latecomer")).diagnostics, [])
  }

  func testAnUnknownNameIsReportedWithTheNearest() throws {
    try registerTiny()
    let paragraph = Paragraph("A", font("Tiny-Regualr"))
    XCTAssertFalse(FontRegistry.contains("Tiny-Regualr"))
    XCTAssertEqual(
      paragraph.diagnostics,
      [#"No registered font is named "Tiny-Regualr", so the next font in line is used. Did you mean "Tiny-Regular"?"#])
    XCTAssertEqual(paragraph.ideal.outline, Paragraph("A", font(nil)).ideal.outline)
  }

  func testAVariableFontIsDrawnAtTheWeightAskedForOrNamed() throws {
    try FontRegistry.register(
      data: TinyFont(name: "Varying-Thin", family: "Varying").withWeightAxis.bytes(), named: "v")
    let requests = [
      font("Varying"), font("Varying", weight: .bold), font("Varying-Black"),
      font("Varying-Thin_Black", weight: .medium),
    ]
    XCTAssertEqual(requests.map { Paragraph("A", $0).ideal.width.rounded() }, [60, 66, 70, 62])
    XCTAssertEqual(requests.map { Paragraph("A", $0).ideal.ink.width.rounded() }, [40, 46, 50, 42])
    XCTAssertEqual(requests.flatMap { Paragraph("A", $0).diagnostics }, [])
  }

  func testThreadsThatRegisterAtOnceShareOneFont() {
    let bytes = TinyFont(name: "Raced", family: "Raced").bytes()
    DispatchQueue.concurrentPerform(iterations: 32) { _ in
      XCTAssertEqual(try? FontRegistry.register(data: bytes, named: "raced.ttf"), ["Raced"])
      let paragraph = { Paragraph("A", FontRequest(size: 10, customName: "Raced")) }
      XCTAssertIdentical(paragraph().ideal.glyphs[0].glyph, paragraph().ideal.glyphs[0].glyph)
    }
  }

  func testErrorsNameTheFileTheCauseAndTheRemedy() throws {
    try registerTiny()
    func without(_ tag: String) -> [UInt8] {
      var tiny = TinyFont(name: "Tiny-Regular")
      tiny.tables[tag] = nil
      return tiny.bytes()
    }
    let cases: [([UInt8], String)] = [
      ([], "it is not an OpenType font. Use a .ttf, .otf or .ttc file."),
      (Array("wOF2....".utf8), "it is a WOFF web font. Use the .ttf or .otf file that the app ships."),
      (Array("version https://git-lfs.github.com/spec/v1".utf8), "it is a Git LFS pointer. Run `git lfs pull`."),
      (without("cmap"), "it has no 'cmap' table. Export it again as a complete OpenType font."),
      (without("glyf"), "it has neither TrueType nor CFF outlines. Export it with TrueType outlines, and not CFF2."),
      (without("kern").dropLast(), "its 'name' table is damaged or cut short. Copy or export the file again."),
      (without("kern"), #"tiny.ttf holds a different font named "Tiny-Regular". Register only one of them."#),
    ]
    for (bytes, message) in cases {
      XCTAssertThrowsError(try FontRegistry.register(data: bytes, named: "a.ttf")) {
        XCTAssertEqual("\($0)", "Cannot load the font a.ttf: \(message)")
      }
    }
  }

  func testAPathThatIsNoFileIsAnError() throws {
    let folder = try temporaryFolder()
    for (url, reason) in [
      (folder, "it is not a file"), (folder.appendingPathComponent("a.ttf"), "there is no such file"),
    ] {
      XCTAssertThrowsError(try FontRegistry.register(contentsOf: url)) {
        XCTAssertEqual("\($0)", "Cannot load the font \(url.path): \(reason). Check the path.")
      }
    }
  }
}
