import TestViews
import TintypeUI
import XCTest

private struct Telling: ButtonStyle, ToggleStyle, LabelStyle, ProgressViewStyle {
  @Environment(\.isEnabled) var isEnabled

  func makeBody(configuration: ButtonStyleConfiguration) -> Text {
    Text(verbatim: "pressed \(configuration.isPressed), enabled \(isEnabled)")
  }

  func makeBody(configuration: ToggleStyleConfiguration) -> Text { Text(verbatim: "on \(configuration.isOn)") }
  func makeBody(configuration: LabelStyleConfiguration) -> Text { Text("label") }
  func makeBody(configuration: ProgressViewStyleConfiguration) -> Text {
    Text(verbatim: "\(configuration.fractionCompleted ?? -1)")
  }
}

private struct Padded: PrimitiveButtonStyle {
  func makeBody(configuration: Configuration) -> some View { Button(configuration).padding(10) }
}

@MainActor
final class ControlTests: XCTestCase {
  private let phone = Stage.Sizing.canvas(
    CGSize(width: 393, height: 852), safeArea: EdgeInsets(top: 59, leading: 0, bottom: 34, trailing: 0))

  func testStylesOfYourOwnGetTheirConfigurationAndEnvironment() async throws {
    let drawn = try Drawn {
      Group {
        Button("A") {}.snapshotPressed()
        Button("B") {}.disabled(true)
        Toggle("C", isOn: .constant(true))
        Label("D", systemImage: "star")
        ProgressView(value: 1, total: 4)
      }
      .buttonStyle(Telling()).toggleStyle(Telling()).labelStyle(Telling()).progressViewStyle(Telling())
    }
    XCTAssertEqual(
      drawn.texts, ["pressed true, enabled true", "pressed false, enabled false", "on true", "label", "0.25"])
  }

  func testAStyleCanHandOnToTheOneOutsideIt() async throws {
    let drawn = try Drawn { Button(action: {}, label: { block(10, 10) }).buttonStyle(Padded()).buttonStyle(.bordered) }
    XCTAssertEqual(drawn.size, [10 + 24 + 20, 10 + 14 + 20])
  }

  func testButtonsTakeTheirColourFromTintRoleAndState() async throws {
    let drawn = try Drawn {
      Button("Tint") {}
      Button("Role", role: .destructive) {}
      Button("Off") {}.disabled(true)
      Button("Own") {}.foregroundStyle(.black)
      Button("Old") {}.environment(\.systemLook, .iOS18)
    }
    XCTAssertEqual(drawn.all("Text").map { $0["colour"] }, ["#0088FF", "#FF383C", "#0000003D", "#000000", "#007AFF"])
  }

  func testControlsHaveTheirMeasuredSizes() async throws {
    let toggle = Toggle("A", isOn: .constant(true)).labelsHidden()
    XCTAssertEqual(try Drawn { toggle }.size, [61, 28])
    XCTAssertEqual(try Drawn { toggle.environment(\.systemLook, .iOS18) }.size, [49, 31])
    XCTAssertEqual(try Drawn { Stepper("A", value: .constant(1)).labelsHidden() }.size, [94, 32])
    XCTAssertEqual(try Drawn(width: 200) { Slider(value: .constant(0)) }.size, [200, 31])
    XCTAssertEqual(try Drawn(width: 200) { ProgressView(value: 0.5) }.size, [200, 4])
    XCTAssertEqual(try Drawn { ProgressView() }.size, [20, 20])
    XCTAssertEqual(
      try Drawn(width: 200) { TextField("A", text: .constant("")).textFieldStyle(.roundedBorder) }.size, [200, 34])
  }

