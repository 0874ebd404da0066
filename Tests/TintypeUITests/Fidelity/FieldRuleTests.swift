import TestViews
import TintypeUI
import XCTest

/// The heights and lines of text fields and editors, as whole screens from the simulator show.
@MainActor
final class FieldRuleTests: XCTestCase {
  private func height(_ look: SystemLook = .iOS26, @ViewBuilder of view: () -> some View) throws -> Double {
    let drawn = try screen(look) { ScrollView { view().background(Ellipse()) } }
    return try XCTUnwrap(drawn.frames("Ellipse").first)[3]
  }

  func testAFieldIsFiveThirdsOfAPointHigherThanItsLine() async throws {
    let heights = try [15.0, 17].map { size in
      try height { TextField("", text: .constant("main")).font(.system(size: size)) }
    }
    XCTAssertEqual(heights, [19.67, 22])
  }

  func testAnEmptyFieldOfIOS26IsNoLowerThanOneOfBodyText() async throws {
    let field = TextField("Search", text: .constant("")).font(.system(size: 14))
    XCTAssertEqual(try height(.iOS26) { field }, 22)
    XCTAssertLessThan(try height(.iOS18) { field }, 19)
  }

  func testReservedLinesHaveNoLeadingAfterTheLast() async throws {
    let heights = try ["", "One", "One\nTwo\nThree"].map { text in
      try height(.iOS18) { TextField("Notes", text: .constant(text), axis: .vertical).lineLimit(3...8) }
    }
    XCTAssertEqual(heights, [64.33, 64.33, 66])
  }

  func testAnEditorGrowsOnlyAsARowOrIfItCannotScroll() async throws {
    let editor = TextEditor(text: .constant("1\n2\n3\n4\n5")).frame(minHeight: 80)
    XCTAssertEqual(try height { editor }, 80)
    XCTAssertEqual(try height { editor.scrollDisabled(true) }, 124)
    XCTAssertEqual(try screen { List { editor } }.frames("Section")[0][3], 124 + 30)
  }

  func testTextThatIsEditedKeepsItsOrphan() async throws {
    let words = "I am doing well today. Please don't worry."
    let views = [AnyView(Text(words)), AnyView(TextField("", text: .constant(words), axis: .vertical))]
    let lastLines = try views.map { view in
      try XCTUnwrap(screen { view.frame(width: 290) }.text(words)?.facts.text?.lineFrames.last).width
    }
    XCTAssertGreaterThan(lastLines[0], 80)
    XCTAssertLessThan(lastLines[1], 50)
  }
}
