import TintypeTesting
import TintypeUI
import XCTest

final class ScrollingTests: XCTestCase {
  /// Rows of 50 pt, in a safe area from 59 to 818.
  private struct Rows: View {
    var pins: PinnedScrollableViews = []

    var body: some View {
      ScrollView {
        LazyVStack(spacing: 0, pinnedViews: pins) {
          Section {
            ForEach(0..<200) { Text("Row \($0)").frame(height: 50).accessibilityElement(children: .combine) }
          } header: {
            if !pins.isEmpty { Text("Head") }
          } footer: {
            if !pins.isEmpty { Text("Foot") }
          }
        }
      }
    }
  }

  func testScrollToPutsAnUnbuiltRowAtItsAnchor() throws {
    func top(_ anchor: UnitPoint?) throws -> Double? {
      try Played { ScrollViewReader { proxy in Rows().onAppear { proxy.scrollTo(150, anchor: anchor) } } }
        .element("Row 150")?.frame.y
    }
    XCTAssertEqual([try top(.top), try top(.center), try top(nil)], [59, 413.5, 768].map { ($0 * 3).rounded() / 3 })
  }

  func testAPositionScrollsAndFollowsASwipe() throws {
    func played(_ steps: SnapshotStep...) throws -> Played {
      try Played(steps) {
        Owning(Int?.some(40)) { id in
          Rows().scrollPosition(id: id).overlay { Text(verbatim: "At \(id.wrappedValue ?? -1)") }
        }
      }
    }
    XCTAssertEqual(try played().element("Row 40")?.frame.y, 59)
    XCTAssertTrue(try played(.swipe(.up, on: "Row 41")).labels.contains("At 56"))
    let end = try Played { Rows().scrollPosition(.constant(ScrollPosition(edge: .bottom))) }
    XCTAssertEqual(end.element("Row 199")?.frame.maxY, 818)
  }

  func testHeadersAndFootersPin() throws {
    let played = try Played([.scroll(to: "Row 100")]) { Rows(pins: [.sectionHeaders, .sectionFooters]) }
    XCTAssertEqual([played.element("Head")?.frame.y, played.element("Foot")?.frame.maxY], [59, 818])
    let list = try Played([.scroll(to: "60")]) {
      List { Section("Head") { ForEach(0..<99) { Text("\($0)") } } }.listStyle(.plain)
    }
    XCTAssertEqual(try XCTUnwrap(list.element("Head")).frame.y, 59 + 32, accuracy: 0.5)
  }

  func testALargeTitleCollapses() throws {
    func title(_ steps: SnapshotStep...) throws -> Double? {
      try Played(steps) { NavigationStack { Rows().navigationTitle("Title") } }
        .all("Text").first { $0.title == "Title" && $0.facts.text != nil }?.facts.text?.pointSize
    }
    XCTAssertEqual([try title(), try title(.scroll(to: "Row 90"))], [34, 17])
    XCTAssertEqual(try title(.scroll(to: "Row 90"), .scroll(to: "Row 0")), 34)
  }

  func testASwipeDownRefreshesOnlyFromTheStart() throws {
    func labels(_ steps: SnapshotStep...) throws -> [String] {
      try Played(steps) {
        Owning("Stale") { text in
          Text(text.wrappedValue)
          Rows().refreshable { text.wrappedValue = "Fresh" }
        }
      }.labels
    }
    XCTAssertEqual(try labels(.swipe(.down, on: "Row 1"))[0], "Fresh")
    XCTAssertEqual(try labels(.swipe(.down, on: "Row 60"))[0], "Stale")
  }

  func testGeometryIsReported() throws {
    let played = try Played([.scroll(to: "Row 20")]) {
      Owning(0.0) { offset in
        Rows().overlay { Text(verbatim: "At \(offset.wrappedValue)") }
          .onScrollGeometryChange(for: Double.self, of: { $0.contentOffset.y + $0.contentInsets.top }) {
            offset.wrappedValue = $1
          }
      }
    }
    XCTAssertTrue(played.labels.contains("At \(21 * 50.0 - 759)"))
  }

  func testDefaultFocusHoldsAndDrawsACaret() async throws {
    struct Code: View {
      let takesFocus: Bool
      @FocusState private var isFocused: Bool

      var body: some View {
        TextField("Code", text: .constant("")).focused($isFocused).defaultFocus($isFocused, takesFocus).frame(width: 99)
      }
    }
    try await MainActor.run {
      let pictures = try [true, false].map { try ImageRenderer(content: Code(takesFocus: $0)).pngData() }
      XCTAssertNotEqual(pictures[0], pictures[1])
    }
  }
}
