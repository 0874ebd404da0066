import TestViews
import TintypeUI
import XCTest

/// Figures that iamcgn/swiftui-web recorded from Apple's SwiftUI, for what `ios-truth` has few cases of.
///
/// Layout and colour come from macOS 26, and lists, bars and controls from an iOS 26 simulator. Its text styles are
/// taller than iOS's usual ones, so no figure here depends on the height of a text.
@MainActor
final class MeasuredTests: XCTestCase {
  private func window(_ width: CGFloat, _ height: CGFloat, @ViewBuilder view: () -> some View) throws -> Drawn {
    try Drawn(.canvas(CGSize(width: width, height: height), safeArea: EdgeInsets()), scale: 2, view: view)
  }

  func testAPriorityKeepsBackOnlyMinimums() async throws {
    let row = try window(300, 100) {
      HStack(spacing: 0) {
        ForEach([0.0, 1], id: \.self) { Color.black.frame(minWidth: 20).layoutPriority($0) }
        block(60, 100)
      }
    }
    XCTAssertEqual(row.frames().map { $0[2] }, [20, 220, 60])
  }

  func testARowThatOverflowsIsCentredAndItsSpacerKeepsItsMinimum() async throws {
    let row = try window(300, 20) {
      HStack(spacing: 0) {
        block(250, 20)
        Spacer(minLength: 20)
        block(100, 20)
      }
    }
    XCTAssertEqual(row.frames().map { $0[0] }, [-35, 235])
    XCTAssertEqual(row.frames("Spacer"), [[215, 10, 20, 0]])
  }

  func testFlexibleFrames() async throws {
    let frames = [
      AnyView(block(40, 1).frame(minWidth: 100)), AnyView(block(40, 1).frame(maxWidth: 200)),
      AnyView(block(40, 1).frame(idealWidth: 150).fixedSize()), AnyView(block(250, 1).frame(maxWidth: 200)),
    ]
    XCTAssertEqual(try frames.map { view in try Drawn(width: 300) { view }.size[0] }, [100, 200, 150, 200])
  }

  func testGuidesWidenAStack() async throws {
    let rows: [(width: CGFloat, guide: CGFloat)] = [(100, 1), (50, 0), (30, 0.5)]
    let column = try window(300, 200) {
      VStack(alignment: .leading, spacing: 4) {
        ForEach(rows, id: \.width) { row in block(row.width, 20).alignmentGuide(.leading) { $0.width * row.guide } }
      }
    }
    XCTAssertEqual(column.frames().map { $0.prefix(2) }, [[75, 66], [175, 90], [160, 114]])
  }

  func testASpanningCellSharesItsSlackEquallyAmongColumns() async throws {
    let grid = try window(320, 240) {
      Grid(alignment: .leading) {
        GridRow { ForEach([9.0, 60, 28], id: \.self) { block($0, 16) } }
        Color.black.frame(height: 4)
      }
    }
    XCTAssertEqual(grid.frames().map { $0[0] }, [0, 86, 223, 0])
  }

  func testGradientsBlendPerceptually() async throws {
    let ramp = try window(100, 1) { LinearGradient(colors: [.red, .blue], startPoint: .leading, endPoint: .trailing) }
    for (got, measured) in zip(ramp.bitmap.levels(100, 0), [170, 121, 168]) {
      XCTAssertEqual(Double(got), Double(measured), accuracy: 3)
    }
  }

  func testAListStartsRightUnderALargeTitleButNotUnderAnInlineOne() async throws {
    let list = List { block(10, 24.5) }.navigationTitle("Title")
    XCTAssertEqual(try window(320, 480) { NavigationStack { list } }.frames("Section")[0][1], 116.5, accuracy: 0.5)
    let inline = try window(320, 480) { NavigationStack { list.navigationBarTitleDisplayMode(.inline) } }
    XCTAssertEqual(inline.frames("Section")[0].prefix(3), [16, 64 + 35, 288])
    XCTAssertEqual(inline.frames()[0][0], 32)
  }

  func testCompactSectionsAreTwelvePointsApart() async throws {
    let cards = try window(320, 400) {
      List { ForEach(0..<2) { _ in Section { block(10, 10) } } }.listSectionSpacing(.compact)
    }
    .frames("Section")
    XCTAssertEqual(cards[1][1] - cards[0][1] - cards[0][3], 12)
  }

  func testTheTabBarFloatsAboveTheBottomEdge() async throws {
    let screen = try window(375, 667) { TabView { ForEach(0..<3) { _ in Color.black.tabItem { Text("Tab") } } } }
    XCTAssertEqual(screen.frames()[0][3], 667 - 83)
    XCTAssertTrue(screen.frames("Capsule").contains([50.5, 667 - 21 - 62, 274, 62]), "\(screen.frames("Capsule"))")
    XCTAssertTrue(screen.frames("Capsule").contains { abs($0[2] - 93.5) <= 0.5 && abs($0[3] - 53.5) <= 0.5 })
  }

  func testTogglesAreSpacedAsControlsAndNotAsText() async throws {
    let rows = try window(320, 300) { VStack { ForEach(0..<2) { _ in Toggle("On", isOn: .constant(true)) } } }
      .frames("Toggle")
    XCTAssertEqual(rows[1][1] - rows[0][1] - rows[0][3], 8)
  }
}
