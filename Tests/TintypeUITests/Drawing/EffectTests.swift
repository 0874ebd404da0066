import TestBasics
import TestViews
import TintypeUI
import XCTest

private let red = Color(red: 1, green: 0, blue: 0)
private let blue = Color(red: 0, green: 0, blue: 1)

@MainActor
final class EffectTests: XCTestCase {
  private func assertLevels(_ got: [Int], _ expected: [Int], within slack: Int = 1, line: UInt = #line) {
    XCTAssertTrue(zip(got, expected).allSatisfy { abs($0 - $1) <= slack }, "\(got) is not \(expected)", line: line)
  }

  func testARelativeShapeIsConcentricWithItsContainer() async throws {
    let container = RoundedRectangle(cornerRadius: 30)
    let relative = try Drawn(width: 90, height: 70) {
      ContainerRelativeShape().strokeBorder(lineWidth: 4).padding(10).containerShape(container)
    }
    let plain = try Drawn(width: 90, height: 70) {
      RoundedRectangle(cornerRadius: 20).strokeBorder(lineWidth: 4).padding(10)
    }
    XCTAssert(relative.bitmap == plain.bitmap)
  }

  func testABackgroundThatFillsItsContainerTakesItsShape() async throws {
    let plate = Color.clear.frame(width: 40, height: 40).background(.red)
    let whole = try Drawn { plate.containerShape(.circle) }
    XCTAssert(try whole.bitmap == Drawn { Circle().fill(.red).frame(width: 40, height: 40) }.bitmap)
    let part = try Drawn { plate.padding(20).containerShape(.circle) }
    XCTAssert(try part.bitmap == Drawn { plate.padding(20) }.bitmap)
  }

  func testOpacityFadesEachLeafUnlessTheyAreGrouped() async throws {
    let pair = ZStack {
      block(2, 2, red)
      block(2, 2, blue)
    }
    assertLevels(try Drawn { pair.opacity(0.5).background(.white) }.bitmap.levels(0, 0), [127, 63, 191, 255])
    assertLevels(
      try Drawn { pair.compositingGroup().opacity(0.5).background(.white) }.bitmap.levels(0, 0), [127, 127, 255, 255])
  }

  func testEachLeafCastsItsOwnShadowUnlessTheyAreGrouped() async throws {
    let pair = ZStack {
      block(40, 40, .white)
      block(10, 10, .white)
    }
    XCTAssertEqual(try Drawn { pair.shadow(color: .black, radius: 0, y: 10) }.bitmap.levels(20, 30)[0], 0)
    XCTAssertEqual(
      try Drawn { pair.compositingGroup().shadow(color: .black, radius: 0, y: 10) }.bitmap.levels(20, 30)[0], 255)
  }

  func testGradientsRunBetweenTheirPoints() async throws {
    let ramp = Gradient(colors: [.black, .white]).colorSpace(.device)
    let linear = try Drawn(width: 100, height: 2) {
      Rectangle().fill(.linearGradient(ramp, startPoint: .leading, endPoint: .trailing))
    }
    assertLevels(linear.bitmap.levels(24, 0), [62])
    let radial = try Drawn(width: 101, height: 101) {
      Rectangle().fill(.radialGradient(ramp, endRadius: 50))
    }
    assertLevels(radial.bitmap.levels(50, 90), [204])
    let angular = try Drawn(width: 101, height: 101) { Rectangle().fill(.conicGradient(ramp)) }
    assertLevels(angular.bitmap.levels(50, 90), [64])
  }

  func testHierarchicalStylesStepDownFromTheForeground() async throws {
    let drawn = try Drawn {
      Text("Label").foregroundStyle(.secondary)
      Group { Text("Custom").foregroundStyle(.secondary) }.foregroundStyle(red)
      Text("Pair").foregroundStyle(.secondary).foregroundStyle(red, blue)
      Text("Tint").foregroundStyle(.tint).tint(TintShapeStyle()).tint(blue)
    }
    XCTAssertEqual(drawn.all("Text").map { $0["colour"] }, ["#3C3C4399", "#FF000080", "#0000FF", "#0000FF"])
  }

