import Foundation
import TintypeImage
import XCTest

@testable import TintypeUI

final class ColorAndImageTests: XCTestCase {
  private let (red, blue): (UInt32, UInt32) = (0xFF00_00FF, 0xFFFF_0000)

  private func colorSet(red: Int) -> String {
    """
    { "colors": [{ "color": { "components": { "red": "\(red)", "green": "0", "blue": "0" } } },
      { "appearances": [{ "appearance": "luminosity", "value": "dark" }], "color": { "reference": "labelColor" } }] }
    """
  }

  @MainActor func testColorsFollowTheAppearance() async throws {
    let bundle = try bundle(["Deep/A.xcassets/Brand.colorset/Contents.json": colorSet(red: 255)])
    let colors = [
      Color("Brand", bundle: bundle), Color(ColorResource(name: "Brand", bundle: bundle)),
      Color(try XCTUnwrap(UIColor(named: "Brand", in: bundle, compatibleWith: nil))),
    ]
    for color in colors {
      XCTAssertEqual(try draw(color).bitmap[0, 0], red)
      XCTAssertEqual(try draw(color.environment(\.colorScheme, .dark)).bitmap[0, 0], .max)
    }
    XCTAssertNil(UIColor(named: "Brand"))
  }

  @MainActor func testKeywordsAreReadInAnyCaseAndFileNamesInEitherNormalForm() async throws {
    let set = colorSet(red: 255).replacing("dark", with: "Dark").replacing(
      "[{ \"color", with: "[{ \"idiom\": \" Universal\", \"color")
    let bundle = try bundle([
      "A.xcassets/Brand.colorset/Contents.json": set,
      "A.xcassets/Icon.imageset/gr\u{F6}ß.svg":
        "<svg width='4' height='2'><rect width='4' height='2' fill='red'/></svg>",
      "A.xcassets/Icon.imageset/Contents.json": "{ \"images\": [{ \"filename\": \"gro\u{308}ß.svg\" }] }",
    ])
    XCTAssertEqual(try draw(Color("Brand", bundle: bundle)).bitmap[0, 0], red)
    XCTAssertEqual(try draw(Color("Brand", bundle: bundle).environment(\.colorScheme, .dark)).bitmap[0, 0], .max)
    XCTAssertEqual(try draw(Image("Icon", bundle: bundle)).bitmap[0, 0], red)
  }

  @MainActor func testUnknownAndDamagedAssetsAreExplained() async throws {
    let bundle = try bundle([
      "A.xcassets/Brand.colorset/Contents.json": "{", "A.xcassets/Other.colorset/Contents.json": "{}",
      "A.xcassets/Logo.imageset/Contents.json": #"{ "images": [{ "filename": "gone.svg" }] }"#,
    ])
    let cases = [
      (try draw(Color("Brnad", bundle: bundle)).notes, "Did you mean \"Brand\"?"),
      (try draw(Color("Brand", bundle: bundle)).notes, "Brand.colorset/Contents.json: it is not valid JSON"),
      (try draw(Image("logo", bundle: bundle)).notes, "Did you mean \"Logo\"?"),
      (try draw(Image("Logo", bundle: bundle)).notes, "gone.svg: there is no such file. Restore it"),
    ]
    for (notes, words) in cases { XCTAssert(notes.contains(words), notes) }
  }

  @MainActor func testATemplateTakesTheForeground() async throws {
    let bundle = try bundle([
      "A.xcassets/Icon.imageset/a.svg": "<svg width='4' height='2'><rect width='4' height='2' fill='red'/></svg>",
      "A.xcassets/Icon.imageset/Contents.json":
        #"{ "images": [{ "filename": "a.svg" }], "properties": { "template-rendering-intent": "template" } }"#,
    ])
    let icon = Image(ImageResource(name: "Icon", bundle: bundle))
    let tinted = try draw(icon.foregroundStyle(Color(red: 0, green: 0, blue: 1)), scale: 3)
    XCTAssertEqual(tinted.bitmap, Bitmap(width: 12, height: 6, filledWith: blue))
    XCTAssertEqual(tinted.notes, "")
    XCTAssertEqual(try draw(icon.renderingMode(.original)).bitmap[0, 0], red)
  }

  @MainActor func testLoosePicturesHaveScalesAndPlaceholdersChangeWithTheirFile() async throws {
    let bundle = try bundle(["a.png": "GIF89a(\0(\0one"])
    let dot = Bitmap(width: 4, height: 4, filledWith: red)
    try Data(PNG.encode(dot)).write(to: bundle.bundleURL.appendingPathComponent("dot@2x.png"))
    XCTAssertEqual(try draw(Image("dot", bundle: bundle), scale: 2).bitmap, dot)
    let first = try draw(Image("a", bundle: bundle))
    XCTAssertEqual(first.bitmap.width, 40)
    XCTAssert(first.notes.contains("a.png is GIF"), first.notes)
    XCTAssertNotEqual(first.bitmap, try draw(Image("a.png", bundle: self.bundle(["a.png": "GIF89a(\0(\0two"]))).bitmap)
  }

