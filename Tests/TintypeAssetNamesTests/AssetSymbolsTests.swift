import Foundation
import TestBasics
import TintypeAssetNames
import XCTest

final class AssetSymbolsTests: XCTestCase {
  private func symbols(_ sets: [String], declared: Set<String> = []) throws -> (source: String, warnings: [String]) {
    let catalog = try temporaryFolder().appendingPathComponent("A.xcassets")
    for set in sets + ["brand"] {
      try FileManager.default.createDirectory(
        at: catalog.appendingPathComponent(set), withIntermediateDirectories: true)
    }
    try Data("\u{FEFF}{ \"properties\" : { \"provides-namespace\" : true, } }".utf8)
      .write(to: catalog.appendingPathComponent("brand/Contents.json"))
    return generatedSymbols(for: [catalog], bundle: ".main", declared: declared)
  }

  func testNames() throws {
    let names = [
      "AccentColor.colorset": "accent", "background-color.colorset": "background", "Color.colorset": "color",
      "Sea Green 2.colorset": "seaGreen2", "blueEF.colorset": "blueEF", "URLField.colorset": "urlField",
      "bags_image.imageset": "bags", "ap_tileGreen_01.imageset": "apTileGreen01", "3d.cube.imageset": "_3DCube",
      "default.imageset": "default", "self.imageset": "_self", "plain/Größe.imageset": "größe",
    ]
    for (set, symbol) in names {
      XCTAssert(try symbols([set]).source.contains("static let `\(symbol)`:"), set)
    }
  }

  func testNamesInCapitalsHaveXcodesSpellingAndTheFormerOne() throws {
    let names = [
      "IMG_1659": ["IMG_1659", "img1659"], "10C": ["_10_C", "_10C"], "HTML5Color": ["HTML_5", "html5"],
      "EBA72B": ["EBA_72_B", "eba72B"], "16_9": ["_16_9", "_169"], "URLColor": ["URL"], "UPPER_snake": ["upperSnake"],
    ]
    for (name, spellings) in names {
      let found = try symbols([name + ".colorset"]).source.matches(of: #/static let `(\w+)`/#).map { String($0.1) }
      XCTAssertEqual(found.sorted(), spellings.sorted())
    }
    let (source, warnings) = try symbols(["IMG_1.imageset", "img1.imageset"])
    XCTAssert(source.contains(#"`img1`: TintypeUI.ImageResource = .init(name: "img1""#), source)
    XCTAssertEqual(warnings, [])
  }

  func testWhatTheModuleDeclaresIsNotGenerated() throws {
    let own = """
      extension SwiftUI.ShapeStyle where Self == Color { static var `sea`: Color { Color(.sea) }
        enum Other { static let sand = 1 } }
      extension UIColor { class var sand: UIColor { .red } }
      """
    let declared = Set(staticMembersOfExtensions(in: own))
    XCTAssertEqual(declared, ["ShapeStyle.sea", "UIColor.sand"])
    let source = try symbols(["Sea.colorset", "Sand.colorset"], declared: declared).source
    let forwards = source.matches(of: #/\{ (_Asset\w+)\.`(\w+)`/#).map { "\($0.1).\($0.2)" }
    XCTAssertEqual(forwards, ["_AssetStyles.sand", "_AssetUIColors.sea"])
  }

  func testNamespacesNestAndNamesStayText() throws {
    let expected = #"""
        nonisolated enum `Brand` {
          static let `aB`: TintypeUI.ImageResource = .init(name: "brand/a\"\\(b)", bundle: .main)
      """#
    XCTAssert(try symbols([#"brand/plain/a"\(b).imageset"#]).source.contains(expected))
  }

  func testStandardColorsAreNotHidden() throws {
    let source = try symbols(["Primary.colorset"]).source
    XCTAssert(source.contains("static let `primary`: TintypeUI.ColorResource"))
    XCTAssertFalse(source.contains("static var `primary`: TintypeUI.Color "))
  }

  func testTwoAssetsWithOneSymbolGiveAWarning() throws {
    let warnings = try symbols(["a-b.imageset", "a_b.imageset", "a-b.colorset"]).warnings
    XCTAssertEqual(warnings.map { $0.contains("\"a_b\" gets no symbol, since \"a-b\"") }, [true])
  }
}
