import TintypeTesting
import TintypeUI
import XCTest

final class PresentationTests: XCTestCase {
  private struct Choice: Identifiable {
    let id: Int
  }

  func testAChangeInsideAPresentationChangesARenderersPicture() async throws {
    try await MainActor.run {
      @MainActor func pictures(_ text: String) throws -> [Data] {
        let views = [
          AnyView(Color.yellow.sheet(isPresented: .constant(true)) { Text(text) }),
          AnyView(Color.yellow.fullScreenCover(isPresented: .constant(true)) { Text(text) }),
          AnyView(Color.yellow.popover(isPresented: .constant(true)) { Text(text) }),
          AnyView(Color.yellow.inspector(isPresented: .constant(true)) { Text(text) }),
          AnyView(Color.yellow.alert(text, isPresented: .constant(true)) {}),
          AnyView(Color.yellow.confirmationDialog("", isPresented: .constant(true)) { Button(text) {} }),
        ]
        return try views.map { try ImageRenderer(content: $0.frame(width: 160, height: 240)).pngData() }
      }
      for (one, other) in zip(try pictures("Pay 5"), try pictures("Pay 500")) { XCTAssertNotEqual(one, other) }
    }
  }

  func testAPresentationWithNoRoomSaysSo() async throws {
    try await MainActor.run {
      let dot = Color.red.frame(width: 4, height: 4)
      let views = [
        AnyView(
          dot.sheet(isPresented: .constant(true)) { Text("A").presentationDetents([.height(.nan), .fraction(-1)]) }),
        AnyView(dot.popover(isPresented: .constant(true)) { Text("A").presentationCompactAdaptation(.none) }),
        AnyView(dot.alert("A", isPresented: .constant(true)) {}),
        AnyView(dot.confirmationDialog("A", isPresented: .constant(true)) { Button("B") {} }),
      ]
      for view in views {
        for look in SystemLook.allCases {
          let renderer = ImageRenderer(content: view.environment(\.systemLook, look))
          _ = try renderer.pngData()
          XCTAssertTrue(renderer.diagnostics.contains { $0.contains("has only 4 x 4 pt") })
        }
      }
    }
  }

  func testASheetRestsAtItsDetent() throws {
    func box(_ detents: Set<PresentationDetent>, _ look: SystemLook, _ steps: [SnapshotStep] = []) throws -> [Double] {
      try Played(steps, look: look) {
        Color.red.sheet(isPresented: .constant(true)) {
          GeometryReader { _ in Text("In").presentationDetents(detents) }
        }
      }.all("sheet")[0].box
    }
    XCTAssertEqual(try box([], .iOS18), [0, 69, 393, 783])
    XCTAssertEqual(try box([], .iOS26), [0, 59, 393, 793])
    XCTAssertEqual(try box([.height(200), .large], .iOS18), [0, 618, 393, 234])
    XCTAssertEqual(try box([.height(200), .large], .iOS26), [0, 618, 393, 234])
    XCTAssertEqual(try box([.height(200), .large], .iOS26, [.swipe(.up, on: "In")]), [0, 59, 393, 793])
  }

  func testAPopoverIsASheetOnAPhoneUnlessItSaysOtherwise() throws {
    func size(on device: Device, _ adaptation: PresentationAdaptation) throws -> [Double] {
      let played = try Played(on: device) {
        Text("Source").popover(isPresented: .constant(true)) {
          Color.red.frame(width: 200, height: 100).presentationCompactAdaptation(adaptation)
        }
      }
      return Array(played.all("popover")[0].box[2...])
    }
    XCTAssertEqual(try size(on: .iPhone16, .automatic), [393, 793])
    XCTAssertEqual(try size(on: .iPhone16, .popover), [200, 100])
    XCTAssertEqual(try size(on: .iPadMini, .automatic), [200, 100])
  }

  func testPresentationsStackInheritTheEnvironmentAndAreDismissed() throws {
    struct Inner: View {
      @Environment(\.lineSpacing) private var spacing
      @State private var asks = false

      var body: some View {
        Button("Ask \(Int(spacing))") { asks = true }.alert("Sure?", isPresented: $asks) {}
        CloseButton()
      }
    }
    func labels(_ steps: [SnapshotStep]) throws -> [String] {
      let played = try Played(steps) {
        Owning((choice: Choice?.some(Choice(id: 1)), count: 0)) { state in
          Text(verbatim: "Dismissed \(state.wrappedValue.count)")
            .sheet(item: state.choice, onDismiss: { state.wrappedValue.count += 1 }) { _ in Inner() }
        }
        .lineSpacing(7)
      }
      return played.labels
    }
    XCTAssertEqual(try labels([]), ["Ask 7", "Close"])
    XCTAssertEqual(try labels([.tap("Ask 7")]), ["Sure?", "OK"])
    XCTAssertEqual(try labels([.tap("Ask 7"), .tap("OK"), .tap("Close")]), ["Dismissed 1"])
    XCTAssertEqual(try labels([.dismiss]), ["Dismissed 1"])
  }

