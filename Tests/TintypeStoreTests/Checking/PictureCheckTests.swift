import Foundation
import TestBasics
import TestPictures
import TintypeDiff
import TintypeImage
import TintypeScene
import TintypeStore
import XCTest

final class PictureCheckTests: XCTestCase {
  private let card = Bitmap.blank(40, 30)
  private let dotted = Bitmap.blank(40, 30).painting(x: 5, y: 6, width: 2)

  private func recorded(tree: ViewRecord? = nil) throws -> Workbench {
    let bench = try Workbench(in: temporaryFolder())
    assertContains(try bench.assert(card, tree: tree), "Recorded", bench.path())
    bench.startRun()
    return bench
  }

  func testAFirstRunRecordsAndFailsOnce() throws {
    let bench = try recorded()
    XCTAssertEqual(bench.references, ["KitTests/CardTests/testCard/iPhone16.large.light.png"])
    XCTAssertNil(try bench.assert(card))
    XCTAssertEqual(try bench.run.results().map(\.status), [.passed])
  }

  func testAChangeIsExplainedAndLeavesThreePictures() throws {
    let bench = try recorded(tree: view("Text", "Hi", ["colour=#000000"]))
    let stem = "\(bench.run.path)/changes/KitTests/CardTests/testCard/iPhone16.large.light"
    XCTAssertEqual(
      try bench.assert(dotted, tree: view("Text", "Hi", ["colour=#8E8E93"])),
      """
      Text "Hi": colour #000000 → #8E8E93
      In 1 of 1 variant of KitTests/CardTests/testCard:
        iPhone16.large.light: 2 pixels differ in 2 x 1 px at (5, 6)
          reference: \(stem).reference.png
          actual: \(stem).actual.png
          diff: \(stem).diff.png

      To look:   swift run tintype report
      To accept: swift run tintype approve KitTests/CardTests/testCard
      Or record every change: TINTYPE_RECORD=all swift test
      """)
    let kept = try ["reference", "actual", "diff"].map {
      try PNG.decode(Files.read("\(stem).\($0).png") ?? [], name: $0)
    }
    XCTAssertEqual(Array(kept.prefix(2)), [card, dotted])
    XCTAssertEqual(try bench.reference(), card)
  }

