import TestViews
import TintypeUI
import XCTest

@MainActor
final class MaterialTests: XCTestCase {
  private func levels(of material: Material, over ground: Color, _ scheme: ColorScheme) throws -> [Int] {
    try Drawn(width: 20, height: 20) { ground.overlay(material).environment(\.colorScheme, scheme) }.bitmap.levels(
      10, 10)
  }

  /// The levels are those of simulator screenshots.
  func testMaterialsHaveTheirLevelsOverPlainGrounds() async throws {
    let cases: [(Material, Color, ColorScheme, Int)] = [
      (.ultraThin, .white, .light, 244), (.bar, .black, .dark, 19), (.regular, .black, .dark, 31),
      (.regular, Color(white: 0.8), .light, 237),
    ]
    for (material, ground, scheme, level) in cases {
      XCTAssertEqual(try levels(of: material, over: ground, scheme)[1], level, accuracy: 4)
    }
  }

  func testAThickerMaterialShowsLessColour() async throws {
    let spreads = try [Material.thin, .regular, .thick, .ultraThick].map { material in
      let levels = try levels(of: material, over: Color(red: 0.3, green: 0.4, blue: 0.6), .light)
      return levels[2] - levels[0]
    }
    XCTAssertEqual(spreads, spreads.sorted(by: >))
    XCTAssertEqual(Set(spreads).count, spreads.count)
  }

  func testAMaterialsShadowFallsOnlyOutsideIt() async throws {
    let card = Color.clear.frame(width: 40, height: 40)
    let cards = [AnyView(card.background(.thinMaterial, in: .rect)), AnyView(card.background(.thinMaterial).clipped())]
    for card in cards {
      let bitmaps = try [Color.clear, .black].map { color in
        try Drawn { card.shadow(color: color, radius: 0, y: 10).padding(20).background(.white) }.bitmap
      }
      XCTAssertEqual(bitmaps[1].levels(40, 50), bitmaps[0].levels(40, 50))
      XCTAssertEqual(bitmaps[1].levels(40, 65), [0, 0, 0, 255])
    }
  }

  func testClearGlassLightensEveryChannelAndCastsNoShadow() async throws {
    let ground = Color(red: 109 / 255, green: 47 / 255, blue: 0)
    let bitmap = try Drawn {
      Color.clear.frame(width: 60, height: 60).glassEffect(.clear).padding(20).background(ground)
    }
    .bitmap
    for (level, measured) in zip(bitmap.levels(50, 50), [128, 67, 19]) { XCTAssertEqual(level, measured, accuracy: 2) }
    XCTAssertEqual(bitmap.levels(50, 86), [109, 47, 0, 255])
  }

  func testAFaintShadowLeavesNoFringeAtAMaterialsCorners() async throws {
    let drawn = try Drawn(width: 60, height: 60, scale: 3) {
      Circle().fill(.ultraThinMaterial).shadow(color: .black.opacity(0.04), radius: 4).padding(10).background(.white)
    }
    let bitmap = drawn.bitmap
    XCTAssertGreaterThan((0..<180 * 180).map { bitmap.levels($0 % 180, $0 / 180)[0] }.min() ?? 0, 235)
  }
}