  func testValuesShowInThePicture() async throws {
    XCTAssertEqual(try Drawn(width: 200) { ProgressView(value: 3, total: 4) }.frames("Capsule")[1][2], 150)
    XCTAssertEqual(try Drawn(width: 238) { Slider(value: .constant(15), in: 10...20) }.frames("Capsule")[2][0], 100)
    let picker = Picker("P", selection: .constant(Int?.some(2))) { ForEach(1..<4) { Text("Item \($0)") } }
    XCTAssertEqual(try Drawn { picker }.texts, ["Item 2"])
    XCTAssertEqual(
      try Drawn(width: 300) { picker.pickerStyle(.segmented) }.text("Item 2")?["font"], "system 13 pt medium")
  }

  func testASecureFieldNeverKeepsItsText() async throws {
    let drawn = try Drawn(width: 200) { SecureField("Password", text: .constant("hunter2")) }
    XCTAssertFalse("\(drawn.tree)".contains("hunter2"))
    XCTAssertNotEqual(drawn.bitmap, try Drawn(width: 200) { SecureField("Password", text: .constant("hunter")) }.bitmap)
  }

  func testControlsDoNotMakeAListsRowsTaller() async throws {
    let form = Form {
      Toggle("A", isOn: .constant(true))
      Stepper("B", value: .constant(1))
      TextField("C", text: .constant(""))
      NavigationLink(value: 1) { Label("D", systemImage: "star") }
    }
    XCTAssertEqual(try Drawn(phone, scale: 3) { form }.frames("Section"), [[16, 94, 361, 4 * 52]])
    XCTAssertEqual(
      try Drawn(phone, scale: 3) { form.environment(\.systemLook, .iOS18) }.frames("Section"), [[20, 94, 353, 4 * 44]])
  }

  func testRowModifiers() async throws {
    let list = List {
      block(10, 60).listRowInsets(EdgeInsets()).listRowBackground(Color.black).listRowSeparator(.hidden)
      Text("A").badge(3)
    }
    let drawn = try Drawn(phone) { list.listStyle(.plain) }
    XCTAssertEqual(drawn.frames(), [[0, 59, 393, 60], [0, 59, 10, 60]])
    XCTAssertEqual(drawn.text("3")?.frame.maxX, 377)
  }

  func testBarsTakeTheirHeightFromTheTitle() async throws {
    func top(_ mode: NavigationBarItem.TitleDisplayMode, _ look: SystemLook) throws -> Double {
      let screen = NavigationStack { Color.red.navigationTitle("T").navigationBarTitleDisplayMode(mode) }
      return try Drawn(phone, scale: 3) { screen.environment(\.systemLook, look).environment(\.screenSafeArea.top, 59) }
        .frames()[0][1] - 59
    }
    // Before iOS 26 the bar starts 5.33 pt above a Dynamic Island's safe area.
    XCTAssertEqual(try top(.inline, .iOS18), 38.67, accuracy: 0.01)
    XCTAssertEqual(try top(.large, .iOS18), 90.67, accuracy: 0.01)
    XCTAssertEqual([try top(.inline, .iOS26), try top(.large, .iOS26)], [54, 106])
  }

  func testATitleAndItemsReachTheBarFromInsideAReader() async throws {
    let drawn = try Drawn(phone) {
      NavigationStack {
        GeometryReader { _ in
          Color.red.navigationTitle("Late").toolbar {
            ToolbarItem(placement: .topBarLeading) { Button("Edit") {} }
            ToolbarItemGroup { Button("Done") {} }
          }
        }
      }
    }
    XCTAssertEqual(drawn.texts, ["Edit", "Done", "Late"])
    XCTAssertEqual(drawn.diagnostics, [])
  }

  func testOnlyTheChosenTabIsDrawnOrAppears() async throws {
    var appeared: [String] = []
    let drawn = try Drawn(phone) {
      TabView(selection: .constant("b")) {
        ForEach(["a", "b"], id: \.self) { name in
          Text("Screen \(name)").onAppear { appeared.append(name) }.tabItem { Label(name, systemImage: "star") }
        }
      }
    }
    XCTAssertEqual(drawn.texts, ["Screen b", "a", "b"])
    XCTAssertEqual(appeared, ["b"])
  }
}
