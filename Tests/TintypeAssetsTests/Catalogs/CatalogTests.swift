import Foundation
import TestBasics
import TintypeAssets
import TintypeScene
import XCTest

final class CatalogTests: XCTestCase {
  private let orange = """
    { "colors": [{ "color": { "components": { "red": "0xFF", "green": "128", "blue": "0.000" } } }] }
    """

  private func set(_ name: String, _ contents: Data) throws -> URL {
    let folder = try temporaryFolder().appendingPathComponent(name)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try contents.write(to: folder.appendingPathComponent("Contents.json"))
    return folder
  }

  func testEveryFormOfColorSet() throws {
    let file = try SharedData.json("catalog/expected.json") as? [String: Any]
    let expected = try XCTUnwrap(file?["colors"] as? [String: [String: Any]])
    let catalog = AssetCatalog(at: try SharedData.url("catalog/Colors.xcassets"))
    XCTAssertEqual(Set(catalog.colorSets.keys), Set(expected.keys))
    for (name, forms) in expected {
      let set = try ColorSet(at: XCTUnwrap(catalog.colorSets[name]))
      for form in ["light", "dark", "lightHighContrast", "darkHighContrast"] {
        switch set.value(for: AssetTraits(isDark: form.hasPrefix("dark"), isHighContrast: form.hasSuffix("Contrast"))) {
        case nil: XCTAssert(forms[form] is NSNull, name)
        case .reference(let color): XCTAssertEqual(forms[form] as? [String: String], ["reference": color], name)
        case .components(let color):
          for (index, level) in try XCTUnwrap(forms[form] as? [Int], name).enumerated() {
            XCTAssertEqual(
              Int(color.pixel >> (8 * index) & 255), level, accuracy: forms["withinLevels"] as? Int ?? 0, name)
          }
        }
      }
    }
  }

  func testFilesAsPeopleSaveThemReadAlike() throws {
    let forms = [
      Data(orange.utf8), Data(("\u{FEFF}" + orange).utf8), try XCTUnwrap(orange.data(using: .utf16)),
      Data(orange.replacingOccurrences(of: " }", with: ",\r\n}").replacingOccurrences(of: "]", with: ",]").utf8),
      Data(("// Generated\n" + orange).utf8),
    ]
    for form in forms {
      XCTAssertEqual(
        try ColorSet(at: set("A.colorset", form)).value(for: AssetTraits()), .components(RGBA(hex: 0xFF8000)))
    }
  }

  func testDamageNamesTheFileAndTheCause() throws {
    let cases = [
      (orange.replacingOccurrences(of: "128", with: "lots"), "green is \"lots\""), ("{\n\"colors\" [", "line 2"),
      ("{\n<<<<<<< HEAD\n", "merge conflict"), (String(repeating: "[", count: 9999), "Too many nested"),
      (String(repeating: "[", count: 200) + String(repeating: "]", count: 200), "levels deep"),
      ("{a: NaN}", "not finite"), ("[1e+]", "not a JSON object"),
      ("{\0}\0", "Save it as UTF-8"), (String(repeating: ",", count: 2_000_000), "over 2000000 values"),
      ("version https://git-lfs.github.com/spec/v1", "git lfs pull"), ("", "A.colorset/Contents.json"),
    ]
    for (text, words) in cases { assertFails(try ColorSet(at: set("A.colorset", Data(text.utf8))), saying: words) }
  }

  func testImageSetChoosesByAppearanceIdiomAndScale() throws {
    let contents = """
      { "properties": { "template-rendering-intent": "template" }, "images": [
        { "filename": "1", "scale": "1x" }, { "filename": "2", "scale": "2x" }, { "scale": "3x" },
        { "filename": "pad", "idiom": "ipad", "scale": "2x" },
        { "filename": "dark", "appearances": [{ "appearance": "luminosity", "value": "dark" }] },
        { "filename": "high", "appearances": [{ "appearance": "contrast", "value": "high" }] }] }
      """
    let set = try ImageSet(at: set("A.imageset", Data(contents.utf8)))
    let traits = [
      AssetTraits(scale: 1), AssetTraits(scale: 1.5), AssetTraits(scale: 3), AssetTraits(isDark: true),
      AssetTraits(isHighContrast: true), AssetTraits(idiom: "ipad"),
    ]
    XCTAssertEqual(traits.map { set.choice(for: $0)?.file.lastPathComponent }, ["1", "2", "2", "dark", "high", "pad"])
    XCTAssertEqual(traits.map { set.choice(for: $0)?.scale }, [1, 2, 2, 1, 1, 2])
    XCTAssertEqual(set.choice(for: AssetTraits())?.isTemplate, true)
  }

  func testImageSetFindsItsFileInAnyCaseAndOnlyInItsFolder() throws {
    let contents = #"{ "images": [{ "filename": "LOGO.png", "scale": "1x" }, { "filename": "../x", "scale": "2x" }] }"#
    let folder = try set("A.imageset", Data(contents.utf8))
    try Data().write(to: folder.appendingPathComponent("logo.png"))
    let files = try [1, 2].map { try ImageSet(at: folder).choice(for: AssetTraits(scale: $0))?.file.lastPathComponent }
    XCTAssertEqual(files, ["logo.png", "..:x"])
  }

  func testALinkBackUpIsFollowedOnce() throws {
    let folder = try set("A.xcassets/B.colorset", Data(orange.utf8)).deletingLastPathComponent()
    let root = folder.deletingLastPathComponent()
    for place in [folder, root] {
      try FileManager.default.createSymbolicLink(at: place.appendingPathComponent("loop"), withDestinationURL: place)
    }
    XCTAssertEqual(try ResourceFolder(at: root).catalogs.map { Array(AssetCatalog(at: $0).colorSets.keys) }, [["B"]])
  }
}