  func testSystemColoursMatchTheReferenceTables() async throws {
    let tables = try SharedData.object("ios/colors.json")
    let colors: [String: Color] = ["red": .red, "mint": .mint, "blue": .blue, "indigo": .indigo, "brown": .brown]
    for (table, look) in [("ios18", SystemLook.iOS18), ("ios26", .iOS26)] {
      let tints = try XCTUnwrap((tables[table] as? [String: Any])?["tints"] as? [String: [String: Any]])
      for (name, color) in colors {
        for form in ["light", "dark", "lightIncreasedContrast", "darkIncreasedContrast"] {
          var environment = EnvironmentValues()
          (environment.systemLook, environment.colorScheme) = (look, form.hasPrefix("dark") ? .dark : .light)
          environment.colorSchemeContrast = form.hasSuffix("Contrast") ? .increased : .standard
          let got = color.resolve(in: environment)
          XCTAssertEqual(
            [got.red, got.green, got.blue].map { Int(($0 * 255).rounded()) } + [1], tints[name]?[form] as? [Int])
        }
      }
    }
  }

  func testColourSpacesAndDynamicProviders() async throws {
    assertLevels(try Drawn { Color(.sRGBLinear, white: 0.5) }.bitmap.levels(0, 0), [188, 188, 188])
    assertLevels(try Drawn { Color(.displayP3, red: 0.5, green: 0.3, blue: 0.2) }.bitmap.levels(0, 0), [136, 73, 45])
    assertLevels(try Drawn { Color(hue: 0.5, saturation: 1, brightness: 0.5) }.bitmap.levels(0, 0), [0, 128, 128])
    let dynamic = Color(UIColor { $0.userInterfaceStyle == .dark ? .green : .red })
    assertLevels(try Drawn { dynamic.colorScheme(.dark) }.bitmap.levels(0, 0), [0, 255, 0])
  }

  func testAStrokedBorderStaysInsideAndATrimStartsAtThreeOClock() async throws {
    let border = try Drawn { Rectangle().strokeBorder(.black, lineWidth: 2).frame(width: 10, height: 10).padding(2) }
      .bitmap
    XCTAssertEqual((0..<6).map { border.levels($0, 7)[3] }, [0, 0, 255, 255, 0, 0])
    let arc = try Drawn { Circle().trim(to: 0.25).stroke(.black, lineWidth: 6).frame(width: 100, height: 100) }.bitmap
    XCTAssertEqual([arc.levels(85, 85)[3], arc.levels(14, 85)[3], arc.levels(85, 14)[3]], [255, 0, 0])
  }

  func testClipsMasksAndTransforms() async throws {
    XCTAssertEqual(try Drawn { block(20, 20).clipShape(.circle) }.bitmap.levels(1, 1)[3], 0)
    let masked = try Drawn { block(20, 20).mask(alignment: .leading) { block(5, 20).opacity(0.5) } }.bitmap
    assertLevels([masked.levels(2, 2)[3], masked.levels(8, 2)[3]], [128, 0])
    XCTAssertEqual(try Drawn { block(20, 10).rotationEffect(.degrees(90)) }.frames(), [[5, -5, 10, 20]])
    XCTAssertEqual(try Drawn { block(20, 10).scaleEffect(0.5, anchor: .topLeading) }.frames(), [[0, 0, 10, 5]])
    XCTAssertEqual(try Drawn { block(20, 10).hidden() }.bitmap.levels(5, 5)[3], 0)
  }

  func testColourEffects() async throws {
    assertLevels(try Drawn { red.grayscale(1) }.bitmap.levels(0, 0), [54, 54, 54])
    assertLevels(try Drawn { red.colorInvert() }.bitmap.levels(0, 0), [0, 255, 255])
    assertLevels(try Drawn { Color.white.colorMultiply(blue) }.bitmap.levels(0, 0), [0, 0, 255])
    assertLevels(try Drawn { red.overlay(Color(white: 0.5).blendMode(.multiply)) }.bitmap.levels(0, 0), [128, 0, 0])
  }

