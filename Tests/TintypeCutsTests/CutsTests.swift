import SwiftUI
import TestBasics
import TintypeCuts
import TintypeRaster
import XCTest

@MainActor private func render(_ view: some View) throws -> Rendering {
  let stage = Stage(sizing: .frame(.unspecified), environment: EnvironmentValues(), background: .clear)
  return try ViewRenderer.render(view, on: stage)
}

private struct Lazy<Content: View>: View {
  @ViewBuilder let content: () -> Content
  var body: some View { content() }
}

final class CutsTests: XCTestCase {
  @MainActor private func messages(@ViewBuilder _ content: @escaping () -> some View) throws -> [String] {
    try render(Lazy(content: content)).diagnostics.filter { $0.subject == "Cut" }.map(\.message)
  }

  @MainActor func testAPictureNamesTheCutsThatItRanThroughAndNoOthers() async throws {
    let said = try messages {
      Text(verbatim: "a" + _cut("name", "A.body"))._cutModifier("glow()", "A.body")
      if _cutChoice("isOn", "A.body") { _cut("Unreached()", "A.body") }
      Button("b") { _cut("send()", "A.body") }
    }
    XCTAssertEqual(
      said,
      [
        "`name` in A.body stood for data, so the picture may not be the real screen.",
        "`glow()` in A.body was left out.",
        "`isOn` in A.body chose a branch, so the picture may not be the real screen.",
      ])
  }

  @MainActor func testACutInAnActionThatRanIsNamed() async throws {
    XCTAssertEqual(try messages { Text("a").onAppear { _cut("log()", "A") } }, ["`log()` in A was left out."])
  }

  @MainActor func testAnAbsentValueIsReportedWhereItIsRead() async throws {
    let trips = _cut("fetch()", "A")
    let said = try messages {
      Text("Trips")
      ForEach(trips.recent()) { Text($0.name) }
    }
    XCTAssertEqual(said.last, "`fetch()` in A stood for data, so the picture may not be the real screen.")
  }

  @MainActor func testAPlaceholderFollowsItsTextAndItsValues() async throws {
    let views = [("Map(a)", 1), ("Map(a)", 1), ("Map(a)", 2), ("Map(b)", 1)].map { _cutView($0, "A", inputs: [$1]) }
    let pictures = try views.map { Array(Rasterizer.render(try render($0).displayList).pixels) }
    XCTAssertEqual(pictures[0], pictures[1])
    XCTAssertEqual(Set(pictures).count, 3)
  }

  func testARequiredValueIsMadeOfBlanks() {
    enum Kind { case first, second }
    struct Trip {
      var name: String
      var legs: (Int, [Int])
      var kind: Kind
      var note: String?
    }
    let trip: Trip = _cutRequired("a", "A")
    XCTAssertEqual("\(trip.name)|\(trip.legs)|\(trip.kind)|\(trip.note ?? "none")", "|(0, [])|first|none")
  }

  func testARequestFails() { XCTAssertThrowsError(try _cutRequest("a", "A") as Int) }

  @MainActor func testACutThatNamesAnAssetDrawsIt() async throws {
    let folder = try temporaryFolder()
    let set = folder.appendingPathComponent("A.xcassets/Cut-Brand.colorset")
    try FileManager.default.createDirectory(at: set, withIntermediateDirectories: true)
    try Data(#"{ "colors": [{ "color": { "components": { "red": "255", "green": "0", "blue": "0" } } }] }"#.utf8)
      .write(to: set.appendingPathComponent("Contents.json"))
    try Assets.register(folder)
    let pixel = { (view: any View) in Rasterizer.render(try render(AnyView(view)).displayList)[1, 1] }
    XCTAssertEqual(try pixel(_cut("Asset.cutBrand.swiftUIColor", "A") as Color), 0xFF00_00FF)
    XCTAssertEqual(try pixel(_cutView("Color.cutBrand", "A", inputs: [])), 0xFF00_00FF)
    XCTAssertNotEqual(try pixel(_cut("theme.cutBrand", "A") as Color), 0xFF00_00FF)
    XCTAssertEqual(
      try messages { _cut("Color.cutBrand", "A") as Color },
      ["`Color.cutBrand` in A was taken for the asset \"Cut-Brand\"."])
  }

  @MainActor func testAnAbsentObjectIsInEveryEnvironment() async throws {
    struct Row: View {
      @EnvironmentObject var store: _Absent
      var body: some View { Text(store.title) }
    }
    XCTAssertEqual(try messages { Row() }.count, 1)
  }
}
