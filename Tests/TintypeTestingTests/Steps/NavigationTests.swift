import TintypeTesting
import TintypeUI
import XCTest

final class NavigationTests: XCTestCase {
  private struct Orders: View {
    @State var path: [Int] = []
    @State private var showsHelp = false
    @State private var appearances = 0

    var body: some View {
      NavigationStack(path: $path) {
        List {
          Text(verbatim: "Seen \(appearances)")
          NavigationLink("Seven", value: 7)
          NavigationLink("About") { NavigationLink("Nine", value: 9) }
          ZStack {
            Text("Hidden link")
            NavigationLink(value: 3) {}.opacity(0)
          }
        }
        .navigationTitle("Orders").toolbar { Button("Help") { showsHelp = true } }
        .navigationDestination(for: Int.self) { Text("Order \($0)") }
        .navigationDestination(isPresented: $showsHelp) { CloseButton() }
        .onAppear { appearances += 1 }
      }
    }
  }

  private struct Mail: View {
    @State private var box: String?

    var body: some View {
      NavigationSplitView {
        List(["Inbox", "Sent"], id: \.self, selection: $box) { NavigationLink($0, value: $0) }
          .navigationSplitViewColumnWidth(200)
      } detail: {
        NavigationStack { Text(verbatim: "In \(box ?? "none")") }
      }
    }
  }

  func testEveryKindOfLinkPushesAndGoesBack() throws {
    func labels(_ steps: SnapshotStep...) throws -> [String] { try Played(steps) { Orders() }.labels }
    XCTAssertEqual(try Played { Orders(path: [1, 2]) }.labels, ["Back", "Order 2"])
    XCTAssertEqual(try labels(.tap("Seven")), ["Back", "Order 7"])
    XCTAssertEqual(try labels(.tap("Hidden link")), ["Back", "Order 3"])
    XCTAssertEqual(try labels(.tap("About"), .tap("Nine")), ["Back", "Order 9"])
    XCTAssertEqual(try labels(.tap("About"), .tap("Nine"), .back), ["Back", "Nine"])
    XCTAssertEqual(try labels(.tap("Help"), .tap("Close"))[2], "Seen 2")
    XCTAssertEqual(try labels(.tap("Seven"), .tap("Back"))[2], "Seen 2")
  }

  func testAnActiveLinkPushesAndAMissingDestinationIsReported() throws {
    let active = try Played {
      NavigationView { NavigationLink("A", destination: Text("B"), isActive: .constant(true)) }
    }
    XCTAssertEqual(active.labels, ["Back", "B"])
    let lost = try Played { NavigationStack(path: .constant(["x"])) { Text("A") } }
    XCTAssertEqual(lost.diagnostics, ["navigationDestination: is missing for a value of type String in the path."])
  }

  func testASplitViewHasColumnsOnAnIPadAndCollapsesOnAPhone() throws {
    let pad = try Played([.tap("Sent")], on: .iPadMini, look: .iOS18) { Mail() }
    XCTAssertEqual(Set(pad.labels), ["Toggle Sidebar", "Inbox", "Sent", "In Sent"])
    XCTAssertEqual(pad.all("List")[0].frame.width, 200)
    XCTAssertEqual(
      try Played([.tap("Toggle Sidebar")], on: .iPadMini) { Mail() }.labels, ["Toggle Sidebar", "In none"])
    XCTAssertEqual(try Played([.tap("Sent")]) { Mail() }.labels, ["Back", "In Sent"])
    XCTAssertEqual(try Played([.tap("Sent"), .back]) { Mail() }.labels, ["Inbox", "Sent"])
  }

  func testTabsAreChosenAndOverflowIntoMoreOnlyOnAPhone() throws {
    struct Six: View {
      var body: some View { TabView { ForEach(1..<7) { n in Text("Screen \(n)").tabItem { Text("Tab \(n)") } } } }
    }
    XCTAssertEqual(
      try Played([.tap("Tab 2")]) { Six() }.labels, ["Screen 2", "Tab 1", "Tab 2", "Tab 3", "Tab 4", "More"])
    XCTAssertEqual(try Played([.tap("More"), .tap("Tab 6")]) { Six() }.labels.prefix(2), ["Back", "Screen 6"])
    let pad = try Played([.tap("Tab 6")], on: .iPadMini) { Six() }
    XCTAssertEqual(pad.labels.last, "Screen 6")
    XCTAssertLessThan(pad.all("TabBar")[0].frame.maxY, 100)
  }

