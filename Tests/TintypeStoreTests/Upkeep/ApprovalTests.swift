import Foundation
import TestBasics
import TestPictures
import TintypeImage
import TintypeStore
import XCTest

final class ApprovalTests: XCTestCase {
  private let (old, new) = (Bitmap.blank(8, 8), Bitmap.blank(8, 8).painting(x: 1, y: 1))
  private let tests = ["testA", "testB", "testC"]

  /// Three failures, and a copy of their run's folder.
  private func failed() throws -> (bench: Workbench, copy: RunFolder) {
    let bench = try Workbench(in: temporaryFolder())
    for test in tests { try bench.assert(old, bench.id(test)) }
    bench.startRun(["CI": "true"])
    for test in tests { try bench.assert(new, bench.id(test)) }
    let copy = RunFolder(try temporaryFolder().path + "/download")
    try FileManager.default.moveItem(atPath: bench.run.path, toPath: copy.path)
    return (bench, copy)
  }

  func testOneOfThreeIsApprovedFromACopy() throws {
    let (bench, copy) = try failed()
    let approval = try Approval(run: copy, snapshots: bench.snapshots)
    XCTAssertEqual(try approval.changes(named: "testB").map(approval.approve), [.approved])
    XCTAssertEqual(try tests.map(bench.reference), [old, new, old])
    XCTAssertEqual(try approval.changes(named: bench.path("testB")).map(approval.approve), [.alreadyApproved])
    XCTAssertEqual(try approval.changes(named: "KitTests/CardTests/").count, 3)
    XCTAssertEqual(try approval.changes(named: copy[approval.changes[2].path(of: .actual)]), [approval.changes[2]])
    assertContains(failure { try approval.changes(named: "tesstC") }, "Did you mean testC?")
  }

  /// Searching every change for each name took minutes.
  func testHundredsOfNamesAreFoundAmongThousandsOfChanges() throws {
    let run = RunFolder(try temporaryFolder().path)
    try run.join(RunInfo(id: "large"))
    let changes = (0..<4000).map { index in
      var result = SnapshotResult(path: "Kit/Card/test\(index / 2)/v\(index % 2).png", kind: .picture, status: .changed)
      result.actualDigest = "0"
      return result
    }
    try run.add(changes, runID: "large")
    let approval = try Approval(run: run, snapshots: "/Snapshots")
    for index in 0..<2000 { XCTAssertEqual(try approval.changes(named: "test\(index)").map(\.leaf), ["v0", "v1"]) }
  }

  func testApprovalIsRefusedWhenEitherSideHasChangedSince() throws {
    let (bench, copy) = try failed()
    let approval = try Approval(run: copy, snapshots: bench.snapshots)
    let other = try PNG.encode(old.painting(x: 5, y: 5))
    try Files.write(other, to: bench.path("testA"))
    assertContains(failure { try approval.approve(approval.changes[0]) }, "reference has changed since")
    try Files.write(other, to: copy[approval.changes[1].path(of: .actual)])
    assertContains(failure { try approval.approve(approval.changes[1]) }, "not what the run drew")
    XCTAssertEqual(try bench.reference("testB"), old)
  }

  func testAnEarlierRunsFailureIsNeitherShownNorApproved() throws {
    let (bench, _) = try failed()
    try bench.assert(new, bench.id("testA"))
    bench.startRun()
    try bench.assert(old, bench.id("testB"))
    XCTAssertEqual(try bench.run.results().map(\.status), [.passed])
    XCTAssertFalse(Files.exists(bench.run[RunFolder.changes]))
  }

  func testADownloadedFolderCannotWriteOutsideTheSnapshots() throws {
    let deep = String(repeating: "a/", count: 100_000) + "b.png"
    for path in ["../out.png", "/out.png", "KitTests/../../out.png", ".git/out.png", "Package.swift", deep] {
      let (bench, copy) = try failed()
      var result = try XCTUnwrap(copy.results().first)
      (result.path, result.referenceDigest) = (path, nil)
      try copy.add([result], runID: copy.info().id)
      assertContains(failure { try Approval(run: copy, snapshots: bench.snapshots) }, "damaged")
    }
    let (bench, copy) = try failed()
    try FileManager.default.moveItem(atPath: "\(bench.snapshots)/KitTests", toPath: "\(bench.root)/outside")
    try FileManager.default.createSymbolicLink(atPath: "\(bench.snapshots)/KitTests", withDestinationPath: "../outside")
    let approval = try Approval(run: copy, snapshots: bench.snapshots)
    assertContains(failure { try approval.approve(approval.changes[0]) }, "leads out of")
  }
}
