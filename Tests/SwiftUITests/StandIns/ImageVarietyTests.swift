import SwiftUI
import TintypeImage
import XCTest

final class ImageVarietyTests: XCTestCase {
  @MainActor private func draw(_ view: some View) throws -> (bitmap: Bitmap, notes: [String]) {
    let renderer = ImageRenderer(content: view)
    return (try PNG.decode(Array(renderer.pngData()), name: "view"), renderer.diagnostics)
  }

  @MainActor func testEachRenderingModeChangesASymbol() async throws {
    let people = Image(systemName: "person.2.fill").font(.largeTitle)
    let heart = Image(systemName: "heart.fill")
    let drawn = try [
      draw(people), draw(people.symbolRenderingMode(.hierarchical)), draw(people.foregroundStyle(.gray, .red)),
      draw(people.foregroundStyle(.gray, .green)), draw(heart.renderingMode(.original)),
      draw(heart.renderingMode(.template)),
      draw(Image(systemName: "wifi", variableValue: 0.3)), draw(Image(systemName: "wifi")),
    ]
    XCTAssertEqual(Set(drawn.map(\.bitmap.pixels)).count, drawn.count)
    XCTAssertEqual(drawn.flatMap(\.notes), [])
    XCTAssert(try draw(heart.symbolRenderingMode(.multicolor)).bitmap == draw(heart.foregroundStyle(.red)).bitmap)
    XCTAssertEqual(try draw(Image(systemName: "stairs").symbolRenderingMode(.multicolor)).notes.count, 1)
  }

  /// The opacity, out of 255, at a place given in fractions of the symbol's frame.
  @MainActor private func opacity(of symbol: some View, x: Double, y: Double) throws -> Double {
    let bitmap: Bitmap = try draw(symbol.font(.system(size: 100)).foregroundStyle(.blue)).bitmap
    return Double(bitmap[Int(Double(bitmap.width) * x), Int(Double(bitmap.height) * y)] >> 24)
  }

  @MainActor func testAHierarchicalDiscIsAQuarterAndARingIsAHalf() async throws {
    func hierarchical(_ name: String) -> some View { Image(systemName: name).symbolRenderingMode(.hierarchical) }
    XCTAssertEqual(try opacity(of: hierarchical("checkmark.circle.fill"), x: 0.2, y: 0.5), 64, accuracy: 1)
    XCTAssertEqual(try opacity(of: hierarchical("person.crop.circle.fill"), x: 0.2, y: 0.5), 64, accuracy: 1)
    XCTAssertEqual(try opacity(of: hierarchical("checkmark.circle"), x: 0.5, y: 0.1), 128, accuracy: 1)
    XCTAssertEqual(try opacity(of: hierarchical("circle.fill"), x: 0.5, y: 0.5), 255)
  }

  @MainActor func testAScreenIsAQuarterUnlessMonochromeIsChosen() async throws {
    let phone: Image = Image(systemName: "iphone")
    XCTAssertEqual(try opacity(of: phone, x: 0.5, y: 0.5), 64, accuracy: 1)
    XCTAssertEqual(try opacity(of: phone.symbolRenderingMode(.monochrome), x: 0.5, y: 0.5), 0)
  }

  @MainActor func testAnOrientationTurnsThePixels() async throws {
    var bitmap = Bitmap(width: 3, height: 2)
    bitmap[0, 0] = .max
    let stored = try XCTUnwrap(UIImage(data: Data(PNG.encode(bitmap)))?.cgImage)
    let places = try (0..<8).map { number in
      let image = Image(decorative: stored, scale: 1, orientation: UIImage.Orientation(rawValue: number)!)
      let turned = try draw(image).bitmap
      return [turned.width, turned.pixels.firstIndex(of: .max)]
    }
    XCTAssertEqual(places, [[3, 0], [3, 5], [2, 4], [2, 1], [3, 2], [3, 3], [2, 0], [2, 5]])
  }

  @MainActor func testAFontOfIOSExistsAndIsReported() async throws {
    let font = try XCTUnwrap(UIFont(name: "Georgia-Bold", size: 17))
    XCTAssertEqual(try draw(Text(verbatim: "A").font(Font(font))).notes.map { $0.contains("Georgia-Bold") }, [true])
  }
}
