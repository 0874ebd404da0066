import TestBasics
import TintypeStore
import TintypeUI
import XCTest

@testable import TintypeTesting

final class StepTests: XCTestCase {
  private struct Login: View {
    private enum Part { case name, code }

    @State private var name = ""
    @State private var code = ""
    @State private var status = "Idle"
    @FocusState private var focus: Part?

    var body: some View {
      VStack {
        Text("Name")
        TextField("Name", text: $name).focused($focus, equals: .name).onSubmit { focus = .code }
        SecureField("Code", text: $code).focused($focus, equals: .code)
        Text(verbatim: "\(status), \(focus.map { "\($0)" } ?? "none")").accessibilityIdentifier("status")
        Button("Send") {
          Task {
            try await Task.sleep(for: .seconds(5))
            status = "Sent to \(name)"
          }
        }
        .disabled(name.isEmpty)
      }
    }
  }

  func testTypingAppendsAndSubmittingMovesTheFocus() throws {
    let played = try Played([.type("Ro", into: "Name"), .type("bin", into: "Name"), .submit("Name")]) { Login() }
    XCTAssertEqual(played.all("TextField")[0]["value"], "Robin")
    XCTAssertEqual([played.all("TextField")[0]["focused"], played.all("SecureField")[0]["focused"]], [nil, "yes"])
    XCTAssertTrue(played.labels.contains("Idle, code"))
    XCTAssertNil(try Played([.type("Ro", into: "Name"), .clear("Name")]) { Login() }.all("TextField")[0]["value"])
  }

  func testEachStepHasTwoSecondsAndAWaitAddsItsOwn() throws {
    func status(after seconds: Double) throws -> String {
      try Played([.type("Al", into: "Name"), .tap("Send"), .wait(seconds)]) { Login() }.labels[3]
    }
    XCTAssertEqual([try status(after: 2.9), try status(after: 3)], ["Idle, name", "Sent to Al, name"])
  }

