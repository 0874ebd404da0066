import Foundation
import TestBasics
import TestPictures
import TintypeStore
import TintypeTesting
import TintypeUI
import XCTest

/// The test runs itself again, as a plain `swift test` would, in a process that may crash.
final class CrashTests: XCTestCase {
  private func losses(_ ending: String, function: String = #function) throws -> String? {
    let folder = try temporaryFolder().path
    let variables = [
      "ENDING": ending, "TINTYPE_OUTPUT": "\(folder)/run", "TINTYPE_SNAPSHOTS": "\(folder)/Snapshots",
      "TINTYPE_RECORD": "all", "TINTYPE_SHARD": "", "SWIFT_BACKTRACE": "enable=no",
    ]
    let process = Process()
    process.executableURL = URL(fileURLWithPath: CommandLine.arguments[0])
    process.arguments = ["TintypeTestingTests.CrashTests/\(function.dropLast(2))"]
    process.environment = ProcessInfo.processInfo.environment.merging(variables) { $1 }
    process.standardOutput = FileHandle.nullDevice
    process.standardError = FileHandle.nullDevice
    try process.run()
    process.waitUntilExit()
    XCTAssertEqual(try RunFolder("\(folder)/run").results().first?.status, .recorded)
    return try RunFolder("\(folder)/run").auditedInfo().losses?.joined()
  }

  func testACrashMarksItsRunAndSaysWhere() throws {
    if let ending = ProcessInfo.processInfo.environment["ENDING"] {
      assertSnapshots(named: "first", matrix: SnapshotMatrix()) { Text("1") }
      precondition(ending != "between")
      if ending == "exit" { exit(0) }
      assertSnapshots(named: "second", matrix: SnapshotMatrix()) {
        let _ = precondition(ending != "inside")
        Text("2")
      }
      return
    }
    XCTAssertNil(try losses("well"))
    assertContains(try losses("inside"), "ended early in testACrashMarksItsRunAndSaysWhere() named \"second\"")
    assertContains(try losses("between"), "ended early in TintypeTestingTests.CrashTests/testACrash")
    assertContains(try losses("exit"), "ended early")
  }
}