  func testWhatCannotBePresentedOrDismissedSaysSo() throws {
    let two = try Played {
      Text("A").sheet(isPresented: .constant(true)) { Text("B") }.alert("C", isPresented: .constant(true)) {}
    }
    XCTAssertEqual(two.diagnostics.count, 1)
    let stuck = failure(of: [.dismiss]) {
      Text("A").sheet(isPresented: .constant(true)) { Text("B").interactiveDismissDisabled() }
    }
    XCTAssertTrue(stuck.contains("the sheet cannot be swiped or tapped away"), stuck)
    struct Endless: View {
      var body: some View { Text("A").sheet(isPresented: .constant(true)) { Endless() } }
    }
    XCTAssertTrue(failure(of: []) { Endless() }.contains("nested"))
  }

  func testAnAlertOrdersItsButtonsByRoleAndTakesTyping() throws {
    func played(_ steps: [SnapshotStep] = [], textSize: DynamicTypeSize = .large) throws -> Played {
      try Played(steps, textSize: textSize) {
        Owning((asks: true, name: "")) { state in
          Text(verbatim: "Name: \(state.wrappedValue.name)").alert("Rename", isPresented: state.asks) {
            TextField("Name", text: state.name)
            Button("Replace", role: .destructive) {}
          } message: {
            Text("Why")
          }
        }
      }
    }
    XCTAssertEqual(try played().labels, ["Rename", "Why", "Name", "Cancel", "Replace"])
    XCTAssertEqual(try played(textSize: .accessibility5).labels.suffix(2), ["Replace", "Cancel"])
    XCTAssertEqual(try played([.type("Al", into: "Name"), .tap("Replace")]).labels, ["Name: Al"])
  }

  func testMenusPickersAndContextMenusOpenAndChoose() throws {
    func played(_ steps: SnapshotStep...) throws -> Played {
      try Played(steps) {
        Owning("a") { letter in
          Text(verbatim: "Is \(letter.wrappedValue)").contextMenu { Button("Reset") { letter.wrappedValue = "r" } }
          Picker("Letter", selection: letter) { ForEach(["a", "b"], id: \.self) { Text($0) } }
          Menu("More") { Menu("Deeper") { Button("Z") { letter.wrappedValue = "z" } } }
        }
      }
    }
    XCTAssertEqual(try played(.tap("Letter")).labels, ["a", "b"])
    XCTAssertEqual(try played(.tap("Letter")).element("a")?.traits.contains(.selected), true)
    XCTAssertEqual(try played(.tap("Letter"), .tap("b")).labels[0], "Is b")
    XCTAssertEqual(try played(.tap("More"), .tap("Deeper"), .tap("Z")).labels[0], "Is z")
    XCTAssertEqual(try played(.longPress("Is a"), .tap("Reset")).labels[0], "Is r")
  }

  func testAMenuInABarHasIconsOfTheUsualSize() throws {
    @MainActor func menu() -> some View { Menu("More") { Button("Share", systemImage: "star") {} } }
    let alone = try Played([.tap("More")]) { menu() }
    let inBar = try Played([.tap("More")]) { NavigationStack { Color.white.toolbar { menu() } } }
    let icon = try XCTUnwrap(alone.all("Image").last)
    XCTAssertEqual(try XCTUnwrap(inBar.all("Image").last).frame.width, icon.frame.width, accuracy: 0.01)
  }

  func testAnOnChangeInsideAMenuSeesTheChoice() throws {
    let played = try Played([.tap("Sort"), .tap("New")]) {
      Owning((order: 0, seen: 0)) { state in
        Text(verbatim: "Seen \(state.wrappedValue.seen)")
        Menu("Sort") {
          Picker("Order", selection: state.order) { Text("New").tag(1) }
            .onChange(of: state.wrappedValue.order) { state.wrappedValue.seen = $1 }
        }
      }
    }
    XCTAssertEqual(played.labels, ["Seen 1", "Sort"])
  }

  func testAModelMadeInASheetOrADestinationIsMadeOnce() throws {
    @MainActor final class Count { var value = 0 }
    struct Inner: View {
      @Environment(\.dismiss) private var dismiss
      @State private var ticks = 0
      let made: Int

      var body: some View { Button("\(made) \(ticks)") { ticks += 1 } }
    }
    let played = try Played([.tap("2 0")]) {
      let count = Count()
      let next = { () -> Int in
        count.value += 1
        return count.value
      }
      Text("A").sheet(isPresented: .constant(true)) {
        NavigationStack(path: .constant([next()])) {
          Text("B").navigationDestination(for: Int.self) { _ in Inner(made: next()) }
        }
      }
    }
    XCTAssertEqual(played.labels, ["Back", "2 1"])
  }
}
