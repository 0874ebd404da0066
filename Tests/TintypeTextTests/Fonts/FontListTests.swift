import Foundation
import TestBasics
import XCTest

@testable import TintypeText

final class FontListTests: XCTestCase {
  private func glyph(_ text: String, _ font: FontRequest = FontRequest(size: 10), locale: String = "en")
    -> ObjectIdentifier
  {
    ObjectIdentifier(Paragraph(text, font, style: ParagraphStyle(fonts: FontSet(locale: locale))).ideal.glyphs[0].glyph)
  }

  private func list(_ families: [String], for scalar: Unicode.Scalar) throws -> FontList {
    let folder = try temporaryFolder()
    var list = try FontList(at: folder.appendingPathComponent("fonts.txt"))
    for family in families {
      let font = TinyFont(name: family.filter(\.isLetter), family: family).mapping(scalar)
      try Data(font.bytes()).write(to: folder.appendingPathComponent(family + ".ttf"))
      XCTAssertEqual(try list.add(family + ".ttf"), [family])
    }
    return try FontList(list.text, at: list.file)
  }

  func testListedFontsFillGapsInTheOrderOfTheList() throws {
    try FontRegistry.register(data: TinyFont(name: "Aa", family: "Aa").mapping("\u{E020}").bytes(), named: "a")
    try list(["Zz", "Bb"], for: "\u{E020}").register()
    XCTAssertEqual(glyph("\u{E020}"), glyph("\u{E020}", FontRequest(size: 10, customName: "Zz")))
    XCTAssertEqual(Paragraph("\u{E020}").diagnostics, [])
  }

  func testTheLocaleAndTheDesignChooseAmongFamilies() throws {
    try list(["Han Mono JP", "Han JP", "Han SC", "Han TC"], for: "\u{E021}").register()
    for (locale, family) in ["ja_JP": "Han JP", "zh_TW": "Han TC", "zh_CN": "Han SC", "en_US": "Han SC"] {
      XCTAssertEqual(
        glyph("\u{E021}", locale: locale), glyph("\u{E021}", FontRequest(size: 1, customName: family)), locale)
    }
    XCTAssertEqual(
      glyph("\u{E021}", .tenWide, locale: "ja"), glyph("\u{E021}", FontRequest(size: 1, customName: "Han Mono JP")))
  }

  func testAMissingOrDifferentFontIsAnErrorWithItsRemedy() throws {
    let list = try list(["Gone", "Changed"], for: "\u{E022}")
    let folder = list.file.deletingLastPathComponent().path
    try FileManager.default.removeItem(atPath: folder + "/Gone.ttf")
    try Data(TinyFont(name: "Other").bytes()).write(to: URL(fileURLWithPath: folder + "/Changed.ttf"))
    let noto = String(repeating: "0", count: 32) + " /usr/share/fonts/opentype/noto/NotoSansCJK-None.ttc"
    XCTAssertThrowsError(try FontList(list.text + noto, at: list.file).register()) { error in
      let endings = [
        "Gone.ttf, which is missing. Restore it, or delete its line.", "tintype fonts add \(folder)/Changed.ttf",
        "Run: sudo apt-get install fonts-noto-cjk",
      ]
      XCTAssertEqual(
        zip("\(error)".split(separator: "\n"), endings).map { $0.hasSuffix($1) }, [true, true, true], "\(error)")
    }
    XCTAssertFalse(FontRegistry.contains("Other"))
  }

  func testTheListIsThatOfTheNearestPackageOrOfTheVariable() throws {
    let root = try temporaryFolder().path
    try FileManager.default.createDirectory(atPath: root + "/Side/.build", withIntermediateDirectories: true)
    for file in ["Package.swift", "fonts.txt", "Side/Package.swift"] {
      try Data().write(to: URL(fileURLWithPath: "\(root)/\(file)"))
    }
    XCTAssertNil(try FontList.find(environment: [:], folders: [root + "/Side/.build"]))
    XCTAssertEqual(
      try FontList.find(environment: [:], folders: [root + "/Side", root + "/x"])?.file.path, root + "/fonts.txt")
    XCTAssertEqual(try FontList.find(environment: ["TINTYPE_FONTS": root + "/fonts.txt"], folders: [])?.entries, [])
    XCTAssertThrowsError(try FontList.find(environment: ["TINTYPE_FONTS": root + "/none"], folders: []))
  }

  func testADamagedListNamesItsLineOrIsRead() throws {
    let good = Array("# Note\r\n\(String(repeating: "a", count: 32))  a b.ttf\n\n".utf8)
    var random = SeededRandom(seed: 2)
    var refused = 0
    for _ in 0..<300 * mutationFactor {
      var bytes = good
      bytes[.random(in: bytes.indices, using: &random)] = .random(in: 0...255, using: &random)
      do {
        let list = try FontList(String(decoding: bytes, as: UTF8.self), at: URL(fileURLWithPath: "/f"))
        XCTAssertLessThan(list.entries.count, 2)
      } catch {
        XCTAssert("\(error)".hasPrefix("Cannot read /f: line "))
        refused += 1
      }
    }
    XCTAssertGreaterThan(refused, 100)
  }

  func testTheAdvisedFilesHaveTheCharacter() throws {
    _ = try [InstalledFonts.emoji(), InstalledFonts.han(), InstalledFonts.noto("Sans-Regular")]
    for character in "🎉☂字あ한ｱم۳שԱაሀกকनதǶԜ∰⌬⤳" {
      let files = FontAdvice.files(for: character).map { URL(fileURLWithPath: $0) }
      XCTAssert(
        try files.contains { try OpenTypeFace(font: InstalledFonts.load($0)).covers(character) }, "\(character)")
    }
  }
}
