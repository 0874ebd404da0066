import TestBasics
import TestPictures
import TintypeImage
import TintypeStore
import XCTest

final class PruningTests: XCTestCase {
  private let card = Bitmap.blank(4, 4)

  /// References for three tests, one of which has since been renamed.
  private func renamed() throws -> Workbench {
    let bench = try Workbench(in: temporaryFolder())
    for test in ["testKept", "testOld", "testSkipped"] { try bench.assert(card, bench.id(test)) }
    try Files.write(Array("func testKept() {}\nfunc testNew() {}\nfunc testSkipped() {}".utf8), to: bench.id().filePath)
    try Files.write([], to: "\(bench.snapshots)/README.md")
    return bench
  }

  private func run(_ bench: Workbench, _ variables: [String: String] = [:]) throws {
    bench.startRun(variables)
    for test in ["testKept", "testNew"] { try bench.assert(card, bench.id(test)) }
  }

  private func prune(_ bench: Workbench, _ run: RunFolder? = nil) throws -> Pruning {
    try Pruning(run: run ?? bench.run, snapshots: bench.snapshots, sources: bench.root)
  }

  func testAFullRunListsExactlyTheOrphansAndSparesASkippedTest() throws {
    let bench = try renamed()
    try run(bench)
    try bench.endRun(passed: ["testKept"])
    let pruning = try prune(bench)
    XCTAssertEqual(pruning.orphans, ["KitTests/CardTests/testOld/iPhone16.large.light.png"])
    XCTAssertEqual(pruning.doubtful, ["KitTests/CardTests/testSkipped/iPhone16.large.light.png"])
    try pruning.delete()
    XCTAssertEqual(bench.references.count, 4)
    XCTAssertFalse(Files.exists("\(bench.snapshots)/KitTests/CardTests/testOld"))
  }

  func testATestThatPassedWithoutItsSnapshotNoLongerUsesIt() throws {
    let bench = try renamed()
    try run(bench)
    try bench.endRun(passed: ["testKept", "testSkipped"])
    XCTAssertEqual(try prune(bench).orphans.count, 2)
  }

  func testATestIsNotTakenToHaveRunBecauseItsNamesakeInAnotherFileDid() throws {
    let bench = try renamed()
    try Files.write(Array("func testSkipped() {}".utf8), to: "\(bench.root)/Tests/KitTests/OtherTests.swift")
    try run(bench)
    try bench.endRun(passed: ["testKept", "testSkipped"])
    XCTAssertEqual(try prune(bench).doubtful, ["KitTests/CardTests/testSkipped/iPhone16.large.light.png"])
  }

  func testThePreviewsOfAProviderThatTrappedAreSpared() throws {
    let bench = try Workbench(in: temporaryFolder())
    try bench.assert(card, bench.id("testPreviews", name: "Card_Previews.Small"))
    try Files.write(Array("func testPreviews() {}".utf8), to: bench.id().filePath)
    bench.startRun()
    let check = try bench.begin(bench.id("testPreviews", name: "Card_Previews"))
    check.couldNotDraw(Workbench.light, because: "It trapped.")
    XCTAssertNotNil(check.finish())
    try bench.endRun()
    XCTAssertEqual(try prune(bench).orphans, [])
  }

  func testASkippedTestWithADotInItsNameIsSpared() throws {
    let bench = try Workbench(in: temporaryFolder())
    try bench.assert(card, bench.id("`card v1.2`"))
    try Files.write(Array("@Test func `card v1.2`() {}".utf8), to: bench.id().filePath)
    try run(bench)
    try bench.endRun()
    XCTAssertEqual(try prune(bench).orphans, [])
  }

  func testSourcesThatCannotBeListedStopPruning() throws {
    let bench = try renamed()
    try run(bench)
    try bench.endRun()
    assertContains(
      failure { try Pruning(run: bench.run, snapshots: bench.snapshots, sources: "\(bench.root)/gone") }, "Cannot list")
  }

  func testAShardThatCrashedIsNotForgottenBesideOneWithNoEnding() throws {
    let bench = try renamed()
    let shards = try (1...2).map { index in
      try run(bench, ["TINTYPE_SHARD": "\(index)/2", "TINTYPE_OUTPUT": "\(bench.root)/shard\(index)"])
      if index == 1 { try bench.endRun(crashed: true) }
      return bench.run
    }
    let merged = RunFolder("\(bench.root)/merged")
    try merged.merge(shards)
    XCTAssertEqual(try merged.info().gap, "a test process ended early")
  }

  func testNoOtherKindOfRunCanPrune() throws {
    let bench = try renamed()
    try run(bench)
    assertContains(failure { try prune(bench) }, "not finished by `tintype verify`")
    try bench.endRun(filtered: true)
    assertContains(failure { try prune(bench) }, "filtered")
    try bench.endRun(crashed: true)
    assertContains(failure { try prune(bench) }, "ended early")
    try bench.endRun()
    try Files.remove(bench.run["results"])
    assertContains(failure { try prune(bench) }, "lost some of its results")
    try run(bench, ["TINTYPE_SHARD": "1/2"])
    try bench.endRun()
    assertContains(failure { try prune(bench) }, "shard 1/2")
  }

  func testMergedShardsAreACompleteRun() throws {
    let bench = try renamed()
    let shards = try (1...3).map { index in
      try run(bench, ["TINTYPE_SHARD": "\(index)/3", "TINTYPE_OUTPUT": "\(bench.root)/shard\(index)", "CI": "true"])
      try bench.endRun()
      return bench.run
    }
    let merged = RunFolder("\(bench.root)/merged")
    assertContains(failure { try merged.merge([shards[0], shards[2]]) }, "Shard 2/3 is missing")
    assertContains(failure { try merged.merge(shards + [shards[0]]) }, "both shard 1/3")
    try merged.merge(shards)
    XCTAssertEqual(try merged.results().map(\.status), [.passed, .missing])
    XCTAssertEqual(try prune(bench, merged).orphans.count, 1)
    let approval = try Approval(run: merged, snapshots: bench.snapshots)
    XCTAssertEqual(try approval.changes.map(approval.approve), [.approved])
  }
}
