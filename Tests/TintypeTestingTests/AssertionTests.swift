import Gallery
import TestBasics
import TestViews
import TintypeImage
import TintypeUI
import XCTest

@testable import TintypeTesting

final class AssertionTests: XCTestCase {
  func testTheFirstRunRecordsAndFailsOnceButCINeverRecords() throws {
    let space = Workspace(folder: try temporaryFolder())
    for _ in 0..<2 { XCTAssertNotNil(space.check(nil, environment: ["CI": "true"]) { Text("A") }) }
    XCTAssertEqual(space.files(), [])
    XCTAssertNotNil(space.check(nil) { Text("A") })
    XCTAssertNil(space.check(nil) { Text("A") })
    XCTAssertEqual(space.files(), ["iPhone8.large.light.png"])
  }

  func testAPictureThatDiffersWhenDrawnAgainIsNotRecorded() throws {
    final class Counter: @unchecked Sendable {
      var count = 0
      var next: String {
        count += 1
        return "Visit \(count)"
      }
    }
    let space = Workspace(folder: try temporaryFolder())
    let counter = Counter()
    let failure = try XCTUnwrap(space.check("all") { Text(counter.next) })
    XCTAssert(failure.contains(#"differs when it is drawn again: Text: text "Visit 1" → "Visit 2""#), failure)
    XCTAssertEqual(space.files(), [])
    XCTAssertNil(space.check("all") { Text(counter.next).frame(width: 99).snapshotMask().padding() })
  }

  func testMakingMiddleRequiredChangesOnlyItsBorder() throws {
    let space = Workspace(folder: try temporaryFolder(), matrix: .standard)
    XCTAssertNil(space.check("all") { SignUpForm() })
    XCTAssertEqual(space.files().count, 18)
    let before = try space.files().map { try space.picture(String($0.dropLast(4))) }
    let failure = try XCTUnwrap(space.check { SignUpForm(isMiddleRequired: true) })
    XCTAssertTrue(failure.contains("border: dashed [10] → solid"), failure)
    XCTAssertNil(space.check("all") { SignUpForm(isMiddleRequired: true) })
    for conditions in SnapshotMatrix.standard.conditions {
      let name = conditions.variant.name
      XCTAssertTrue(failure.contains(name), name)
      let (old, new) = (before[try XCTUnwrap(space.files().firstIndex(of: name + ".png"))], try space.picture(name))
      let rendering = try conditions.render({ SignUpForm() }, layout: .component)
      let border = try XCTUnwrap(rendering.tree.descendants.first { $0["border"] == "dashed [10]" }).frame
      let changed = old.pixels.withUnsafeBufferPointer { old in new.pixels.indices.filter { old[$0] != new.pixels[$0] }
      }
      XCTAssertGreaterThan(changed.count, 1_000)
      let strays = changed.filter { index in
        let (x, y) = (Double(index % old.width) / rendering.scale, Double(index / old.width) / rendering.scale)
        let depth = min(x - border.x, border.maxX - x, y - border.y, border.maxY - y)
        // A corner of radius 10 curves 3 pt into the frame.
        return depth < -1.5 || depth > 4.5
      }
      XCTAssertEqual(strays.count, 0, name)
    }
  }

  func testEveryAxisNamesItsFilesAndReachesTheView() throws {
    struct Probe: View {
      @Environment(\.self) var values
      var body: some View {
        Text(
          verbatim: "\(values.verticalSizeClass!) \(values.legibilityWeight!) \(values.colorSchemeContrast) "
            + "\(values.layoutDirection) \(values.systemLook) \(values.locale.identifier) \(values.displayScale)")
      }
    }
    let matrix = SnapshotMatrix(
      orientations: [.landscape], legibilityWeights: [.bold], contrasts: [.increased], layoutDirections: [.rightToLeft],
      looks: [.iOS18], locales: [Locale(identifier: "de_DE")])
    let conditions = try XCTUnwrap(matrix.conditions.first)
    XCTAssertEqual(
      conditions.variant.name, "iPhone16.large.light.landscape.boldText.increasedContrast.rightToLeft.iOS18.de_DE")
    XCTAssertEqual(
      try conditions.render({ Probe() }, layout: .screen).tree.children[0].title,
      "compact bold increased rightToLeft iOS18 de_DE 3.0")
    XCTAssertEqual(SnapshotMatrix(textSizes: [.large, .small, .large]).conditions.count, 2)
  }

  func testDevicesMatchTheReferenceTable() throws {
    let table = try SharedData.object("ios/devices.json")
    let rows = try XCTUnwrap(table["iPhones"] as? [[String: Any]]) + XCTUnwrap(table["iPads"] as? [[String: Any]])
    XCTAssertEqual((Device.phones + Device.pads).map(\.name), rows.map { $0["id"] as? String })
    for (device, row) in zip(Device.phones + Device.pads, rows) {
      XCTAssertEqual(Int(device.scale), row["scale"] as? Int)
      for orientation in Orientation.allCases {
        let (screen, expected) = (device.screen(orientation), try XCTUnwrap(row["\(orientation)"] as? [String: Any]))
        let area = screen.safeArea
        XCTAssertEqual(
          [Int(screen.size.width), Int(screen.size.height)], [expected["width"] as? Int, expected["height"] as? Int])
        XCTAssertEqual(
          ["top": area.top, "left": area.leading, "bottom": area.bottom, "right": area.trailing].mapValues { Int($0) },
          expected["safeArea"] as? [String: Int])
        XCTAssertEqual("\(screen.horizontalSizeClass)", expected["horizontalSizeClass"] as? String)
        XCTAssertEqual("\(screen.verticalSizeClass)", expected["verticalSizeClass"] as? String)
      }
    }
  }

  func testADiagnosticShowsOnceAndFailsOnlyInStrictMode() throws {
    let space = Workspace(folder: try temporaryFolder())
    let name = UUID().uuidString
    let diagnostics = try space.matrix.conditions[0].render({ Image(systemName: name) }, layout: .component).diagnostics
    let id = Caller(fileID: #fileID, filePath: #filePath, function: #function, line: #line).snapshotID(named: nil)
    XCTAssertEqual((0..<2).map { _ in DiagnosticPrinter.lines(for: diagnostics, at: id).count }, [1, 0])
    XCTAssertNil(space.check("all") { Image(systemName: name) })
    XCTAssertEqual(space.check(environment: ["TINTYPE_STRICT": "1"]) { Image(systemName: name) }?.contains(name), true)
  }

  func testShardsDrawOnlyWhatTheyOwn() throws {
    let space = Workspace(folder: try temporaryFolder(), matrix: .standard)
    nonisolated(unsafe) var builds = 0
    @Sendable func counted() -> Text {
      builds += 1
      return Text("A")
    }
    for shard in ["1/3", "2/3", "3/3"] {
      XCTAssertNil(space.check("all", environment: ["TINTYPE_SHARD": shard]) { counted() })
    }
    // Each is drawn twice, since it is recorded.
    XCTAssertEqual([builds, space.files().count], [36, 18])
  }

  @MainActor func testFromTheMainActorAndFromADetachedTask() async throws {
    let space = Workspace(folder: try temporaryFolder())
    XCTAssertNil(space.check("all") { Text("A") })
    let results = await Task.detached { [space.check { Text("A") }, space.check { Text("B") }] }.value
    XCTAssertEqual(results.map { $0 == nil }, [true, false])
  }
}
