import TintypeTesting
import TintypeUI
import XCTest

final class ControlTests: XCTestCase {
  private func smallTargets(side: CGFloat, gap: CGFloat, minimum: CGFloat = 24) -> Int {
    findings(.smallTarget, targetSize: minimum) {
      HStack(spacing: gap) {
        iconButton("Less", side: side)
        iconButton("More", side: side)
      }
    }
    .count(where: \.isFailure)
  }

  func testSmallTargetsNeedRoomAroundThem() {
    XCTAssertEqual(smallTargets(side: 20, gap: 3), 2)
    XCTAssertEqual(smallTargets(side: 20, gap: 4), 0)
    XCTAssertEqual(smallTargets(side: 24, gap: 0), 0)
  }

  func testATeamsControlIsNotStockForItsName() {
    enum DS {
      struct Toggle: View { var body: some View { Color.black.frame(width: 20, height: 20) } }
    }
    let found = findings(.smallTarget, targetSize: 44) { DS.Toggle().accessibilityAddTraits(.isButton) }
    XCTAssertEqual(found.map(\.severity), [.error])
  }

  func testASmallTargetKeepsTwelvePointsFromALargeOne() {
    let counts = [3, 4].map { (gap: CGFloat) in
      findings(.smallTarget) {
        HStack(spacing: gap) {
          iconButton("Small", side: 16)
          iconButton("Large", side: 44)
        }
      }
      .count
    }
    XCTAssertEqual(counts, [1, 0])
  }

  func testFortyFourPointsHaveNoExceptionForSpacing() {
    XCTAssertEqual(smallTargets(side: 43, gap: 50, minimum: 44), 2)
    XCTAssertEqual(smallTargets(side: 44, gap: 0, minimum: 44), 0)
    assertFound(findings(.smallTarget, targetSize: 44) { Text("Tap").padding(12).accessibilityAddTraits(.isButton) })
    assertFound(findings(.smallTarget, targetSize: 44) { iconButton("Off", side: 10).disabled(true) })
    assertFound(findings(.smallTarget, targetSize: 44) { Toggle("On", isOn: .constant(true)) }, warnings: ["Toggle On"])
  }

  func testAListRowTakesTouchesAllOver() {
    assertFound(
      findings(.smallTarget, targetSize: 44) {
        List {
          NavigationLink("Next") { EmptyView() }
          Button("Go") {}
          Toggle("On", isOn: .constant(true))
        }
      })
  }

  func testMissingLabel() {
    assertFound(
      findings(.missingLabel) { Button(action: {}, label: { Image(systemName: "trash") }) }, errors: ["Button"])
    assertFound(findings(.missingLabel) { Image(systemName: "star") }, errors: ["Image star"])
    assertFound(
      findings(.missingLabel) { Image(systemName: "star").accessibilityLabel("IMG_1.PNG") }, errors: ["Image star"])
    assertFound(findings(.missingLabel) { TextField("", text: .constant("Ada")) }, errors: ["TextField"])
    assertFound(findings(.missingLabel) { Slider(value: .constant(0.5)) }, errors: ["Slider"])
    assertFound(findings(.missingLabel) { iconButton(" ", side: 44) }, errors: ["Button  "])
  }

  func testNamedAndDecorativeViewsPass() {
    assertFound(
      findings(.missingLabel) {
        Button("Delete", systemImage: "trash") {}.labelStyle(.iconOnly)
        Button(action: {}, label: { Image(systemName: "trash").accessibilityLabel("Delete") })
        Image(systemName: "star").accessibilityHidden(true)
        TextField("Name", text: .constant(""))
        LabeledContent("Volume") { Slider(value: .constant(0.5)) }.labelsHidden()
        Button("report.pdf") {}
      })
  }

  func testLongHint() {
    let (long, short) = (String(repeating: "é", count: 51), String(repeating: "é", count: 50))
    assertFound(findings(.longHint) { Button("Go") {}.accessibilityHint(long) }, warnings: ["Button Go"])
    assertFound(findings(.longHint) { Button("Go") {}.accessibilityHint(short) })
  }
}
