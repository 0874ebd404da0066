import TestViews
import TintypeUI
import XCTest

private enum DS {
  struct Text: View { var body: some View { block(40, 10) } }
  struct Swatch: View { var body: some View { block(40, 10) } }
}

@MainActor
final class UpwardTests: XCTestCase {
  private func screen(@ViewBuilder _ view: () -> some View) throws -> Drawn {
    try Drawn(.canvas(CGSize(width: 300, height: 500), safeArea: EdgeInsets()), view: view)
  }

  func testAnUnselectedTabIsNotBuiltAndNoTabGivesAnOuterStackItsTitle() async throws {
    let journal = Journal()
    let drawn = try screen {
      NavigationStack {
        TabView(selection: .constant(1)) {
          Noted(name: "first", journal: journal).navigationTitle("Wrong").tabItem { Text("One") }.tag(0)
          Noted(name: "second", journal: journal).navigationTitle("Right").tabItem { Text("Two") }.tag(1)
          Tab("Three", systemImage: "star", value: 2) { Noted(name: "third", journal: journal) }
        }
      }
    }
    XCTAssertEqual(drawn.texts, ["second", "One", "Two", "Three"])
    XCTAssertEqual(journal.entries, ["body second", "appear second"])
  }

  func testATabMayLabelAndTagItselfInItsBody() async throws {
    struct Own: View {
      let number: Int
      var body: some View { Text("Page \(number)").tag(number).tabItem { Text("Tab \(number)") } }
    }
    let drawn = try screen {
      TabView(selection: .constant(2)) {
        Own(number: 1)
        Own(number: 2)
      }
    }
    XCTAssertEqual(drawn.texts, ["Page 2", "Tab 1", "Tab 2"])
  }

  func testATabKeepsItsStateWhileAnotherShows() async throws {
    let drawn = try screen {
      Stages(count: 3) { stage in
        TabView(selection: .constant(stage % 2)) {
          Remembering(name: "\(stage)").tabItem {}.tag(0)
          Text("Other").tabItem {}.tag(1)
        }
      }
    }
    XCTAssertEqual(drawn.texts, ["2=02"])
  }

  func testARejectedBranchHasNoTitleAndDoesNotAppear() async throws {
    let journal = Journal()
    let drawn = try screen {
      NavigationStack {
        ViewThatFits {
          Noted(name: "wide", journal: journal).frame(width: 900).navigationTitle("Wrong")
          Text("narrow").navigationTitle("Right")
        }
      }
    }
    XCTAssertEqual(drawn.texts, ["Right", "narrow"])
    XCTAssertEqual(journal.count(of: "appear wide"), 0)
  }

  func testATitleInsideAGeometryReaderFollowsState() async throws {
    let drawn = try screen {
      NavigationStack { Stages(count: 3) { stage in GeometryReader { _ in Color.red.navigationTitle("\(stage)") } } }
    }
    XCTAssertEqual(drawn.texts + drawn.diagnostics, ["2"])
  }

  func testAnEmptyScreenKeepsItsTitle() async throws {
    XCTAssertEqual(try screen { NavigationStack { EmptyView().navigationTitle("Title") } }.texts, ["Title"])
  }

  func testAPreferredSchemeEndsWithItsViewAndTheFirstSiblingWins() async throws {
    let splash = try Drawn {
      Stages(count: 2) { if $0 == 0 { Color.red.preferredColorScheme(.dark) } else { Text("Home") } }
    }
    XCTAssertEqual(splash.text("Home")?["colour"], "#000000")
    let siblings = try Drawn {
      Text("First").preferredColorScheme(.dark)
      Text("Second").preferredColorScheme(.light)
    }
    XCTAssertEqual(siblings.text("Second")?["colour"], "#FFFFFF")
  }

  func testTheNameOfARowsTypeMovesNoSeparator() async throws {
    func list(_ icon: some View) throws -> [UInt32] {
      let drawn = try screen {
        List(0..<2) { _ in
          HStack {
            icon
            Text("Row")
          }
        }
      }
      return Array(drawn.bitmap.pixels)
    }
    XCTAssertTrue(try list(DS.Text()) == list(DS.Swatch()))
  }

  func testAPlaceholderInABackgroundHidesNothingAndIsReported() async throws {
    let plain = try Drawn { Text("Title").padding() }
    let backed = try Drawn { Text("Title").padding().background(PlaceholderView("Styler", because: "needs UIKit.")) }
    XCTAssertTrue(Array(plain.bitmap.pixels) == Array(backed.bitmap.pixels))
    XCTAssertEqual(
      backed.diagnostics, ["Styler: is in a background, so its placeholder is left out.", "Styler: needs UIKit."])
  }
}
