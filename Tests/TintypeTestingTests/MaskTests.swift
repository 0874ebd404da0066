import TestBasics
import TestPictures
import TintypeStore
import TintypeTesting
import TintypeUI
import XCTest

final class MaskTests: XCTestCase {
  /// Records a view as it is before an edit, and returns the failure of checking it after.
  private func failure(@ViewBuilder _ view: @MainActor (_ isEdited: Bool) -> some View) throws -> String? {
    let space = Workspace(folder: try temporaryFolder(), layout: .fixed(width: 200, height: 200))
    XCTAssertNil(space.check("all") { view(false) })
    return space.check { view(true) }
  }

  func testAMaskEndsWhereItsViewCannotBeSeen() throws {
    @MainActor func hidden(_ way: Int, color: Color) -> some View {
      let tall = color.frame(height: 2000).snapshotMask()
      return Group {
        switch way {
        case 0: ScrollView { tall }.frame(height: 100)
        case 1: tall.frame(height: 100).clipped()
        case 2: tall.opacity(0).frame(height: 100)
        case 3: tall.frame(height: 100).mask { Color.black }
        default: tall.frame(height: 100).clipShape(Circle()).rotationEffect(.degrees(10))
        }
      }
    }
    for way in 0...4 {
      let changedButton = try failure { isEdited in
        VStack(spacing: 20) {
          hidden(way, color: .red)
          Button(isEdited ? "Send" : "Save") {}
        }
      }
      assertContains(changedButton, "Send")
      XCTAssertNil(try failure { hidden(way, color: $0 ? .blue : .red) }, "\(way)")
    }
  }

  func testAMaskDoesNotHideWhatIsInFrontOfIt() throws {
    @MainActor func map(_ ground: Color, pin: Color?) -> some View {
      ground.frame(width: 100, height: 100).snapshotMask().overlay { pin?.frame(width: 20, height: 20) }
        .overlay(alignment: .top) { Text("Here") }
    }
    XCTAssertNil(try failure { map($0 ? .green : .yellow, pin: .red) })
    XCTAssertNotNil(try failure { map(.green, pin: $0 ? .blue : .red) })
    XCTAssertNotNil(try failure { map(.green, pin: $0 ? nil : .red) })
  }

  func testAMaskedViewMayBeAStencil() throws {
    XCTAssertNil(try failure { isEdited in Color.red.mask { Text(isEdited ? "9:44" : "9:00").snapshotMask() } })
  }

  func testAMaskThatTheReferenceNeverHadHidesNothing() throws {
    let failure = try failure { isEdited in
      if isEdited { Text("10:58").snapshotMask() } else { Text("9:41") }
    }
    assertContains(failure, "hides nothing until it is recorded")
  }

  func testRecordingTakesInANewMaskThoughNoPixelChanged() throws {
    let space = Workspace(folder: try temporaryFolder())
    XCTAssertNil(space.check("all") { Text("9:41").frame(width: 200) })
    XCTAssertNil(space.check("all") { Text("9:41").snapshotMask().frame(width: 200) })
    XCTAssertNil(space.check { Text("10:58").snapshotMask().frame(width: 200) })
  }

  func testAMaskMayGrowAndShrinkButNotOverAnotherView() throws {
    @MainActor func row(_ width: CGFloat) -> some View {
      HStack {
        Text("Saved")
        Spacer()
      }
      .overlay(alignment: .trailing) { Color.red.frame(width: width, height: 30).snapshotMask() }
      .background(.yellow)
    }
    XCTAssertNil(try failure { row($0 ? 90 : 40) })
    XCTAssertNil(try failure { row($0 ? 40 : 90) })
    XCTAssertNotNil(try failure { row($0 ? 200 : 40) })
    XCTAssertNotNil(try failure { row($0 ? 40 : 200) })
  }

  func testAMaskThatLeavesNothingToCompareIsAnError() throws {
    let space = Workspace(folder: try temporaryFolder(), layout: .fixed(width: 20, height: 20))
    assertContains(space.check("all") { Color.red.snapshotMask() }, "nothing to compare")
    XCTAssertEqual(space.files(), [])
  }

  func testTwoMaskedPicturesCannotShareAName() throws {
    let space = Workspace(folder: try temporaryFolder())
    func check(_ title: String, _ color: Color) -> String? {
      space.check("all", run: "one") { Text(title).overlay { color.frame(width: 4, height: 4).snapshotMask() } }
    }
    XCTAssertNil(check("First", .red))
    XCTAssertNil(check("First", .blue))
    assertContains(check("Second", .red), "`named:`")
  }
}
