import TintypeUI
import XCTest

@testable import TintypeTesting

/// Steps and presentations, where they meet layouts, objects and the less common spellings.
final class StepSurroundingsTests: XCTestCase {
  @Observable final class Basket {
    var isPaying = false
  }

  private struct Pay: View {
    @Environment(Basket.self) private var basket
    let reads: Bool

    var body: some View { Button("Pay") { if reads { basket.isPaying = true } } }
  }

  func testAMissingObjectFailsAStepOnlyIfItIsRead() {
    XCTAssertEqual(
      failure(of: [.tap("Next"), .tap("Pay")]) { NavigationStack { NavigationLink("Next") { Pay(reads: false) } } }, "")
    XCTAssertTrue(failure(of: [.tap("Pay")]) { Pay(reads: true) }.contains("needs an object of type Basket"))
  }

  func testAnObservableObjectPresentsAnAlertForAnError() throws {
    struct Declined: LocalizedError {
      var errorDescription: String? { "Declined" }
    }
    struct Till: View {
      @State private var basket = Basket()

      var body: some View {
        Pay(reads: true).environment(basket).alert(isPresented: $basket.isPaying, error: Declined()) {
          Button("Retry") {}
        }
      }
    }
    XCTAssertEqual(try Played([.tap("Pay")]) { Till() }.labels, ["Declined", "Retry"])
    XCTAssertEqual(try Played([.tap("Pay"), .tap("Retry")]) { Till() }.labels, ["Pay"])
  }

  func testAComponentGrowsToPresentAndFullContentUnrollsAPushedScreen() throws {
    let conditions = Conditions(device: .iPhone8)
    let menu = try conditions.render({ Menu("More") { Button("A") {} } }, layout: .component, steps: [.tap("More")])
    XCTAssertEqual(menu.displayList.pixelHeight, 667 * 2, accuracy: 1)
    let long = try conditions.render(
      { NavigationStack { NavigationLink("Next") { ScrollView { Color.red.frame(height: 2_000) } } } },
      layout: .fullContent, steps: [.tap("Next")])
    XCTAssertEqual(long.displayList.pixelHeight, (2_000 + 64) * 2)
  }

  func testTheScreenBehindASheetCanStayInReach() throws {
    let played = try Played([.tap("Count 0")]) {
      Owning(0) { count in
        Button("Count \(count.wrappedValue)") { count.wrappedValue += 1 }
        Spacer()
        Text("Beneath")
      }
      .sheet(isPresented: .constant(true)) {
        Text("Low").presentationDetents([.height(100)]).presentationBackgroundInteraction(.enabled)
      }
    }
    XCTAssertEqual(played.labels, ["Count 1", "Low"])
  }

  func testThreeColumnsFollowViewLinksAndThePreferredColumn() throws {
    struct Three: View {
      var column: NavigationSplitViewColumn = .sidebar

      var body: some View {
        NavigationSplitView(columnVisibility: .constant(.all), preferredCompactColumn: .constant(column)) {
          List { NavigationLink("Fruit") { List { NavigationLink("Pear") { Text("Green") } } } }
            .toolbar(removing: .sidebarToggle)
        } content: {
          Text("No kind")
        } detail: {
          ContentUnavailableView.search
        }
      }
    }
    let steps: [SnapshotStep] = [.tap("Fruit"), .tap("Pear")]
    XCTAssertEqual(Set(try Played(steps, on: .iPadPro12_9) { Three() }.labels), ["Fruit", "Pear", "Green"])
    XCTAssertEqual(try Played(steps) { Three() }.labels, ["Back", "Green"])
    XCTAssertEqual(try Played { Three(column: .detail) }.labels.prefix(2), ["Back", "No Results"])
  }

  func testTabsOfYourOwnKeepTheirStateAndTheirIdentifiers() throws {
    struct Pair: TabContent {
      @TabContentBuilder<Int> var body: some TabContent<Int> {
        Tab("One", systemImage: "star", value: 1) { Owning(false) { Toggle("Kept", isOn: $0) } }
        Tab(value: 2, content: { Text("Second") }, label: { Text("Two").accessibilityIdentifier("two") })
      }
    }
    let played = try Played([.tap("Kept"), .tap("two"), .tap("One")]) {
      Owning(1) { TabView(selection: $0) { Pair() }.tabViewStyle(.sidebarAdaptable).tabBarMinimizeBehavior(.never) }
    }
    XCTAssertEqual(played.element("Kept")?.value, "On")
  }

  func testAPushedPickerAndADisclosureGroupKeepTheirOwnState() throws {
    let played = try Played([.tap("More"), .tap("Size"), .tap("L")]) {
      Owning("S") { size in
        NavigationStack {
          Form {
            DisclosureGroup("More") {
              Picker("Size", selection: size) { ForEach(["S", "L"], id: \.self) { Text($0) } }
                .pickerStyle(.navigationLink)
            }
          }
        }
      }
    }
    XCTAssertEqual(played.element("Size")?.value, "L")
  }

  func testDismissSearchEmptiesTheField() throws {
    struct Results: View {
      @Environment(\.isSearching) private var isSearching
      @Environment(\.dismissSearch) private var dismissSearch

      var body: some View { Button(isSearching ? "Stop" : "Idle") { dismissSearch() } }
    }
    let played = try Played([.type("a", into: "Search"), .tap("Stop")]) {
      Owning("") { text in NavigationStack { Results().searchable(text: text) } }
    }
    XCTAssertEqual(played.labels, ["Idle", "Search"])
    XCTAssertNil(played.element("Search")?.value)
  }
}
