import Gallery
import TintypeTesting
import TintypeUI
import XCTest

final class FlowTests: XCTestCase {
  private static let signUp: [SnapshotStep] = [
    .type("Robin", into: "Name"), .tap("Continue"), .tap("I agree"), .tap("Create Account"), .tap("Join"),
  ]

  func testSignUp() {
    assertSnapshots(layout: .screen, steps: Self.signUp, strict: true) { SignUpFlow() }
  }

  func testSignUpStepByStep() {
    assertFlow(matrix: SnapshotMatrix(devices: [.iPhoneSE1]), steps: Self.signUp, strict: true) { SignUpFlow() }
  }

  func testPresentations() {
    var steps: [(name: String, step: SnapshotStep)] = [
      ("menu", .tap("Options")), ("contextMenu", .longPress("Packing")), ("swipe", .swipe(.left, on: "Packing")),
      ("editing", .tap("Edit")), ("search", .type("Gro", into: "Search")),
    ]
    steps += ["Sheet", "Detent", "Cover", "Alert", "Dialog", "Popover"].map { ($0.lowercased(), .tap($0)) }
    let matrices = [
      SnapshotMatrix(devices: [.iPhoneSE1]),
      SnapshotMatrix(appearances: [.dark], devices: [.iPhoneSE1], looks: [.iOS18]),
    ]
    for (name, step) in steps {
      for matrix in matrices {
        assertSnapshots(named: name, matrix: matrix, layout: .screen, steps: [step], strict: true) { NotesScreen() }
      }
    }
  }

  func testSplitView() {
    let matrix = SnapshotMatrix(devices: [.iPadMini], looks: [.iOS26, .iOS18])
    assertSnapshots(matrix: matrix, layout: .screen, steps: [.tap("History"), .tap("Details")], strict: true) {
      LibraryScreen()
    }
  }
}