  func testVariantsWithOneCauseAreGroupedAndTheirScopeIsNamed() throws {
    let bench = try Workbench(in: temporaryFolder())
    let variants = ["large", "accessibility1", "accessibility5"].flatMap { size in
      ["light", "dark"].map { Variant(device: "iPhone16", textSize: size, appearance: $0) }
    }
    func message(changing isChanged: (Variant) -> Bool) throws -> String? {
      bench.startRun()
      let check = try bench.begin()
      for variant in variants {
        let tree = view("Text", "Hi", ["colour=\(isChanged(variant) ? variant.name : "#000000")"])
        check.picture(
          DrawnVariant(bitmap: isChanged(variant) ? dotted : card, scale: 1, tree: tree, renderer: "1"), for: variant)
      }
      return check.finish()
    }
    _ = try message { _ in false }
    assertContains(
      try message { $0["appearance"] == "dark" }, "In 3 of 6 variants", ", only in dark mode:", "iPhone16.large.dark: 2"
    )
    assertContains(try message { $0["textSize"] != "large" }, "In 4 of 6 variants", ", only at accessibility sizes:")
  }

  func testNothingRecordsOnCIOrWhenTheModeIsNeverOrMistyped() throws {
    let bench = try Workbench(in: temporaryFolder())
    for argument in [nil, nil, RecordMode.all] {
      bench.startRun(["CI": "true"])
      assertContains(try bench.assert(card, record: argument), "No reference")
    }
    bench.startRun(["TINTYPE_RECORD": "never"])
    assertContains(try bench.assert(card, record: .all), "No reference")
    bench.startRun(["TINTYPE_RECORD": "nevr"])
    assertContains(failure { try bench.assert(card) }, "not a record mode")
    XCTAssertEqual(bench.references, [])
  }

  func testRecordingEverythingRewritesOnlyWhatDiffers() throws {
    let bench = try recorded()
    let before = try Files.read(bench.path())
    bench.startRun(["TINTYPE_RECORD": "all", "CI": "1"])
    XCTAssertNil(try bench.assert(card, tree: view("Renamed"), renderer: "2"))
    XCTAssertEqual(try Files.read(bench.path()), before)
    bench.startRun(["TINTYPE_RECORD": "all"])
    XCTAssertNil(try bench.assert(dotted))
    XCTAssertEqual(try bench.reference(), dotted)
  }

  func testARecordArgumentAlwaysFails() throws {
    let bench = try recorded()
    for mode in RecordMode.allCases { assertContains(try bench.assert(card, record: mode), "`record: .\(mode)`") }
  }

  func testAnotherRendererPassesOnEqualPixelsAndIsNamedOtherwise() throws {
    let bench = try recorded(tree: view("Text"))
    XCTAssertNil(try bench.assert(card, tree: view("Text"), renderer: "2"))
    bench.startRun()
    assertContains(try bench.assert(dotted, tree: view("Text"), renderer: "2"), "The renderer changed: revision 1 → 2")
  }

  func testAToleratedChangePassesAndIsStillReported() throws {
    let bench = try recorded()
    XCTAssertNil(try bench.assert(dotted, tolerance: Tolerance(maxPixels: 2)))
    let result = try XCTUnwrap(bench.run.results().first)
    XCTAssertEqual(result.status, .tolerated)
    XCTAssert(Files.exists(bench.run[result.path(of: .diff)]))
    assertContains(try bench.assert(dotted, tolerance: Tolerance(threshold: 7)), "threshold must be from 0 to 1")
  }

  func testAMaskHidesItsViewAndNothingElse() throws {
    let tree = view("Card", height: 30, children: [view("Text", "9:41", width: 10, height: 10, masked: true)])
    let bench = try recorded(tree: tree)
    XCTAssertNil(try bench.assert(dotted, tree: tree))
    XCTAssertEqual(try bench.run.results().first?.masks, [PixelRect(x: 0, y: 0, width: 10, height: 10)])
    bench.startRun()
    assertContains(try bench.assert(dotted.painting(x: 10, y: 0), tree: tree), "1 pixel differs")
  }

  func testADamagedReferenceFailsItsOwnVariantAndIsLeftAlone() throws {
    let bench = try recorded()
    let pointer = Array("version https://git-lfs.github.com/spec/v1\n".utf8)
    try Files.write(pointer, to: bench.path())
    assertContains(try bench.assert(card), bench.path(), "Git LFS pointer")
    XCTAssertEqual(try Files.read(bench.path()), pointer)
  }

  func testRecordingOneChangeAmongTwentyFourTouchesOneFile() throws {
    let bench = try Workbench(in: temporaryFolder())
    let files = try [nil, 7].map { changed in
      bench.startRun(["TINTYPE_RECORD": "all"])
      for index in 0..<24 { XCTAssertNil(try bench.assert(index == changed ? dotted : card, bench.id("test\(index)"))) }
      return try bench.references.map { try Files.read("\(bench.snapshots)/\($0)") }
    }
    XCTAssertEqual([files[1].count, zip(files[0], files[1]).count(where: !=)], [24, 1])
  }

  func testAnotherSizeFailsUnderAnyToleranceAndLeavesADiff() throws {
    let bench = try recorded()
    let loosest = Tolerance(channelDelta: 255, threshold: 1, ignoresAntialiasing: true, maxShare: 1)
    assertContains(try bench.assert(.blank(41, 30), tolerance: loosest), "40 x 30", "41 x 30")
    let diff = try XCTUnwrap(bench.run.results().first).path(of: .diff)
    XCTAssertEqual(try PNG.decode(bench.run.evidence(diff) ?? [], name: diff).width, 41)
  }

  func testAMaskThatMovesToAViewInsideNoLongerHidesTheRest() throws {
    let bench = try recorded(tree: view("Card", height: 29, masked: true))
    let tree = view("Card", height: 30, children: [view("Text", width: 4, height: 4, masked: true)])
    assertContains(try bench.assert(dotted, tree: tree), "2 pixels differ")
  }

  func testEachFileThatIsNotAPictureFailsOnceAndIsLeftAlone() throws {
    let (bench, folder) = (try recorded(), try SharedData.url("png/everyday/not-a-picture").path)
    try bench.assert(card, bench.id("testOther"))
    for name in try Files.list(folder) {
      let bytes = try XCTUnwrap(Files.read("\(folder)/\(name)"))
      try Files.write(bytes, to: bench.path())
      bench.startRun()
      assertContains(try bench.assert(card), "Cannot read \(bench.path()): ")
      XCTAssertNil(try bench.assert(card, bench.id("testOther")))
      XCTAssertEqual(try bench.run.results().map(\.status), [.error, .passed], name)
      XCTAssertEqual(try Files.read(bench.path()), bytes)
    }
  }

  func testWhatCannotBeDrawnOrCheckedNeverPasses() throws {
    let bench = try recorded()
    let check = try bench.begin()
    check.couldNotDraw(Workbench.dark, because: "It has no size.")
    assertContains(check.finish(), "iPhone16.large.dark: It has no size.")
    assertContains(try bench.begin().finish(), "matrix is empty")
    assertContains(try bench.assert(Bitmap(width: 0, height: 9)), "0 x 9")
  }

  func testDiagnosticsAreInTheFailure() throws {
    let check = try recorded().begin()
    let note = Diagnostic(subject: "Text \"你\"", message: "no font has U+4F60")
    check.picture(
      DrawnVariant(bitmap: dotted, scale: 1, tree: nil, renderer: "1", diagnostics: [note]), for: Workbench.light)
    assertContains(check.finish(), "Note: Text \"你\": no font has U+4F60")
  }
}
