import Foundation
import TintypeImage
import TintypeUI
import XCTest

final class SymbolSetTests: XCTestCase {
  private let (red, blue): (UInt32, UInt32) = (0xFF00_00FF, 0xFFFF_0000)

  /// A bar, 20, 40 or 80 wide and 78 high, with a square of 10 in its top left corner.
  private func symbol(intent: String = "template") throws -> Image {
    let groups = ["Ultralight": 20, "Regular": 40, "Black": 80].map { weight, width in
      """
      <g id='\(weight)-S' transform='translate(100 200)'>
      <path class='monochrome-0 hierarchical-0:secondary multicolor-0:custom' d='M0 -74h\(width)v78h-\(width)z'/>
      <path class='monochrome-1 hierarchical-1:primary multicolor-1:tintColor' d='M0 -74h10v10h-10z'/></g>
      """
    }
    let file = """
      <svg><style>.monochrome-0 {-sfsymbols-variable-threshold:0.5} .multicolor-0:custom {fill:#0000FF}
      .monochrome-1 {opacity:0.0;-sfsymbols-clear-behind:true}</style><line id='Baseline-S' x2='9' y1='200' y2='200'/>
      <line id='left-margin-Regular-S' x1='95' x2='95' y2='9'/><line id='right-margin-Regular-S' x1='145' x2='145' y2='9'/>
      \(groups.joined())</svg>
      """
    let contents =
      #"{ "symbols": [{ "filename": "a.svg" }], "properties": { "symbol-rendering-intent": "\#(intent)" } }"#
    let files = ["A.xcassets/bar.symbolset/a.svg": file, "A.xcassets/bar.symbolset/Contents.json": contents]
    return Image("bar", variableValue: intent == "dim" ? 0.4 : nil, bundle: try bundle(files))
  }

  @MainActor private func small(_ view: some View) throws -> Bitmap {
    let drawn = try draw(view.font(.system(size: 100)).imageScale(.small))
    XCTAssertEqual(drawn.notes, "")
    return drawn.bitmap
  }

  @MainActor func testWeightsAreBlendedAndScalesEnlarged() async throws {
    let image = try symbol()
    XCTAssertEqual(
      try [Font.Weight.ultraLight, .regular, .bold, .black].map { try small(image.fontWeight($0)).width },
      [30, 50, 70, 90])
    XCTAssertEqual(
      try [Image.Scale.small, .medium, .large].map { try small(image.imageScale($0)).height }, [90, 114, 150])
  }

  @MainActor func testEachModePaintsItsOwnLayers() async throws {
    func colors(_ view: some View) throws -> [UInt32] {
      let bitmap = try small(view.foregroundStyle(Color(red: 1, green: 0, blue: 0)))
      return [bitmap[10, 10], bitmap[25, 50]].map { $0 >> 24 == 0 ? 0 : $0 }
    }
    let image = try symbol()
    XCTAssertEqual(try colors(image), [0, red])
    XCTAssertEqual(
      try colors(image.foregroundStyle(Color(red: 0, green: 0, blue: 1), Color(red: 1, green: 0, blue: 0))),
      [blue, red])
    XCTAssertEqual(try colors(image.renderingMode(.original)), [red, blue])
    XCTAssertEqual(try colors(symbol(intent: "hierarchical")).map { $0 >> 24 }, [255, 128])
    XCTAssertEqual(Double(try colors(symbol(intent: "dim"))[1] >> 24), 76.5, accuracy: 1)
  }

  @MainActor func testADamagedTemplateIsAPlaceholder() async throws {
    let set = "A.xcassets/bar.symbolset/"
    let bundle = try bundle([
      set + "a.svg": "<svg/>", set + "Contents.json": #"{ "symbols": [{ "filename": "a.svg" }] }"#,
    ])
    XCTAssert(try draw(Image("bar", bundle: bundle)).notes.contains("a.svg: it has no group named for a weight"))
  }

  @MainActor func testASlicedImageKeepsItsCapsAndDropsWhatIsHidden() async throws {
    let slicing = #""mode": "3-part-horizontal", "cap-insets": { "left": 1, "right": 1 }"#
    let green: UInt32 = 0xFF00_FF00
    func row(center: String, width: CGFloat?) throws -> [UInt32] {
      let contents = #"{ "images": [{ "filename": "a.png", "resizing": { \#(slicing), "center": { \#(center) } } }] }"#
      let bundle = try bundle(["A.xcassets/A.imageset/Contents.json": contents])
      try Data(PNG.encode(Bitmap(width: 5, height: 1, pixels: [red, green, .max, 0xFF00_0000, blue])))
        .write(to: bundle.bundleURL.appendingPathComponent("A.xcassets/A.imageset/a.png"))
      return try draw(Image("A", bundle: bundle).frame(width: width)).bitmap.pixels
    }
    XCTAssertEqual(try row(center: #""width": 1"#, width: nil), [red, green, blue])
    XCTAssertEqual(
      try row(center: #""mode": "stretch", "width": 1"#, width: 6), [red, green, green, green, green, blue])
    XCTAssertEqual(try row(center: #""mode": "tile", "width": 2"#, width: 6), [red, green, .max, green, .max, blue])
  }
}
