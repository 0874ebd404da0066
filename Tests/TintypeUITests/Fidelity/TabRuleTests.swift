import TestViews
import TintypeUI
import XCTest

/// What a tab view does to the screens in it, as whole screens from the simulator show.
@MainActor
final class TabRuleTests: XCTestCase {
  private func tabs(@ViewBuilder _ content: () -> some View) -> some View {
    TabView { content().tabItem { Text("Tab") } }
  }

  private func pad(_ size: DynamicTypeSize = .large, @ViewBuilder _ content: () -> some View) throws -> Drawn {
    try screen(.iOS26, size, width: 1_024, top: 32) {
      tabs(content).environment(\.horizontalSizeClass, .regular).environment(\.verticalSizeClass, .regular)
    }
  }

  func testTheBarOfIOS18TakesABackgroundAndThatOfIOS26ReportsIt() async throws {
    let view = tabs {
      Color.white.toolbarBackground(.visible, for: .tabBar).toolbarBackground(Color.black, for: .tabBar)
    }
    let classic = try screen(.iOS18) { view }
    XCTAssertEqual(classic.levels(x: 5, y: 690), [0, 0, 0, 255])
    XCTAssertEqual(classic.diagnostics, [])
    XCTAssertEqual(try screen(.iOS26) { view }.diagnostics.count, 1)
  }

  func testSearchStaysAtTheTopThoughTheTabBarIsHidden() async throws {
    let drawn = try screen {
      tabs { NavigationStack { Color.white.searchable(text: .constant("")) }.toolbar(.hidden, for: .tabBar) }
    }
    XCTAssertLessThan(try frame("Search", in: drawn).minY, 200)
  }

  func testAnIPadsTabsStandForTheInlineTitleOfAFirstScreen() async throws {
    let titles = try [[], [1]].map { (path: [Int]) in
      try pad {
        NavigationStack(path: .constant(path)) {
          Color.white.navigationTitle("First").toolbarTitleDisplayMode(.inline)
            .navigationDestination(for: Int.self) { _ in Color.white.navigationTitle("Second") }
        }
      }
      .texts
    }
    XCTAssertEqual(titles, [["Tab"], ["Second", "Tab"]])
  }

  func testAnIPadsTabsKeepTheirRoomWhereTheNavigationBarIsHidden() async throws {
    let drawn = try pad { NavigationStack { Ellipse().navigationBarHidden(true) } }
    XCTAssertEqual(drawn.frames("Ellipse")[0][1], 32 + 64)
  }

  func testAnIPadsTabsGrowAsFarAsABarsItemsDo() async throws {
    let sizes = try [DynamicTypeSize.small, .accessibility5].map { size in
      try pad(size) { Color.white }.text("Tab")?.facts.text?.pointSize
    }
    XCTAssertEqual(sizes, [17, 21])
  }
}
