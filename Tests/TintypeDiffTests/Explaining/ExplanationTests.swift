import TestPictures
import TintypeDiff
import TintypeScene
import XCTest

final class ExplanationTests: XCTestCase {
  private let form = view(
    "SignUpForm", height: 200, ["shadow radius=8"],
    children: [
      view(
        "VStack", height: 200, ["spacing=8"],
        children: ["First", "Middle", "Last", "Email"].enumerated().map { field($1, y: Double($0 * 50)) })
    ])

  private static func field(_ name: String, y: Double) -> ViewRecord {
    let border = view("overlay", y: y, children: [view("RoundedRectangle", y: y, ["border=dashed [10]"])])
    return view(
      "NameField", y: y,
      children: [view("Text", name, y: y, ["colour=#000000", "font=body 17 pt", "lines:1"]), border])
  }

  private func explain(areas: [Rect] = [Rect(x: 0, y: 0, width: 40, height: 200)], _ edit: (inout ViewRecord) -> Void)
    -> [String]
  {
    var new = form
    edit(&new)
    let explanation = Explanation(old: form, new: new, changedAreas: areas)
    return explanation.causes.map(\.text) + explanation.effects
  }

  func testASettingIsNamedWithItsView() {
    XCTAssertEqual(
      explain { $0.children[0].children[1].children[0].properties[0].value = "#8E8E93" },
      ["Text \"Middle\": colour #000000 → #8E8E93"])
    XCTAssertEqual(explain { $0.properties[0].value = "12" }, ["SignUpForm: shadow radius 8 → 12"])
    XCTAssertEqual(
      explain { $0.children[0].children[1].children[1].children[0].properties[0].value = "solid" },
      ["RoundedRectangle in NameField \"Middle\": border: dashed [10] → solid"])
  }

  func testTheCauseComesBeforeItsEffects() {
    let lines = explain { form in
      form.children[0].children[0].children[0] = view(
        "Text", "First", height: 42, ["colour=#000000", "font=title 28 pt", "lines:2"])
      form.children[0].children[0].frame.height = 42
      for (index, name) in ["Middle", "Last", "Email"].enumerated() {
        form.children[0].children[index + 1] = Self.field(name, y: Double(72 + index * 50))
      }
    }
    XCTAssertEqual(
      lines,
      ["Text \"First\": font: body 17 pt → title 28 pt", "\"First\" now wraps to 2 lines", "3 views below moved 22 pt"])
  }

  func testAnInheritedSettingIsOneCause() {
    let lines = explain {
      for index in 0..<4 { $0.children[0].children[index].children[0].properties[0].value = "#FF0000" }
    }
    XCTAssertEqual(lines, ["Text \"First\" and 3 more views: colour #000000 → #FF0000"])
  }

  func testViewsThatComeGoAndSwap() {
    XCTAssertEqual(explain { $0.children[0].children.remove(at: 1) }, ["NameField \"Middle\": removed"])
    XCTAssertEqual(
      explain { $0.children[0].children.insert(Self.field("Title", y: 0), at: 1) }, ["NameField \"Title\": added"])
    assertContains(explain { $0.children[0].children.swapAt(0, 1) }.first, "order changed")
    assertContains(explain { $0.children[0].kind = "HStack" }.first, "VStack", "replaced by HStack")
  }

  func testNewWordsAreAnEditAndNotANewView() {
    XCTAssertEqual(
      explain { $0.children[0].children[2].children[0].title = "Sur\u{1B}name" },
      ["Text in NameField: text \"Last\" → \"Sur\\u{1B}name\""])
  }

  func testARepeatedModifierIsPairedByValue() {
    let (old, new) = (
      view("Text", "A", ["padding=4", "padding=8"]), view("Text", "A", ["padding=2", "padding=4", "padding=8"])
    )
    XCTAssertEqual(
      Explanation(old: old, new: new, changedAreas: []).causes.map(\.text), ["Text \"A\": padding 2 added"])
  }

  func testAWrapperAndAnEditThatShowsNowhereComeLast() {
    let lines = explain(areas: [Rect(x: 0, y: 150, width: 9, height: 9)]) { form in
      form.children[0].children[0].children[0].properties.append(ViewRecord.Property("opacity", "1"))
      form.children[0].children[3].children[0].properties[0].value = "#FF0000"
      form.children[0] = view("ZStack", height: 200, children: [form.children[0]])
    }
    assertContains(lines.first, "Text \"Email\": colour")
    XCTAssertEqual(lines.count, 3)
  }

  func testEqualTreesNameTheViewUnderTheChange() {
    assertContains(
      explain(areas: [Rect(x: 2, y: 52, width: 4, height: 4)]) { _ in }.first, "\"Middle\"", "drawn differently")
  }
}
