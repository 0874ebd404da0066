import ActivityKit
import AppIntents
import TestViews
import TintypeTesting
import WidgetKit
import XCTest

final class WidgetTests: XCTestCase {
  private var previews: [FoundPreview] { FoundPreview.all.filter { $0.module == "WidgetKitTests" } }

  @MainActor private func preview(_ name: String) throws -> Drawn {
    let found = try XCTUnwrap(previews.first { $0.name == name })
    return try Drawn { found }
  }

  @MainActor func testEachEntryIsAPreviewWithThePicturesClock() async throws {
    XCTAssertEqual(
      previews.map(\.name),
      [
        "Walk_Previews.Eight", "Walk_Previews.Seven",
        "Walks.Delivery", "Walks.Goal", "Walks.Provided", "Walks.systemSmall.1", "Walks.systemSmall.2",
      ])
    XCTAssertEqual(Set(previews.map(\.layout)), [.component])
    let second = try preview("Walks.systemSmall.2")
    XCTAssertEqual(second.texts, ["2025", "20", "Reset"])
    XCTAssertEqual(second.size, [158, 158])
    XCTAssertEqual(second.text("2025")?.box.prefix(2), [16, 16])
    XCTAssertEqual(second.diagnostics, [])
  }

  @MainActor func testAProviderGivesItsFirstEntry() async throws {
    XCTAssertEqual(try preview("Walks.Provided").texts, ["2025", "338", "Reset"])
    let goal = try preview("Walks.Goal")
    XCTAssertEqual(goal.texts, ["2025", "500", "Reset"])
    XCTAssertEqual(goal.text("2025")?.box.prefix(2), [0, 0])
    XCTAssertEqual(goal.diagnostics, ["Widget: is drawn as systemLarge, which is not among its supportedFamilies."])
  }

  @MainActor func testAProviderThatNeverAnswersLeavesItsPlaceholder() async throws {
    let preview = Preview(as: .systemSmall, widget: WalkWidget.init, timelineProvider: { WalkProvider(answers: false) })
    let drawn = try Drawn { preview.elements[0].content }
    XCTAssertEqual(drawn.text("0")?["redacted"], "yes")
    XCTAssertEqual(drawn.diagnostics.count, 1)
  }

  @MainActor func testALiveActivityShowsItsLockScreenView() async throws {
    let drawn = try preview("Walks.Delivery")
    XCTAssertEqual(drawn.texts, ["Soup in 5 min"])
    XCTAssertEqual(drawn.size[0], 365)
    XCTAssertEqual(drawn.bitmap.levels(30, 20), [255, 141, 40, 255])
  }

  @MainActor func testSizesFollowTheDevice() async throws {
    func size(_ family: WidgetFamily, on width: CGFloat, _ height: CGFloat) throws -> [Int] {
      try Drawn(scale: 2) {
        Color.red.previewContext(WidgetPreviewContext(family: family))
          .environment(\.screenSize, CGSize(width: width, height: height))
      }.size
    }
    XCTAssertEqual(try size(.systemMedium, on: 375, 667), [642, 296])
    XCTAssertEqual(try size(.systemLarge, on: 932, 430), [728, 764])
    XCTAssertEqual(try size(.systemExtraLarge, on: 744, 1133), [1269, 611])
    XCTAssertEqual(try size(.accessoryCircular, on: 390, 844), [144, 144])
    XCTAssertEqual(try preview("Walk_Previews.Eight").size, [160, 72])
  }

  @MainActor func testTheContainerBackgroundFillsAHomeScreenWidgetAlone() async throws {
    let view = block(1, 1).containerBackground(Color(red: 1, green: 0, blue: 0), for: .widget)
    func edge(_ family: WidgetFamily) throws -> [Int] {
      try Drawn { view.previewContext(WidgetPreviewContext(family: family)) }.bitmap.levels(1, 40)
    }
    XCTAssertEqual(try edge(.systemSmall), [255, 0, 0, 255])
    XCTAssertEqual(try edge(.accessoryRectangular), [51, 51, 51, 255])
    XCTAssertEqual(try Drawn { view }.size, [1, 1])
    let bare = try Drawn { block(1, 1).previewContext(WidgetPreviewContext(family: .systemSmall)) }
    XCTAssertEqual(bare.diagnostics, ["Widget: has no containerBackground(for: .widget), which iOS asks for."])
  }

  @MainActor func testAPreviewWithoutAFittingEntrySaysSo() async throws {
    struct Other: TimelineEntry { let date = Date.distantPast }
    func diagnostics(_ preview: Preview) throws -> String {
      try Drawn { preview.elements[0].content }.diagnostics.joined()
    }
    XCTAssert(try diagnostics(Preview(as: .systemSmall, widget: WalkWidget.init) {}).contains("has no entries"))
    XCTAssert(
      try diagnostics(Preview(as: .systemSmall, widget: WalkWidget.init, timeline: { Other() })).contains(
        "cannot show a Other"))
  }

  func testAnIntentCanBePerformedAndAnActivityCannotBeStarted() async throws {
    AppDependencyManager.shared.add(key: "Count", dependency: 3)
    let count = try await CountIntent().perform().value
    XCTAssertEqual(count, 3)
    let content = ActivityContent(state: Delivery.ContentState(minutes: 1), staleDate: nil)
    XCTAssertThrowsError(try Activity.request(attributes: Delivery(dish: "Soup"), content: content))
  }
}