  @MainActor func testOnlyUIKitFindsLooseFilesOnIOS() async throws {
    let bundle = try bundle([:])
    try Data(PNG.encode(Bitmap(width: 1, height: 1))).write(to: bundle.bundleURL.appendingPathComponent("dot.png"))
    XCTAssert(try draw(Image("dot", bundle: bundle)).notes.contains("SwiftUI would leave it blank"))
    XCTAssertEqual(try draw(Image(setOrFileNamed: "dot", bundle: bundle)).notes, "")
  }

  @MainActor func testSlotsAreChosenByRegionScriptAndSizeClass() async throws {
    let slots =
      [#""idiom": "universal""#, #""width-class": "regular""#]
      + ["zh-Hans", "pt-BR", "en-GB"].map { #""locale": "\#($0)""# }
    let entries = slots.indices.map { #"{ "filename": "\#($0 + 1).svg", \#(slots[$0]) }"# }
    var files = ["A.xcassets/A.imageset/Contents.json": #"{ "images": [\#(entries.joined(separator: ","))] }"#]
    for width in 1...5 { files["A.xcassets/A.imageset/\(width).svg"] = "<svg width='\(width)' height='1'/>" }
    let image = Image("A", bundle: try bundle(files))
    let widths = try ["en_US", "zh_TW", "zh_CN", "pt_BR", "en_GB", "en_IN"].map {
      try draw(image.environment(\.locale, Locale(identifier: $0))).bitmap.width
    }
    XCTAssertEqual(widths, [1, 1, 3, 4, 5, 5])
    XCTAssertEqual(try draw(image.environment(\.horizontalSizeClass, .regular)).bitmap.width, 2)
  }

  @MainActor func testRegisteredFoldersServeEveryBundleInOrderOfPath() async throws {
    let path = "A.xcassets/Registered.colorset/Contents.json"
    let root = try bundle(["a/" + path: colorSet(red: 255), "b/" + path: colorSet(red: 9)]).bundleURL
    for name in ["b", "a", "b"] { try Assets.register(root.appendingPathComponent(name)) }
    for bundle in [nil, Bundle.main, try bundle([:])] {
      let drawn = try draw(Color("Registered", bundle: bundle))
      XCTAssertEqual(drawn.bitmap[0, 0], red)
      XCTAssert(drawn.notes.contains("more than one catalog"), drawn.notes)
    }
  }

  @MainActor func testACatalogsAccentColorIsTheAccentColor() async throws {
    let before = AssetSource.registered.withLock { $0 }
    defer { AssetSource.registered.withLock { $0 = before } }
    let button = Button(action: {}, label: { Rectangle().frame(width: 9, height: 9) })
    let systemBlue = try draw(Color.accentColor).bitmap[0, 0]
    let path = "Assets.xcassets/AccentColor.colorset/Contents.json"

    // Xcode's template has the set, with no colour in it.
    try Assets.register(bundle([path: #"{ "colors": [{ "idiom": "universal" }] }"#]).bundleURL)
    XCTAssertEqual(try draw(Color.accentColor).bitmap[0, 0], systemBlue)
    XCTAssertEqual(try draw(Color.accentColor).notes, "")

    try Assets.register(bundle([path: colorSet(red: 255)]).bundleURL)
    XCTAssertEqual(try draw(Color.accentColor).bitmap[0, 0], red)
    XCTAssertEqual(try draw(Color.accentColor.environment(\.colorScheme, .dark)).bitmap[0, 0], .max)
    XCTAssertEqual(try draw(Rectangle().fill(.tint)).bitmap[0, 0], red)
    XCTAssertEqual(try draw(button).bitmap[4, 4], red)
    XCTAssertEqual(try draw(button.tint(Color(red: 0, green: 0, blue: 1))).bitmap[4, 4], blue)
  }

  func testRegisteringReportsABadFontOrFolder() throws {
    let folder = try bundle(["Fonts/Bad.ttf": "not a font"]).bundleURL
    for (url, words) in [(folder, "Bad.ttf"), (folder.appendingPathComponent("none"), "not a folder")] {
      XCTAssertThrowsError(try Assets.register(url)) { XCTAssert("\($0)".contains(words), "\($0)") }
    }
  }

  @MainActor func testCopiesOfAnImageSetAreReportedOnlyIfTheyDiffer() async throws {
    for width in [2, 3] {
      var files: [String: String] = [:]
      for (catalog, width) in [("A", 2), ("B", width)] {
        let set = "\(catalog).xcassets/Icon.imageset/"
        files[set + "Contents.json"] = #"{ "images": [{ "filename": "a.svg" }] }"#
        files[set + "a.svg"] = "<svg width='\(width)' height='1'/>"
      }
      XCTAssertEqual(try draw(Image("Icon", bundle: bundle(files))).notes.contains("more than one"), width == 3)
    }
  }
}
