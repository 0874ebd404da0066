import TestViews
import TintypeUI
import XCTest

/// How containers size and space what is in them, as whole screens from the simulator show.
@MainActor
final class PlacingRuleTests: XCTestCase {
  func testContentIsSizedFromTheRoomThatItsScrollViewIsOffered() async throws {
    let widths = try [1, 0.5].map { share in
      try Drawn(width: 300, height: 400) {
        ScrollView { Color.red.frame(height: 10).containerRelativeFrame(.horizontal) { width, _ in width * share } }
      }
      .frames()[0][2]
    }
    XCTAssertEqual(widths, [300, 150])
  }

  func testContentThatIsTooWideForItsStackIsLaidOutAgainAtThatWidth() async throws {
    let drawn = try screen {
      NavigationStack {
        VStack {
          block(450, 10)
          Text("Wide").frame(maxWidth: .infinity, alignment: .leading)
        }
      }
    }
    XCTAssertEqual(try frame("Wide", in: drawn).minX, -30)
  }

  func testAStackServesAGridOfFixedRowsFirst() async throws {
    let drawn = try Drawn(width: 100, height: 300) {
      VStack(spacing: 0) {
        Color.blue.frame(minHeight: 10, maxHeight: 20)
        LazyHGrid(rows: [GridItem(.fixed(20))]) { block(20, 20) }
        Color.red
      }
    }
    XCTAssertEqual(drawn.frames("LazyHGrid")[0][3], 100)
  }

  /// At this size a caption's leading leaves 0.81 pt, and the body's 0.27.
  func testTheLargestTextInARowDecidesTheGapAboveIt() async throws {
    let drawn = try screen(.iOS26, .accessibility3) {
      VStack {
        Text("Above")
        HStack(alignment: .top) {
          Text("a").font(.caption)
          Text("b")
        }
      }
    }
    XCTAssertEqual(try frame("b", in: drawn).minY - frame("Above", in: drawn).maxY, 0.33, accuracy: 0.02)
  }

  func testAnUnavailableViewWithOnlyALabelKeepsNoRoomForMore() async throws {
    let drawn = try screen { ContentUnavailableView("None", systemImage: "star") }
    let above = drawn.frames("Image")[0][1]
    XCTAssertEqual(try 700 - frame("None", in: drawn).maxY - above, 3.33, accuracy: 0.4)
  }

  func testAnUnavailableViewInARowHasTheSameMarginsInBothLooks() async throws {
    let view = ContentUnavailableView("None", systemImage: "star").fixedSize().background { Ellipse() }
    for look in [SystemLook.iOS18, .iOS26] {
      let drawn = try screen(look) { List { view } }
      XCTAssertEqual(drawn.frames("Image")[0][1] - drawn.frames("Ellipse")[0][1], 16, accuracy: 0.4)
    }
  }

  func testAButtonWidensWithAccessibilitySizes() async throws {
    let insets = try [DynamicTypeSize.xxxLarge, .accessibility3, .accessibility5].map { size in
      try frame("Go", in: screen(.iOS18, size) { Button("Go") {}.buttonStyle(.bordered) }).minX
    }
    for (inset, expected) in zip(insets, [12, 18.4, 22]) { XCTAssertEqual(inset, expected, accuracy: 0.4) }
  }

  func testAnAlertOfIOS18HasItsBaselinesWhereAScreenshotHasThem() async throws {
    let drawn = try screen(.iOS18, .xLarge) {
      Color.white.alert("Title", isPresented: .constant(true), actions: {}, message: { Text("One\nTwo") })
    }
    let top = drawn.frames("alert")[0][1]
    XCTAssertEqual(try frame("Title", in: drawn).minY + 18.1 - top, 39.3, accuracy: 0.5)
    XCTAssertEqual(try frame("OK", in: drawn).midY - 22 - top, 39.3 + 22.7 + 18 + 27, accuracy: 1.3)
  }

  func testAnActionSheetEndsAtTheSafeAreaAndDoesNotShrink() async throws {
    let drawn = try screen(.iOS18, .small) {
      Color.white
        .confirmationDialog("Title", isPresented: .constant(true), titleVisibility: .visible) { Button("Go") {} }
        .safeAreaPadding(.bottom, 34)
    }
    XCTAssertEqual(try frame("Cancel", in: drawn).midY, 700 - 34 - 28.5, accuracy: 0.4)
    XCTAssertEqual(drawn.text("Go")?.facts.text?.pointSize, 20)
  }

  func testAFrameAroundASymbolAndTextIsSpacedAsAPlainView() async throws {
    let rows = [AnyView(Label("A", systemImage: "star")), AnyView(Color.red)]
    let places = try rows.map { row in
      try frame(
        "B",
        in: screen {
          VStack {
            row.frame(height: 44)
            Text("B")
          }
        }
      ).minY
    }
    XCTAssertEqual(places[0], places[1])
  }

  func testAContentMarginTakesThePlaceOfTheRoomAboveAPlainHeader() async throws {
    let list = List { Section("Plan") { Text("Row") } }.listStyle(.plain)
    let usual = try frame("Plan", in: screen { list }).minY
    XCTAssertEqual(try frame("Plan", in: screen { list.contentMargins(.top, 8) }).minY, usual - 22 + 8, accuracy: 0.02)
  }
}
