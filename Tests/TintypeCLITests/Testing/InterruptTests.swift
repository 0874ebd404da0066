import Foundation
import TestBasics
import TestPictures
import TintypeStore
import XCTest

@testable import TintypeCLI

/// `swift` is a script here, whose children are as hard to reach as those of the real one.
final class InterruptTests: XCTestCase {
  private let script = """
    trap '' INT TERM
    setsid sleep 600 & echo $! >> pids
    env -i /bin/sleep 600 & echo $! >> pids
    (setsid sleep 600 & echo $! >> pids)
    echo $$ >> pids
    wait
    """

  private func eventually(_ condition: () -> Bool) -> Bool {
    (0..<3000).contains { _ in condition() || usleep(10_000) != 0 && condition() }
  }

  /// Starts `tintype record` through a shell command, and signals that once the tests are running.
  private func interrupt(_ command: String, with signal: Int32, line: UInt = #line) throws {
    let bench = try Workbench(in: temporaryFolder())
    let shell = Shell(in: bench.root)
    try shell.install("swift", script: script)
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/bin/sh")
    process.arguments = ["-c", command, Files.parent(of: Files.resolved("/proc/self/exe")) + "/tintype"]
    process.environment = shell.environment
    process.currentDirectoryURL = URL(fileURLWithPath: bench.root)
    try process.run()

    func started() -> [pid_t] {
      ((try? String(contentsOfFile: "\(bench.root)/pids", encoding: .utf8)) ?? "").split(separator: "\n")
        .compactMap { pid_t($0) }
    }
    func running() -> [pid_t] { started().filter { ProcessTable.parent(of: $0) != nil } }
    XCTAssert(eventually { started().count == 4 }, line: line)
    kill(process.processIdentifier, signal)
    XCTAssert(eventually { running().isEmpty }, line: line)
    for survivor in running() { kill(survivor, SIGKILL) }
    process.waitUntilExit()
    XCTAssertEqual([process.terminationStatus], [signal], line: line)
    XCTAssertEqual(shell.run("report"), 0, line: line)
    assertContains(shell.output, "The run ended early", line: line)
  }

  func testASignalEndsEveryDescendantAndMarksTheRun() throws {
    for signal in [SIGINT, SIGTERM] { try interrupt("exec \"$0\" record", with: signal) }
  }

  func testUnderThePluginTheCommandEndsWithSwiftPM() throws {
    try interrupt("(\(Interrupts.pluginVariable)=1 \"$0\" record; :); :", with: SIGKILL)
  }
}
