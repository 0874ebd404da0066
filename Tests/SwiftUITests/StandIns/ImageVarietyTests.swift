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
