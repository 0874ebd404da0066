import TestViews
import TintypeUI
import XCTest

/// How labels and sections are drawn in lists, as whole screens from the simulator show.
@MainActor
final class RowLabelTests: XCTestCase {
  private let red = Color(red: 1, green: 0, blue: 0)
  private let label = Label("Title", systemImage: "square.fill")

  private func iconLevels(in drawn: Drawn) -> [Int] {
    let icon = drawn.frames("Image")[0]
    return drawn.levels(x: icon[0] + icon[2] / 2, y: icon[1] + icon[3] / 2)
  }

  func testAnIconTakesTheTintOfItsListOrItemButNotOfItsRow() async throws {
    XCTAssertEqual(iconLevels(in: try screen { List { label }.tint(red) }), [255, 0, 0, 255])
    XCTAssertEqual(iconLevels(in: try screen { List { label.listItemTint(red) } }), [255, 0, 0, 255])
    XCTAssertEqual(iconLevels(in: try screen { List { label.tint(red) } }), [0, 136, 255, 255])
  }

  func testAnIconsSlotIsWideWhereTheMarginIs() async throws {
    let starts = try [375.0, 393].map { width in
      try frame("Title", in: screen(.iOS18, width: width) { List { label } }).minX
    }
    XCTAssertEqual(starts, [72, 84])
  }

  func testALabelInAHeaderOrAFooterHasTheGapOfARow() async throws {
    let above = try screen { List { Section(content: { Text("Row") }, header: { label }) } }
    let below = try screen { List { Section(content: { Text("Row") }, footer: { label }) } }
    for drawn in [above, below] {
      let icon = drawn.frames("Image")[0]
      XCTAssertEqual(try frame("Title", in: drawn).minX - icon[0] - icon[2], 16, accuracy: 0.02)
    }
  }

  func testAValueInAFooterIsNotMutedTwice() async throws {
    let drawn = try screen {
      List { Section(content: { Text("Row") }, footer: { LabeledContent("Size", value: "1") }) }
    }
    XCTAssertEqual(try XCTUnwrap(drawn.text("1")?["colour"]), drawn.text("Size")?["colour"])
  }

  func testALabelInASmallButtonKeepsTheRowsFont() async throws {
    let drawn = try screen { List { Button(action: {}, label: { label }).buttonStyle(.bordered).controlSize(.small) } }
    XCTAssertEqual(drawn.text("Title")?["font"], "body 17 pt")
  }

  func testASeparatorStartsAtALabelsTitleThoughOtherTextComesFirst() async throws {
    let drawn = try screen {
      List {
        HStack {
          Text("First")
          label
        }
        Text("Next")
      }
    }
    let (start, y) = (try frame("Title", in: drawn).minX, drawn.frames("Section")[0][1] + 51.5)
    XCTAssertEqual([start - 2, start + 2].map { drawn.levels(x: $0, y: y)[0] == 255 }, [true, false])
  }

  func testAButtonInAHeaderIsInBodyText() async throws {
    let drawn = try screen { List { Section(content: { Text("Row") }, header: { Button("Edit") {} }) } }
    XCTAssertEqual(drawn.text("Edit")?["font"], "body 17 pt")
  }

  func testOnlyAButtonsSymbolIsLargeInAHeaderOfCapitals() async throws {
    let symbol = Image(systemName: "plus")
    let drawn = try screen(.iOS18) {
      List {
        Section(content: { Text("Row") }, header: { symbol })
        Section(content: { Text("Row") }, header: { Button(action: {}, label: { symbol }) })
      }
    }
    XCTAssertEqual(drawn.frames("Image")[1][2] / drawn.frames("Image")[0][2], 1.27, accuracy: 0.08)
  }

  func testAHeaderHasALeastHeight() async throws {
    let drawn = try screen {
      List { Section(content: { Text("Row") }, header: { Spacer().listRowInsets(EdgeInsets()) }) }
    }
    XCTAssertEqual(drawn.frames("Section")[0][1], 28)
  }

  func testAFormTakesTheRowsOfAListInsideIt() async throws {
    let nested = try screen { Form { List(["A", "B"], id: \.self) { Text($0) } } }
    let flat = try screen { Form { ForEach(["A", "B"], id: \.self) { Text($0) } } }
    XCTAssertEqual(nested.frames("Text"), flat.frames("Text"))
    XCTAssertEqual(nested.frames("Section").count, 1)
  }

  func testEveryRowOfAnInlinePickerKeepsRoomForTheMark() async throws {
    let drawn = try screen {
      Form {
        Picker("", selection: .constant(0)) { ForEach(0..<2) { Color.red.frame(height: 20).tag($0) } }
          .pickerStyle(.inline).labelsHidden()
      }
    }
    XCTAssertEqual(drawn.frames()[0][2], drawn.frames()[1][2])
  }

  func testADisabledLinkIsItselfAtHalfOpacity() async throws {
    let link = NavigationLink(value: 1) { label }.disabled(true)
    let levels = iconLevels(in: try screen { NavigationStack { List { link } }.tint(red) })
    XCTAssertEqual(levels[0], 255)
    XCTAssertEqual(levels[1], 127, accuracy: 1)
  }

  func testAnIconStandsBesideTheFirstLineOnlyInTheOlderLook() async throws {
    let drops = try [SystemLook.iOS18, .iOS26].map { look in
      let drawn = try screen(look) { List { Label("One\nTwo", systemImage: "circle") } }
      let icon = drawn.frames("Image")[0]
      return try frame("One\nTwo", in: drawn).midY - icon[1] - icon[3] / 2
    }
    XCTAssertEqual(drops[0], 11, accuracy: 1)
    XCTAssertEqual(drops[1], 0, accuracy: 0.4)
  }

  func testATitleAndIconHaveTheGapOfTheirRow() async throws {
    let drawn = try screen { List { label.labelStyle(.titleAndIcon) } }
    let icon = drawn.frames("Image")[0]
    XCTAssertEqual(try frame("Title", in: drawn).minX - icon[0] - icon[2], 16, accuracy: 0.02)
  }

  func testAnIconIsCentredBesideATitleInAFontOfItsOwn() async throws {
    let drawn = try screen(.iOS18) { List { Label("One\nTwo", systemImage: "square").font(.caption) } }
    let icon = drawn.frames("Image")[0]
    XCTAssertEqual(try frame("One\nTwo", in: drawn).midY, icon[1] + icon[3] / 2, accuracy: 0.4)
  }

  func testALabelIsCentredBesideAWrappedValueOnlyInIOS18() async throws {
    let drops = try [SystemLook.iOS18, .iOS26].map { look in
      let drawn = try screen(look) { List { LabeledContent("Basis", value: "One\nTwo") } }
      return try (frame("Basis", in: drawn).minY - frame("One\nTwo", in: drawn).minY).rounded()
    }
    XCTAssertEqual(drops, [11, 0])
  }

  func testALinkPickersValueEndsWhereALinksContentDoes() async throws {
    let drawn = try screen(.iOS18) {
      NavigationStack {
        List {
          Picker("Tip", selection: .constant(0)) { Text("20%").tag(0) }.pickerStyle(.navigationLink)
          NavigationLink(value: 1) { LabeledContent("Size", value: "Large") }
        }
      }
    }
    XCTAssertEqual(try frame("20%", in: drawn).maxX, try frame("Large", in: drawn).maxX, accuracy: 0.02)
  }
}
