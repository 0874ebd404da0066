import Foundation
import TestBasics
import TestPictures
import TintypeImage
import TintypeStore
import XCTest

final class FaultTests: XCTestCase {
  private let pictures = [Bitmap.blank(64, 64), Bitmap.blank(64, 64).painting(x: 1, y: 1)]
  private let noise = {
    var random = SeededRandom(seed: 7)
    return Bitmap(width: 64, height: 64, pixels: (0..<4096).map { _ in UInt32(truncatingIfNeeded: random.next()) })
  }()

  func testAFullDiskLeavesTheOldReferenceAndTheNextRunWorks() throws {
    let bench = try Workbench(in: temporaryFolder())
    try bench.assert(pictures[0])
    bench.startRun(["TINTYPE_RECORD": "all"])
    let message = try withFilesLimited(to: 4000) { try bench.assert(noise) }
    assertContains(message, "Cannot write \(bench.path())", "Free some space")
    XCTAssertEqual(bench.references.count, 1)
    bench.startRun()
    XCTAssertNil(try bench.assert(pictures[0]))
  }

  func testAnApprovalThatCannotBeWrittenLeavesTheOldReferenceAndWorksLater() throws {
    let bench = try Workbench(in: temporaryFolder())
    try bench.assert(pictures[0])
    bench.startRun()
    try bench.assert(noise)
    let approval = try Approval(run: bench.run, snapshots: bench.snapshots)
    func refusal() -> String? { failure { try approval.approve(approval.changes[0]) } }
    assertContains(withFilesLimited(to: 4000, refusal), "Free some space")
    assertContains(try withReadOnly(bench.snapshots, under: bench.root, refusal), "Check the permissions")
    XCTAssertEqual(try bench.reference(), pictures[0])
    XCTAssertEqual(bench.references.count, 1)
    XCTAssertNil(refusal())
  }

  func testReadOnlySnapshotsStillVerifyAndFailToRecord() throws {
    let bench = try Workbench(in: temporaryFolder())
    try bench.assert(pictures[0])
    try withReadOnly(bench.snapshots, under: bench.root) {
      bench.startRun(["TINTYPE_RECORD": "all"])
      XCTAssertNil(try bench.assert(pictures[0]))
      bench.startRun(["TINTYPE_RECORD": "all"])
      assertContains(try bench.assert(pictures[1]), "Cannot write \(bench.path())", "Check the permissions")
      assertContains(try bench.assert(pictures[1], bench.id("testNew")), "Cannot create", "Check the permissions")
    }
    bench.startRun()
    XCTAssertNil(try bench.assert(pictures[0]))
  }

  func testAnEqualPictureDoesNotPassWhenItsResultCannotBeKept() throws {
    let bench = try Workbench(in: temporaryFolder())
    try bench.assert(pictures[0])
    let check = try bench.begin()
    check.picture(DrawnVariant(bitmap: pictures[0], scale: 1, tree: nil, renderer: "1"), for: Workbench.light)
    assertContains(withFilesLimited(to: 10) { check.finish() }, "Free some space")
    XCTAssert(try bench.run.auditedInfo().wasCutShort)
    try withReadOnly(bench.run.path, under: bench.root) {
      assertContains(failure { try bench.begin() }, "Check the permissions")
      bench.startRun()
      assertContains(failure { try bench.begin() }, bench.run.path, "Check the permissions")
    }
  }

  func testAFileInAFoldersPlaceIsNamed() throws {
    let bench = try Workbench(in: temporaryFolder())
    try Files.write([], to: bench.snapshots)
    assertContains(try bench.assert(pictures[0]), "Could not be checked", bench.snapshots, "in its way")
  }

  func testAReferenceIsWholeAtEveryMomentOfTwoRunsRecordingAtOnce() throws {
    let bench = try Workbench(in: temporaryFolder())
    try bench.assert(pictures[0])
    let (id, path, root, pictures) = (bench.id(), bench.path(), bench.root, pictures)
    DispatchQueue.concurrentPerform(iterations: 3) { worker in
      for round in 0..<(worker == 0 ? 1000 : 60) {
        guard worker > 0 else {
          XCTAssertNil(
            failure { try XCTUnwrap(pictures.firstIndex(of: PNG.decode(Files.read(path) ?? [], name: path))) })
          continue
        }
        let variables = ["TINTYPE_RECORD": "all", "TINTYPE_RUN": "\(worker)-\(round)", "TINTYPE_OUTPUT": "\(root)/out"]
        XCTAssertNil(Self.check(pictures[round % 2], id, variables))
      }
    }
    bench.startRun(["TINTYPE_OUTPUT": "\(root)/out"])
    XCTAssertNil(try bench.assert(bench.reference()))
    XCTAssertEqual(try bench.run.results().count, 1)
  }

  func testAHundredAssertionsAtOnceAllLeaveResults() throws {
    let bench = try Workbench(in: temporaryFolder())
    let (ids, variables, picture) = ((0..<100).map { bench.id("test\($0)") }, bench.environment, pictures[0])
    DispatchQueue.concurrentPerform(iterations: 100) { index in
      assertContains(Self.check(picture, ids[index], variables), "Recorded")
    }
    XCTAssertEqual(try bench.run.results().map(\.status), Array(repeating: .recorded, count: 100))
  }

  func testARunNeverClearsAFolderThatIsNotItsOwn() throws {
    let bench = try Workbench(in: temporaryFolder())
    try Files.write([1], to: "\(bench.root)/site/index.html")
    bench.startRun(["TINTYPE_OUTPUT": "\(bench.root)/site"])
    assertContains(failure { try bench.begin() }, "already has its own index.html")
    XCTAssertEqual(try Files.read("\(bench.root)/site/index.html"), [1])
  }

  private static func check(_ bitmap: Bitmap, _ id: SnapshotID, _ variables: [String: String]) -> String? {
    do {
      let check = try SnapshotCheck(id, environment: variables)
      check.picture(DrawnVariant(bitmap: bitmap, scale: 1, tree: nil, renderer: "1"), for: Workbench.light)
      return check.finish()
    } catch {
      return "\(error)"
    }
  }
}