  func testTabsInferTheirValuesAndSearchComesLast() throws {
    enum Place { case home, find, more }
    let played = try Played([.tap("Search")]) {
      Owning(Place.home) { place in
        TabView(selection: place) {
          Tab(value: .find, role: .search) { Text("Found") }
          Tab("Home", systemImage: "house", value: .home) { Text("At home") }.badge(2)
          TabSection("Others") { Tab("Other", systemImage: "star", value: .more) { Text("Elsewhere") } }
        }
      }
    }
    XCTAssertEqual(played.labels, ["Found", "Home", "Other", "Search"])
    XCTAssertEqual(played.element("Home")?.value, "2")
  }

  func testASwipeTurnsAPageInTheDirectionOfLayout() throws {
    for (direction, page) in [(LayoutDirection.leftToRight, "1"), (.rightToLeft, "0")] {
      let played = try Played([.swipe(.left, on: "0")], direction: direction) {
        TabView { ForEach(0..<2) { Text("\($0)") } }.tabViewStyle(.page)
      }
      XCTAssertEqual(played.labels, [page])
    }
  }

  func testSearchShowsSuggestionsAndScopesWhileActive() throws {
    func played(_ look: SystemLook, _ steps: SnapshotStep...) throws -> Played {
      try Played(steps, look: look) {
        Owning("") { text in
          NavigationStack { Text(verbatim: "For \(text.wrappedValue)").navigationTitle("Fruit") }
            .searchable(text: text)
            .searchSuggestions { if text.wrappedValue == "p" { Text("Pear").searchCompletion("pear") } }
            .searchScopes(.constant(0)) { Text("All").tag(0) }
        }
      }
    }
    XCTAssertEqual(try played(.iOS18).labels, ["Fruit", "Search", "For "])
    XCTAssertEqual(try played(.iOS26).labels, ["Fruit", "For ", "Search"])
    XCTAssertEqual(try played(.iOS18, .type("p", into: "Search")).labels, ["Search", "Cancel", "All", "Pear"])
    XCTAssertEqual(try played(.iOS26, .type("p", into: "Search"), .tap("Pear")).labels[0], "For pear")
    XCTAssertEqual(try played(.iOS18, .type("p", into: "Search"), .tap("Cancel")).labels, ["Fruit", "Search", "For "])
  }

  func testRowsAreSelectedSwipedAndDeleted() throws {
    func played(_ steps: SnapshotStep...) throws -> Played {
      try Played(steps) {
        Owning((rows: ["a", "b", "c"], chosen: Set<String>())) { state in
          Text(verbatim: "Chosen " + state.wrappedValue.chosen.sorted().joined())
          EditButton()
          List(selection: state.chosen) {
            ForEach(state.wrappedValue.rows, id: \.self) { Text($0) }
              .onDelete { state.wrappedValue.rows.remove(atOffsets: $0) }
            Text("d").swipeActions(edge: .leading) { Button("Pin") { state.wrappedValue.rows = [] } }
          }
        }
      }
    }
    XCTAssertEqual(
      try played(.tap("Edit"), .tap("a"), .tap("c"), .tap("b"), .tap("c")).labels.prefix(2), ["Chosen ab", "Done"])
    XCTAssertEqual(try played(.swipe(.left, on: "b"), .tap("Delete")).labels.suffix(3), ["a", "c", "d"])
    XCTAssertEqual(try played(.swipe(.right, on: "d"), .tap("Pin")).labels.suffix(2), ["Edit", "d"])
  }

  func testBarsAndSidebarsDrawWhatTheyAreAskedFor() throws {
    let bar = try Played {
      NavigationStack {
        Color.red.navigationTitle("Title").toolbarTitleDisplayMode(.inlineLarge).toolbar {
          ToolbarItem(placement: .secondaryAction) { Button("Hidden") {} }
          ToolbarItem { Button("Inbox") {}.badge(5) }
        }
      }
    }
    XCTAssertEqual(Set(bar.labels), ["Title", "Inbox", "5", "More"])
    XCTAssertEqual(bar.all("Color").first?.frame.y, 59 + 54)
    let collapsed = try Played([.tap("Head")]) {
      Owning(true) { isExpanded in List { Section("Head", isExpanded: isExpanded) { Text("Row") } }.listStyle(.sidebar)
      }
    }
    XCTAssertEqual(collapsed.labels, ["Head"])
  }
}
