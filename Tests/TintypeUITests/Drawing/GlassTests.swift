import TestViews
import TintypeUI
import XCTest

@MainActor
final class GlassTests: XCTestCase {
  private static let red: Color = Color(red: 1, green: 56 / 255, blue: 60 / 255)

  private func assertCentre(
    of glass: Glass, over ground: Color, in scheme: ColorScheme = .light, opacity: Double = 1, is levels: [Int],
    line: UInt = #line
  ) throws {
    let drawn = try Drawn {
      block(40, 40, .clear).glassEffect(glass).opacity(opacity).padding(10).background(ground).colorScheme(scheme)
    }
    for (found, wanted) in zip(drawn.bitmap.levels(30, 30), levels) {
      XCTAssertEqual(found, wanted, accuracy: 7, line: line)
    }
  }

  /// The levels are those that the recipes were fitted to.
  func testGlassPalesOrDarkensWhatIsBehindItAndKeepsItsColour() async throws {
    try assertCentre(of: .regular, over: .black, is: [175, 175, 175])
    try assertCentre(of: .regular, over: Self.red, is: [255, 179, 182])
    try assertCentre(of: .regular, over: .white, in: .dark, is: [91, 91, 91])
    try assertCentre(of: .regular, over: Self.red, in: .dark, is: [150, 25, 28])
    try assertCentre(of: .clear, over: .black, is: [19, 19, 19])
    try assertCentre(of: .regular.tint(Color(red: 1, green: 0, blue: 0)), over: .white, is: [253, 7, 7])
    try assertCentre(of: .identity, over: .black, is: [0, 0, 0])
  }

  func testFadedGlassFadesWholly() async throws {
    try assertCentre(of: .regular, over: .black, opacity: 0.01, is: [0, 0, 0])
  }

  func testGlassBlursAndHasARimAndAShadow() async throws {
    let ground = HStack(spacing: 0) { ForEach([Color.black, .white], id: \.self) { $0 } }
    let bitmap = try Drawn { block(80, 40, .clear).glassEffect().padding(20).background { ground } }.bitmap
    XCTAssertEqual((bitmap.levels(59, 40)[0] + bitmap.levels(60, 40)[0]) / 2, 213, accuracy: 2)
    XCTAssertGreaterThan(bitmap.levels(58, 40)[0], 185)
    XCTAssertGreaterThan(bitmap.levels(48, 20)[0], 210)
    XCTAssertEqual(bitmap.levels(70, 62)[0], 246, accuracy: 3)
  }

  /// Whether there is glass between two discs of 40 pt that are 10 pt apart: on their axis, and near their tops.
  private func bridge(spacing: CGFloat, unions: [Int?] = [nil, nil], tints: [Color?] = [nil, nil]) throws -> [Bool] {
    let drawn = try Drawn {
      GlassEffectContainer(spacing: spacing) {
        HStack(spacing: 10) {
          ForEach(0..<2) {
            block(40, 40, .clear).glassEffect(.regular.tint(tints[$0]))
              .glassEffectUnion(id: unions[$0], namespace: Namespace().wrappedValue)
          }
        }
      }
      .background(.black)
    }
    let bitmap = drawn.bitmap
    XCTAssertEqual(bitmap.levels(20, 20)[0], 175, accuracy: 1)
    return [20, 2].map { bitmap.levels(45, $0)[0] > 100 }
  }

  func testAContainerJoinsGlassThatIsNearOrInOneUnion() async throws {
    XCTAssertEqual(try bridge(spacing: 10), [false, false])
    XCTAssertEqual(try bridge(spacing: 30), [true, false])
    XCTAssertEqual(try bridge(spacing: 30, tints: [nil, .red]), [false, false])
    XCTAssertEqual(try bridge(spacing: 0, unions: [1, 1]), [true, true])
    XCTAssertEqual(try bridge(spacing: 0, unions: [1, 2]), [false, false])
    XCTAssertEqual(try bridge(spacing: .nan), [false, false])
    XCTAssertEqual(try bridge(spacing: .infinity), [true, true])
  }

  func testAProminentButtonInABarHasTintedGlassOfItsOwn() async throws {
    let drawn = try Drawn(width: 300, height: 200) {
      NavigationStack {
        Color.white.toolbar {
          Button("A") {}
          Button("B") {}
          Button("C") {}.buttonStyle(.borderedProminent).tint(Color(red: 1, green: 0, blue: 0))
        }
      }
    }
    XCTAssertEqual(drawn.all("Capsule").map { $0["colour"] }, ["bar glass", "bar glass #FF0000"])
    XCTAssertEqual(drawn.diagnostics, [])
  }

  /// Black content between bars of 60 pt, read at the top, the middle, just beneath the lower bar, and the bottom.
  private func veils(_ change: (AnyView) -> any View) throws -> [Int] {
    let screen = ScrollView { block(20, 900) }.safeAreaBar(edge: .top, spacing: 0) { block(1, 60, .clear) }
      .safeAreaBar(edge: .bottom, spacing: 0) { block(1, 60, .clear) }
    let bitmap = try Drawn(width: 20, height: 300) { AnyView(change(AnyView(screen))).background(.white) }.bitmap
    return [5, 150, 242, 295].map { bitmap.levels(10, $0)[0] }
  }

  func testContentIsVeiledWhereItRunsBeneathABar() async throws {
    XCTAssertEqual(try veils { $0 }.map { $0 / 10 }, [25, 0, 10, 19])
    XCTAssertEqual(try veils { $0.defaultScrollAnchor(.bottom) }, [199, 0, 255, 255])
    XCTAssertEqual(try veils { $0.scrollEdgeEffectStyle(.hard, for: .bottom) }.map { $0 / 10 }, [25, 0, 23, 23])
    XCTAssertEqual(try veils { $0.scrollEdgeEffectHidden() }, [255, 0, 0, 0])
    XCTAssertEqual(try veils { $0.environment(\.systemLook, .iOS18) }, [255, 0, 0, 0])
  }
}
