import TestBasics
import TestPictures
import TintypeImage
import TintypeStore
import XCTest

@testable import TintypeCLI

/// `swift` is a script here, which leaves the results of an earlier run as if its tests had.
final class TestRunTests: XCTestCase {
  private let passing =
    "echo \"Test Case 'CardTests.testCard' started\"; echo \"Test Case 'CardTests.testCard' passed (0 s)\""

  private func run(_ line: String, recording: Bool = false, swift ending: String) throws -> (
    status: Int32, Shell, RunInfo
  ) {
    let bench = try Workbench(in: temporaryFolder())
    if !recording { try bench.assert(.blank(2, 2)) }
    bench.startRun(["TINTYPE_OUTPUT": "\(bench.root)/earlier", "TINTYPE_RECORD": "all"])
    try bench.assert(.blank(2, 2))
    let shell = Shell(in: bench.root)
    let script = """
      echo "swift $* as $TINTYPE_RECORD in $TINTYPE_SHARD"
      leave() { mkdir "$TINTYPE_OUTPUT/results"; cp earlier/results/* "$TINTYPE_OUTPUT/results/$TINTYPE_RUN.1.json"; }
      \(ending)
      """
    try shell.install("swift", script: script)
    return (shell.run(line), shell, try RunFolder("\(bench.root)/.build/tintype").info())
  }

  func testOnlyAnUnfilteredRunIsComplete() throws {
    let (status, _, info) = try run("verify", swift: "leave; \(passing)")
    XCTAssertEqual(status, 0)
    XCTAssertNil(info.gap)
    XCTAssertEqual(info.ending?.passedTests, ["testCard"])
    XCTAssertEqual(try run("verify -- --skip=Slow", swift: "leave; \(passing)").2.gap, "it was filtered")
    let sharded = try run("verify --verbose --filter Card --shard 1/2 -- --parallel", swift: passing)
    assertContains(sharded.1.output, "--filter Card --parallel as never in 1/2")
    XCTAssertEqual(sharded.status, 0)
  }

  func testRecordingSucceedsWithACount() throws {
    let (status, shell, _) = try run("record --verbose", recording: true, swift: "leave; \(passing)")
    XCTAssertEqual(status, 0)
    assertContains(shell.output, "as all in", "Recorded 1 snapshot: 1 new, 0 changed.")
  }

  func testTheTestsOutputGoesToALogAndOnlyOtherFailuresShow() throws {
    let script = "leave; \(passing); echo chatter; echo 'Maths.swift:3: error: 1 is not 2'; exit 1"
    let shell = try run("verify", swift: script).1
    assertContains(shell.output, "Maths.swift:3: error: 1 is not 2", "Log: .build/tintype/test.log")
    XCTAssertFalse(shell.output.contains("chatter"))
    assertContains(try String(contentsOfFile: shell.folder + "/.build/tintype/test.log", encoding: .utf8), "chatter")
  }

  func testAFailureOfAnyKindIsNeverAPass() throws {
    let cases: [(String, Int32, String)] = [
      ("leave; \(passing); exit 1", 1, "other than its snapshots"),
      ("echo 'error: no such module'; exit 1", 2, "did not run"),
      ("leave; echo \"Test Case 'CardTests.testCard' started\"", 2, "ended early"),
      ("leave; echo \"Test Case 'A.testB' started\"; echo \"Test Case 'A.testB' measured [Time]\"", 2, "ended early"),
      (passing, 2, "No snapshots were checked"),
      ("leave; echo 'error: Exited with unexpected signal code 4'; exit 1", 2, "ended early"),
    ]
    for (script, wanted, message) in cases {
      let (status, shell, _) = try run("verify", swift: script)
      XCTAssertEqual(status, wanted, script)
      assertContains(shell.output + shell.errors, message)
    }
  }

  func testARunIsMarkedAsCutShortUntilItEnds() throws {
    let shell = try run("verify", swift: "leave; cp -R \"$TINTYPE_OUTPUT\" killed; \(passing)").1
    XCTAssertEqual(shell.run("report --from killed"), 0)
    assertContains(shell.output, "ended early")
    XCTAssertEqual(shell.run("prune --from killed"), 2)
  }

  func testARunThatLostItsFolderForAWhileIsNotComplete() throws {
    let marker = #"echo "{\"format\":1,\"id\":\"$TINTYPE_RUN\",\"started\":1}" > "$TINTYPE_OUTPUT/tintype-run.json""#
    let (status, shell, info) = try run("verify", swift: "\(marker); leave; \(passing)")
    XCTAssertEqual(status, 2)
    assertContains(shell.errors, "Another run took over")
    XCTAssertNotNil(info.gap)
  }

  func testACancelledCaseLeavesTheRunIncomplete() throws {
    let event = #"{"kind":"event","payload":{"kind":"testCaseCancelled","testID":"Kit.card(name:)/Card.swift:2:2"}}"#
    let script = "leave; \(passing); for word; do case $word in */events) echo '\(event)' > $word;; esac; done"
    for command in ["verify", "verify -- --event-stream-output-path ./events"] {
      let (status, shell, info) = try run(command, swift: script)
      XCTAssertEqual(status, 0)
      XCTAssertEqual(info.gap, "Kit.card(name:) was cancelled")
      assertContains(shell.output, "1 passed, in an incomplete run")
      for file in ["index.html", "junit.xml", "results.json", "summary.md"] {
        let text = try String(contentsOfFile: "\(shell.folder)/.build/tintype/\(file)", encoding: .utf8)
        assertContains(text, "Cancelled, so some snapshots")
      }
      XCTAssertEqual(shell.run("prune --delete"), 2)
    }
  }

  func testTheLogOfSwiftTestingIsRead() {
    var log = TestLog()
    let lines = [
      "◇ Test run started.", "✔ Test card() passed after 0.1 seconds.",
      "✘ Test form() failed after 0.1 seconds with 1 issue.",
      "✔ Test rows(count:) with 3 test cases passed after 0.1 seconds.", "➜ Test slow() skipped.",
      "✔ Test form() passed", "━ Test known() passed after 0.1 seconds with 1 known issue.",
    ]
    for line in lines { log.read(line) }
    XCTAssert(log.wasCutShort)
    log.read("✘ Test run with 4 tests in 0 suites failed after 0.2 seconds with 1 issue.")
    XCTAssertFalse(log.wasCutShort)
    XCTAssertEqual(log.passedTests, ["card", "rows"])
  }
}
