import TestViews
import TintypeUI
import XCTest

private final class Model: ObservableObject {
  @Published var text = "Loading"
}

@Observable
private final class Profile {
  var name = "Nobody"
  var age = 0
}

private struct Screen: View {
  @ObservedObject var model: Model

  var body: some View { Text(verbatim: model.text).onAppear { model.text = "Loaded" } }
}

@MainActor
final class IdentityTests: XCTestCase {
  func testAModelMadeInABodyOrAClosureLoads() async throws {
    struct Parent: View { var body: some View { Screen(model: Model()) } }
    struct Fading: ViewModifier {
      @State var opacity = 0.5
      func body(content: Content) -> some View { content.opacity(opacity).onAppear { opacity = 1 } }
    }
    let preview = Preview { Screen(model: Model()) }.elements[0].content
    let drawn = try Drawn(width: 200, height: 400) {
      preview
      Parent()
      Parent().modifier(Fading())
      Stages(count: 3) { _ in Parent() }
      ForEach(0..<1) { _ in Screen(model: Model()) }
      GeometryReader { _ in Screen(model: Model()) }
    }
    XCTAssertEqual(drawn.texts, Array(repeating: "Loaded", count: 6))
    XCTAssertEqual(drawn.diagnostics, [])
  }

  func testABodyRunsAgainOnlyForWhatItRead() async throws {
    struct Reader: View {
      let name: String
      let journal: Journal
      let read: (Profile) -> String
      @Environment(Profile.self) var profile
      @Environment(\.isEnabled) var isEnabled

      var body: some View {
        let _ = journal.note(name)
        Text(verbatim: read(profile))
      }
    }
    let journal = Journal()
    let profile = Profile()
    let name = Reader(name: "name", journal: journal) { $0.name }
    let age = Reader(name: "age", journal: journal) { "\($0.age)" }
    let disabled = Reader(name: "disabled", journal: journal) { _ in "-" }
    let drawn = try Drawn {
      Stages(count: 4) { stage in
        name.font(stage == 1 ? .title : .body)
        age.onChange(of: stage) { profile.age = stage }
        disabled.disabled(stage == 3)
        Noted(name: "same", journal: journal)
      }
      .environment(profile)
    }
    XCTAssertEqual(drawn.texts, ["Nobody", "3", "-", "same"])
    XCTAssertEqual(["name", "age", "disabled", "body same"].map(journal.count), [1, 4, 2, 1])
  }

  func testAValueIsNotTakenToBeTheSameForItsOwnEquality() async throws {
    struct Item: Equatable {
      var title: String
      static func == (lhs: Item, rhs: Item) -> Bool { true }
    }
    struct Row: View {
      let items: [Item?]
      var body: some View { Text(verbatim: items[0]?.title ?? "") }
    }
    struct Owner: View {
      @State var item = Item(title: "Old")
      var body: some View { Row(items: [item]).onAppear { item.title = "New" } }
    }
    XCTAssertEqual(try Drawn { Owner() }.texts, ["New"])
  }

  func testAnObjectThatSignalsByHandIsShown() async throws {
    final class Manual: ObservableObject {
      var text = "Old" { willSet { objectWillChange.send() } }
    }
    final class Declared: ObservableObject {
      let objectWillChange = PassthroughSubject<Void, Never>()
      var text = "Old"
    }
    struct Shown: View {
      @StateObject var manual = Manual()
      var body: some View { Text(verbatim: manual.text).onAppear { manual.text = "New" } }
    }
    struct Other: View {
      @StateObject var declared = Declared()
      var body: some View {
        Text(verbatim: declared.text).onAppear {
          (declared.objectWillChange as PassthroughSubject<Void, Never>).send()
          declared.text = "New"
        }
      }
    }
    XCTAssertEqual(try Drawn { Shown() }.texts + Drawn { Other() }.texts, ["New", "New"])
  }

  func testRowsWhoseIdentifiersHashAlikeOrRepeatHaveAStateEach() async throws {
    struct Clashing: Hashable {
      let name: String
      func hash(into hasher: inout Hasher) {}
    }
    let drawn = try Drawn {
      ForEach([Clashing(name: "a"), Clashing(name: "b")], id: \.self) { Remembering(name: $0.name) }
      ForEach(["cx", "cy"], id: \.first) { Remembering(name: $0) }
    }
    XCTAssertEqual(drawn.texts, ["a=a", "b=b", "cx=cx", "cy=cy"])
  }

  func testIdentifiersMadeInABodySettle() async throws {
    struct Item: Identifiable {
      let id = UUID()
      let name: String
    }
    struct Rows: View {
      var body: some View { ForEach([Item(name: "a"), Item(name: "b")]) { Remembering(name: $0.name) } }
    }
    let drawn = try Drawn { Rows() }
    XCTAssertEqual(drawn.texts + drawn.diagnostics, ["a=a", "b=b"])
  }