  func testFailuresNameTheStepTheCauseAndTheNearestLabels() {
    XCTAssertEqual(
      failure(of: [.tap("Name"), .tap("Sned")]) { Login() },
      #"Step 2 of 2, .tap("Sned"), failed: no element has that label or identifier. "#
        + #"The nearest labels: "Send", "Name", "Code", "status" and "Idle, name"."#)
    XCTAssertTrue(failure(of: [.tap("Send")]) { Login() }.hasSuffix("the element is disabled."))
    XCTAssertTrue(failure(of: [.tap("status")]) { Login() }.contains(#""Idle, none" does not respond"#))
    XCTAssertTrue(failure(of: [.back]) { Login() }.hasSuffix("there is no screen to go back to."))
    XCTAssertTrue(failure(of: [.wait(.nan)]) { Login() }.hasSuffix("a wait is from 0 s to a day."))
    let covered = failure(of: [.tap("Name")]) { Login().sheet(isPresented: .constant(true)) { Text("Hello") } }
    XCTAssertTrue(covered.contains("covered by a modal sheet"), covered)
  }

  func testAnAmbiguousLabelFailsUnlessAnOccurrenceIsChosen() throws {
    let view: @MainActor () -> AnyView = {
      AnyView(
        Owning(0) { chosen in
          Text(verbatim: "\(chosen.wrappedValue)")
          ForEach(1..<4) { number in Button("Add") { chosen.wrappedValue = number } }
        })
    }
    XCTAssertTrue(failure(of: [.tap("Add")], view: view).contains("3 elements match"))
    XCTAssertEqual(try Played([.tap("Add").occurrence(2)], view: view).labels[0], "2")
    XCTAssertTrue(failure(of: [.tap("Add").occurrence(4)], view: view).hasSuffix("only 3 such elements."))
  }

  func testAButtonThatLargeTextPushesOffTheScreenFailsUnlessItScrolls() throws {
    struct Terms: View {
      var body: some View {
        VStack {
          Text(verbatim: String(repeating: "Terms apply. ", count: 40)).fixedSize(horizontal: false, vertical: true)
          Button("Accept") {}
        }
      }
    }
    XCTAssertEqual(failure(of: [.tap("Accept")]) { Terms() }, "")
    XCTAssertTrue(failure(of: [.tap("Accept")], textSize: .accessibility5) { Terms() }.contains("no scrolling reaches"))
    let scrolled = try Played([.tap("Accept")], textSize: .accessibility5) { ScrollView { Terms() } }
    XCTAssertEqual(try XCTUnwrap(scrolled.element("Accept")).frame.maxY, 852 - 34, accuracy: 0.5)
    let locked = failure(of: [.tap("Accept")], textSize: .accessibility5) {
      ScrollView { Terms() }.scrollDisabled(true)
    }
    XCTAssertTrue(locked.contains("no scrolling reaches"))
  }

  func testControlsTakeTheirValues() throws {
    struct Values {
      var isOn = false
      var count = 3
      var level = 0.5
      var size = "S"
      var amount = 1
    }
    let steps: [SnapshotStep] = [
      .tap("On"), .adjust("Count", by: 9), .adjust("Level", by: -2), .tap("L"), .type("42", into: "Amount"),
    ]
    let played = try Played(steps) {
      Owning(Values()) { values in
        let now = values.wrappedValue
        Text(verbatim: "\(now.isOn) \(now.count) \(now.level) \(now.size) \(now.amount)")
        Toggle("On", isOn: values.isOn)
        Stepper("Count", value: values.count, in: 0...10, step: 2)
        Slider(value: values.level, step: 0.125) { Text("Level") }
        Picker("Size", selection: values.size) { ForEach(["S", "L"], id: \.self) { Text($0) } }.pickerStyle(.segmented)
        TextField("Amount", value: values.amount, format: .number)
      }
    }
    XCTAssertEqual(played.labels[0], "true 10 0.25 L 42")
  }

  func testGesturesRunByPriority() throws {
    let played = try Played([.tap("A"), .tap("B"), .doubleTap("C"), .longPress("C"), .swipe(.left, on: "C")]) {
      Owning("") { log in
        Text(verbatim: log.wrappedValue)
        VStack { Button("A") { log.wrappedValue += "a" } }.onTapGesture { log.wrappedValue += "!" }
          .simultaneousGesture(TapGesture().onEnded { log.wrappedValue += "s" })
        Button("B") { log.wrappedValue += "!" }.highPriorityGesture(TapGesture().onEnded { log.wrappedValue += "h" })
        Text("C").onTapGesture(count: 2) { log.wrappedValue += "d" }.onLongPressGesture { log.wrappedValue += "l" }
          .gesture(DragGesture().onEnded { log.wrappedValue += "\(Int($0.translation.width))" })
      }
    }
    XCTAssertEqual(played.labels[0], "sahdl-200")
    XCTAssertTrue(failure(of: [.tap("A")]) { Button("A") {}.allowsHitTesting(false) }.contains("does not respond"))
  }

  func testAnAuditTakesStepsAndSeesOnlyTheModalPart() {
    let findings = auditAccessibility(matrix: SnapshotMatrix(), layout: .screen, steps: [.tap("Open")]) {
      Owning(false) { isOpen in
        Text("Faint behind").foregroundStyle(Color(white: 0.9))
        Button("Open") { isOpen.wrappedValue = true }
          .sheet(isPresented: isOpen) { Text("Faint inside").foregroundStyle(Color(white: 0.9)) }
      }
    }
    XCTAssertEqual(findings.map(\.view), [#"Text "Faint inside""#])
  }

  func testAFlowRecordsEachStepInOrderAndFailsFromTheStepThatDoes() throws {
    let folder = try temporaryFolder()
    func run(_ steps: [SnapshotStep], _ mode: String) -> String? {
      let environment = [
        "TINTYPE_SNAPSHOTS": folder.path + "/Snapshots", "TINTYPE_OUTPUT": folder.path + "/run",
        "TINTYPE_RUN": UUID().uuidString, "TINTYPE_RECORD": mode,
      ]
      let id = SnapshotID(module: "M", filePath: folder.path + "/F.swift", function: "test()", line: 1)
      let matrix = SnapshotMatrix(devices: [.iPhoneSE1])
      return PictureAssertion(matrix: matrix, steps: steps, environment: environment).runFlow(id) { Login() }
    }
    XCTAssertNil(run([.type("Al", into: "Name"), .submit("Name")], "all"))
    XCTAssertEqual(
      try FileManager.default.contentsOfDirectory(atPath: folder.path + "/Snapshots/M/F").sorted(),
      ["test.00-start", "test.01-type-Name", "test.02-submit-Name"])
    XCTAssertNil(run([.type("Al", into: "Name"), .submit("Name")], "never"))
    let message = try XCTUnwrap(run([.type("Al", into: "Name"), .submit("Nome")], "never"))
    XCTAssertTrue(message.contains("iPhoneSE1.large.light") && message.contains("Step 2 of 2"), message)
    XCTAssertFalse(message.contains("01-type"), message)
  }
}