  func testAMaterialBlursWhatIsBehindItAndSaysThatItIsAnEstimate() async throws {
    let drawn = try Drawn {
      HStack(spacing: 0) {
        block(100, 20, .black)
        block(100, 20, .white)
      }
      .overlay(.ultraThinMaterial)
    }
    let row = [10, 90, 99, 100, 110, 190].map { [bitmap = drawn.bitmap] in bitmap.levels($0, 10)[0] }
    XCTAssertEqual(row, row.sorted())
    XCTAssertLessThan(row[3] - row[2], 6)
    XCTAssertGreaterThan(row[5] - row[0], 100)
    XCTAssertTrue(drawn.diagnostics[0].hasPrefix("Material"))
  }

  func testABitmapResizesTilesAndActsAsATemplate() async throws {
    let data = try ImageRenderer(content: block(2, 4, red).padding(.trailing, 2)).pngData()
    let image = try Image(pngData: data)
    XCTAssertEqual(try Drawn(width: 40, height: 40) { image }.size, [4, 4])
    XCTAssertEqual(try Drawn(width: 40) { image.resizable().scaledToFit() }.bitmap.levels(5, 20), [255, 0, 0, 255])
    XCTAssertEqual(
      try Drawn { image.renderingMode(.template).foregroundStyle(blue) }.bitmap.levels(0, 0), [0, 0, 255, 255])
    let tiled = try Drawn(width: 8, height: 4) { image.resizable(resizingMode: .tile) }.bitmap
    XCTAssertEqual((0..<8).map { tiled.levels($0, 1)[3] }, [255, 255, 0, 0, 255, 255, 0, 0])
  }

  func testWhatIsNotDrawnIsReportedAndStillDependsOnItsInput() async throws {
    for make in [
      { (name: String) in AnyView(Image(name)) }, { AnyView(Image(systemName: $0)) }, { AnyView(Color($0)) },
    ] {
      let (first, second) = (try Drawn { make("no.such.one") }, try Drawn { make("no.such.two") })
      XCTAssertNotEqual(first.bitmap, second.bitmap)
      XCTAssertTrue(first.diagnostics[0].contains("no.such.one"))
    }
  }

  func testWildNumbersGiveAPictureOrAnError() async {
    var random = SeededRandom(seed: 11)
    let wild: [CGFloat] = [.nan, .infinity, -.infinity, 1e300, -1e300, 1e9, -5, 0, 1e-300, 3]
    let changes: [@MainActor (AnyView, CGFloat) -> any View] = [
      { $0.padding($1) }, { $0.frame(width: $1) }, { $0.frame(minHeight: $1, maxHeight: $1) }, { $0.offset(x: $1) },
      { $0.position(y: $1) }, { $0.aspectRatio($1, contentMode: .fill) }, { $0.scaleEffect($1) }, { $0.opacity($1) },
      { $0.rotationEffect(.degrees($1)) }, { $0.shadow(radius: $1, x: $1) }, { $0.cornerRadius($1) },
      { $0.border(.red, width: $1) }, { $0.font(.system(size: $1)) }, { $0.lineSpacing($1).kerning($1) },
      { $0.minimumScaleFactor($1) }, { $0.layoutPriority($1).zIndex($1) }, { $0.safeAreaPadding($1) },
      { view, value in HStack(spacing: value) { ForEach(0..<2) { _ in view } } },
      { view, value in Grid(horizontalSpacing: value) { GridRow { ForEach(0..<2) { _ in view } } } },
      { view, value in LazyVGrid(columns: [GridItem(.adaptive(minimum: value), spacing: value)]) { view } },
      { view, value in List { view.listRowInsets(EdgeInsets(top: value, leading: value, bottom: 0, trailing: 0)) } },
      { view, value in
        view.overlay(Circle().trim(to: value).stroke(style: StrokeStyle(lineWidth: value, dash: [value])))
      },
      { view, value in view.overlay(ProgressView(value: value)).overlay(Slider(value: .constant(value))) },
    ]
    var drawnCount = 0
    for _ in 0..<400 {
      let view = (0..<3).reduce(AnyView(Label("Hi there", systemImage: "star"))) { view, _ in
        AnyView(changes.randomElement(using: &random)!(view, wild.randomElement(using: &random)!))
      }
      let drawn = try? Drawn(.canvas(CGSize(width: 40, height: 30), safeArea: EdgeInsets())) { view }
      if drawn?.bitmap.width == 40 { drawnCount += 1 }
    }
    XCTAssertEqual(drawnCount, 400)
  }
}
