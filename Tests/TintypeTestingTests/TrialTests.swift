import TestBasics
import TestPictures
import TestViews
import TintypeStore
import TintypeTesting
import TintypeUI
import XCTest

/// Faults that other snapshot tools have had, from the view to the verdict.
final class TrialTests: XCTestCase {
  func testSmallAndFaintChangesFailOnAFullScreen() throws {
    let space = Workspace(folder: try temporaryFolder(), layout: .screen)
    @MainActor func screen(icon: String = "star", fill: Color = .white, shadow: CGFloat = 0.05, letter: String = "漢")
      -> some View
    {
      Label(letter, systemImage: icon).font(.system(size: 24)).padding(40).background(fill)
        .compositingGroup().shadow(color: .black.opacity(shadow), radius: 8)
    }
    XCTAssertNil(space.check("all") { screen() })
    XCTAssertNil(space.check { screen() })
    XCTAssertNotNil(space.check { screen(icon: "heart") })
    XCTAssertNotNil(space.check { screen(fill: Color(.systemGray6)) })
    XCTAssertNotNil(space.check { screen(shadow: 0) })
    assertContains(space.check { screen(letter: "字") }, "U+5B57")
  }

  func testAFontThatIsOnlyInstalledOnTheHostIsNotUsed() throws {
    try XCTSkipUnless(
      Files.exists("/usr/share/fonts/truetype/dejavu/DejaVuSansMono-Bold.ttf"), "needs Debian's fonts-dejavu-core")
    let space = Workspace(folder: try temporaryFolder())
    XCTAssertNil(space.check("all") { Text("Hamburg Ա").font(.custom("NoSuchFont-Bold", size: 17)) })
    XCTAssertNil(space.check { Text("Hamburg Ա").font(.custom("DejaVuSansMono-Bold", size: 17)) })
  }

  @MainActor func testFittingToContentCrushesNoText() async throws {
    let drawn = try Drawn(.ink(ProposedViewSize(width: 320, height: nil))) {
      Text("Padded text that needs more than one line to fit").padding(40)
      VStack {
        Text("Above")
        Spacer()
        Text("Below")
      }
    }
    XCTAssertEqual(drawn.all("Text").map { $0["truncated"] }, [nil, nil, nil])
    let failure = Workspace(folder: try temporaryFolder()).check("all") { EmptyView() }
    XCTAssertEqual(failure?.contains("The view is 0 x 0 pt"), true)
  }

  func testAVariantAppliesToTextAndBackgroundAlike() throws {
    let matrix = SnapshotMatrix(
      textSizes: [.small, .large, .accessibility1], appearances: [.light, .dark], devices: [.iPhoneSE1, .iPhone8])
    let space = Workspace(folder: try temporaryFolder(), matrix: matrix)
    XCTAssertNil(space.check("all") { Text("I").bold().padding().background(Color(.secondarySystemBackground)) })
    XCTAssertEqual(space.files().count, 12)
    let (light, dark) = (try space.picture("iPhone8.large.light"), try space.picture("iPhone8.large.dark"))
    XCTAssertEqual([light.levels(0, 0), dark.levels(0, 0)], [[242, 242, 247, 255], [28, 28, 30, 255]])
    XCTAssertEqual([light, dark].map { $0.levels($0.width / 2, $0.height / 2)[0] }, [0, 255])
    let failure = try XCTUnwrap(space.check { Text("J") })
    for file in space.files() { XCTAssertTrue(failure.contains(file.dropLast(4)), file) }
  }

  func testFullContentShowsTheLastRow() throws {
    let space = Workspace(folder: try temporaryFolder(), layout: .fullContent)
    @MainActor func rows(last: String) -> some View {
      ScrollView {
        LazyVStack(spacing: 0) { ForEach(0..<100) { Text($0 == 99 ? last : "Row \($0)").frame(height: 44) } }
      }
    }
    XCTAssertNil(space.check("all") { rows(last: "End") })
    XCTAssertEqual(try space.picture("iPhone8.large.light").height, 2 * 4_400)
    XCTAssertNotNil(space.check { rows(last: "Fin") })
  }

  func testAMaskFollowsItsViewAcrossTextSizes() throws {
    let space = Workspace(folder: try temporaryFolder(), matrix: SnapshotMatrix(textSizes: [.large, .accessibility5]))
    @MainActor func card(_ title: String, _ time: String) -> some View {
      VStack {
        Text(title)
        Text(time).snapshotMask()
      }
      .frame(width: 300)
    }
    XCTAssertNil(space.check("all") { card("Saved", "9:41") })
    XCTAssertNil(space.check { card("Saved", "10:58") })
    let masks = try RunFolder(space.output.path).results().map { try XCTUnwrap($0.masks?.first) }
    XCTAssert(masks[0].y > 2 * masks[1].y && masks[0].height > 2 * masks[1].height, "\(masks)")
    XCTAssertNotNil(space.check { card("Sent", "9:41") })
  }
}
