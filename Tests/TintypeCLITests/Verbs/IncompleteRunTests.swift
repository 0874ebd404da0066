import Foundation
import TestBasics
import TestPictures
import TintypeImage
import TintypeStore
import XCTest

final class IncompleteRunTests: XCTestCase {
  /// A run in which two tests passed.
  private func passed(_ variables: [String: String] = [:]) throws -> Workbench {
    let bench = try Workbench(in: temporaryFolder())
    for _ in 0..<2 {
      bench.startRun(variables)
      for test in ["testA", "testB"] { try bench.assert(.blank(2, 2), bench.id(test)) }
    }
    return bench
  }

  private func assertEveryFormat(of run: RunFolder, says text: String, line: UInt = #line) throws {
    for file in ["index.html", "junit.xml", "results.json", "summary.md"] {
      assertContains(try String(contentsOfFile: run[file], encoding: .utf8), text, line: line)
    }
    assertContains(try String(contentsOfFile: run["results.json"], encoding: .utf8), "\"complete\" : false", line: line)
  }

  func testAnAssertionThatNeverEndedIsNamedByReportAndMerge() throws {
    let bench = try passed()
    _ = try bench.begin(bench.id("testTraps"))
    let shell = Shell(in: bench.root)
    for (command, run) in [
      ("report", bench.run), ("merge .build/tintype --output all", RunFolder("\(bench.root)/all")),
    ] {
      XCTAssertEqual(shell.run(command), 0)
      assertContains(shell.output, "The run ended early: 2 passed", "testTraps()")
      try assertEveryFormat(of: run, says: "ended early in testTraps()")
      assertContains(try String(contentsOfFile: run["results.json"], encoding: .utf8), "\"passed\" : false")
    }
  }

  func testARunThatCrashedBeforeItsFirstAssertionDoesNotPassAsTheOneBefore() throws {
    let bench = try passed()
    let later = Ledger(in: bench.run, runID: "later")
    let token = try later.begin(.test, named: "Kit.CardTests/testTraps")
    assertContains(try bench.run.auditedInfo().losses?.joined(), "testTraps", "those of the run before")
    try later.end(token)
    XCTAssertNil(try bench.run.auditedInfo().losses)
  }

  func testARunThatLostAFileCannotPrune() throws {
    for folder in ["results", "tintype-ledgers"] {
      let bench = try passed()
      try bench.endRun(passed: ["testA", "testB"])
      let lost = "\(folder)/\(try Files.list(bench.run[folder])[0])"
      try Files.remove(bench.run[lost])
      let shell = Shell(in: bench.root)
      XCTAssertEqual(shell.run("prune --delete"), 2)
      assertContains(shell.errors, lost)
      XCTAssertEqual(bench.references.count, 2)
      XCTAssertEqual(shell.run("report"), 0)
      try assertEveryFormat(of: bench.run, says: folder + "/")
    }
  }

  func testARunFromBeforeLedgersStillOpens() throws {
    let bench = try passed()
    var info = try bench.run.info()
    info.hasLedger = nil
    try bench.run.save(info)
    try Files.remove(bench.run["tintype-ledgers"])
    XCTAssertNil(try bench.run.auditedInfo().losses)
  }

  func testWritingOverTheGalleryLeavesTheReferencesAlone() throws {
    let bench = try passed()
    let picture = bench.run[try bench.run.results()[0].galleryPath]
    for isLinkedByAnEarlierVersion in [false, true] {
      if isLinkedByAnEarlierVersion { XCTAssertEqual([unlink(picture), link(bench.path("testA"), picture)], [0, 0]) }
      XCTAssertEqual(Shell(in: bench.root).run("report"), 0)
      try XCTUnwrap(FileHandle(forWritingAtPath: picture)).write(contentsOf: Data("other".utf8))
      XCTAssertEqual(try bench.reference("testA"), .blank(2, 2))
    }
  }

  func testTheCommandsThatAFailurePrintsWorkWithOtherFolders() throws {
    let elsewhere = try temporaryFolder().path
    let folders = ["TINTYPE_SNAPSHOTS": "\(elsewhere)/pictures", "TINTYPE_OUTPUT": "\(elsewhere)/run"]
    let bench = try passed(folders)
    bench.startRun(folders)
    let failure = try XCTUnwrap(bench.assert(.blank(3, 3), bench.id("testA")))
    let commands = failure.components(separatedBy: "swift run tintype ").dropFirst().map { $0.prefix { $0 != "\n" } }
    XCTAssertEqual(commands.map { Shell(in: bench.root).run(String($0)) }, [0, 0])
    assertContains(failure, "TINTYPE_SNAPSHOTS=\(elsewhere)/pictures TINTYPE_RECORD=all")
    bench.startRun(folders)
    XCTAssertNil(try bench.assert(.blank(3, 3), bench.id("testA")))

    bench.startRun(["TINTYPE_OUTPUT": "\(elsewhere)/Al's run", "CI": "1"])
    assertContains(try bench.assert(.blank(3, 3)), "report --from '\(elsewhere)/Al'\\''s run'\n")
  }
}