  func testStateFollowsARowThatMovesWithWhatIsAroundIt() async throws {
    let journal = Journal()
    let drawn = try Drawn {
      Stages(count: 2) { stage in
        ForEach(stage == 0 ? ["a", "b"] : ["b"], id: \.self) { Remembering(name: $0) }
          .overlay { Noted(name: "over", journal: journal) }
      }
    }
    XCTAssertEqual(drawn.texts, ["b=b", "over"])
    XCTAssertEqual(["appear over", "disappear over"].map(journal.count), [2, 1])
  }

  func testAViewThatLeavesAndComesBackStartsAfresh() async throws {
    let journal = Journal()
    let drawn = try Drawn {
      Stages(count: 3) { stage in
        if stage != 1 { Remembering(name: "\(stage)") }
        Noted(name: "\(stage % 2)", journal: journal).id(stage % 2)
      }
    }
    XCTAssertEqual(drawn.texts, ["2=2", "0"])
    XCTAssertEqual(
      journal.entries.filter { !$0.hasPrefix("body") },
      ["appear 0", "disappear 0", "appear 1", "disappear 1", "appear 0"])
  }

  func testAnAnyViewOfAnotherTypeAppearsAnew() async throws {
    let journal = Journal()
    _ = try Drawn {
      Stages(count: 2) { stage in
        stage == 0
          ? AnyView(Text("a").padding().onAppear { journal.note("a") })
          : AnyView(Circle().padding().onAppear { journal.note("b") })
      }
    }
    XCTAssertEqual(journal.entries, ["a", "b"])
  }

  func testAModifierIsAppliedToEachElementOfAGroup() async throws {
    struct Marked: ViewModifier {
      let mark: String
      func body(content: Content) -> some View {
        HStack {
          content
          Text(verbatim: mark)
        }
      }
    }
    struct Measured: ViewModifier {
      @State var width: CGFloat = 0
      func body(content: Content) -> some View {
        content.onGeometryChange(for: CGFloat.self, of: \.size.width) { width = $0 }.frame(height: width)
      }
    }
    let pair = Group {
      Remembering(name: "a")
      ForEach(["b"], id: \.self) { Remembering(name: $0) }
    }
    let marked = try Drawn { pair.padding().modifier(Marked(mark: "1")).modifier(Marked(mark: "2")) }
    XCTAssertEqual(marked.texts, ["a=a", "1", "2", "b=b", "1", "2"])
    let squares = ForEach([10.0, 30], id: \.self) { Color.red.frame(width: $0) }.modifier(Measured())
    XCTAssertEqual(try Drawn { squares }.frames().map { $0[3] }, [10, 30])
  }

  func testACustomPropertyKeepsWhatItsUpdateSets() async throws {
    struct Doubled: DynamicProperty {
      @Environment(\.displayScale) var scale
      var value = 0
      mutating func update() { value = 2 * Int(scale) }
    }
    struct Shown: View {
      var doubled = Doubled()
      var body: some View { Text(verbatim: "\(doubled.value)") }
    }
    XCTAssertEqual(try Drawn(scale: 3) { Shown() }.texts, ["6"])
  }

  func testAMissingObjectIsAnErrorOnlyIfItIsRead() async throws {
    struct Needy: View {
      let reading: String
      @EnvironmentObject var model: Model
      @Environment(Profile.self) var profile
      @State var text = "Loading"

      var body: some View {
        Button(text) { model.text = profile.name }
          .onAppear { if reading == "action" { text = profile.name } }
          .task { text = reading == "task" ? model.text : "Loaded" }
      }
    }
    XCTAssertEqual(try Drawn { Needy(reading: "") }.texts, ["Loaded"])
    XCTAssertThrowsError(try Drawn { Needy(reading: "action") }) {
      XCTAssertEqual($0 as? RenderError, .missingObject(type: "Profile", modifier: "environment"))
    }
    XCTAssertThrowsError(try Drawn { Needy(reading: "task") }) {
      XCTAssertEqual($0 as? RenderError, .missingObject(type: "Model", modifier: "environmentObject"))
    }
  }

  func testAReportHoldsFromAnyPointInThePicturesLife() async throws {
    struct Reporting: View {
      @State var count = { () -> Int in
        EnvironmentValues.report("initial value", "ran")
        return 0
      }()

      var body: some View {
        let _ = count == 0 ? EnvironmentValues.report("first body", "ran") : ()
        Text("\(count)")
          .onAppear {
            EnvironmentValues.report("action", "ran")
            count = 1
          }
          .task { await Task.detached { EnvironmentValues.report("task", "ran") }.value }
      }
    }
    EnvironmentValues.report("outside", "ran")
    XCTAssertEqual(
      try Drawn { Reporting() }.diagnostics, ["initial value: ran", "first body: ran", "action: ran", "task: ran"])
    XCTAssertFalse(EnvironmentValues.isDrawing)
  }
}
