import SwiftUI
import TestBasics
import Testing
import TintypeImage
import TintypeStore
import XCTest

@testable import TintypeTesting

/// Runs `assertPreviews` with folders of its own, and keeps what it would report.
private struct Sitting {
  let folder: String
  var variables: [String: String] = [:]
  var matrix = SnapshotMatrix(devices: [.iPhone8])

  var environment: [String: String] {
    ["TINTYPE_SNAPSHOTS": "\(folder)/Snapshots", "TINTYPE_OUTPUT": "\(folder)/run", "TINTYPE_RECORD": "all"]
      .merging(variables) { $1 }
  }

  var references: [String] { (try? Files.list("\(folder)/Snapshots")) ?? [] }

  func draw(_ names: String...) -> [String] { draw { names.contains(String($0.name.trimmingPrefix("Faults."))) } }

  func draw(filter: (FoundPreview) -> Bool) -> [String] {
    let caller = Caller(fileID: #fileID, filePath: #filePath, function: "test()", line: #line)
    return PreviewAssertion(general: PictureAssertion(matrix: matrix, environment: environment))
      .run(for: caller, filter: filter)
  }

  func statuses() throws -> [SnapshotResult.Status] { try RunFolder("\(folder)/run").results().map(\.status) }

  /// In points.
  func sizes() throws -> [[Int]] {
    try references.map { try PNG.decode(Files.read("\(folder)/Snapshots/\($0)") ?? [], name: $0) }
      .map { [$0.width / 2, $0.height / 2] }
  }
}

final class WorkerTests: XCTestCase {
  private func sitting() throws -> Sitting {
    Sitting(folder: try temporaryFolder().path, variables: ["TINTYPE_RUN": "one"])
  }

  private func place(of comment: String) throws -> String {
    let source = try String(contentsOfFile: Files.parent(of: #filePath) + "/Faults.swift", encoding: .utf8)
    let index = source.components(separatedBy: "\n").firstIndex { $0.hasSuffix("// \(comment)") }
    return "Faults.swift:\(try XCTUnwrap(index) + 1)"
  }

  private func assert(_ failure: String?, says parts: String..., line: UInt = #line) {
    for part in parts { XCTAssertTrue(failure?.contains(part) == true, "\(part) in \(failure ?? "nil")", line: line) }
  }

  func testATrapFailsAloneWithItsPlaceAndMessage() throws {
    var sitting = try sitting()
    sitting.matrix.appearances = [.light, .dark]
    let failures = sitting.draw("unwrap", "sound")
    XCTAssertEqual(failures.count, 1)
    assert(
      failures.first, says: "iPhone8.large.light and 1 more: The preview \"Faults.unwrap\"", try place(of: "unwrap"),
      "Unexpectedly found nil")
    XCTAssertEqual(try sitting.statuses(), [.recorded, .recorded, .error, .error])
  }

  func testAFailureGivesThePreviewsOwnLine() throws {
    assert(try sitting().draw("inline").first, says: try place(of: "preview") + ")", try place(of: "inline") + ":")
  }

  func testATrapThatNamesNoPlaceInTheAppIsTracedToOne() throws {
    let failures = try sitting().draw("index", "overflow")
    assert(failures.first, says: try place(of: "index"), "Index out of range")
    assert(failures.last, says: try place(of: "overflow"), "arithmetic overflow")
  }

  func testALoopEndsAtItsTimeLimit() throws {
    var sitting = try sitting()
    sitting.variables["TINTYPE_PREVIEW_TIMEOUT"] = "2"
    assert(sitting.draw("loop").first, says: "Faults.loop", "more than 2 s", "TINTYPE_PREVIEW_TIMEOUT")
    sitting.variables["TINTYPE_PREVIEW_TIMEOUT"] = "soon"
    assert(sitting.draw("loop").first, says: "TINTYPE_PREVIEW_TIMEOUT is \"soon\"")
  }

  func testAPreviewThatExitsHasNotPassed() throws {
    assert(try sitting().draw("quit").first, says: "Faults.quit", "ended the process")
  }

  func testATrapInAProviderOrANameFailsOnlyThatPreview() throws {
    let sitting = try sitting()
    let failures = sitting.draw { $0.entry.details.failure != nil || $0.name == "Faults.sound" }
    XCTAssertEqual(failures.count, 2)
    assert(failures.first, says: "Faults.EmptyView", try place(of: "unwrap"))
    assert(failures.last, says: "Faults_Previews", try place(of: "unwrap"))
    XCTAssertEqual(sitting.references.count, 1)
  }

  @MainActor func testSetUpTakesEffectAndStaticsAreFresh() async throws {
    let sitting = try sitting()
    Studio.side = 7
    XCTAssertEqual(sitting.draw("sound", "sound too"), [])
    XCTAssertEqual(try sitting.sizes(), [[7, 1], [7, 1]])
  }

  @MainActor func testEachTurnOfALoopHasItsOwnSetUp() async throws {
    for side in [3, 5] {
      let sitting = try sitting()
      Studio.side = CGFloat(side)
      XCTAssertEqual(sitting.draw("sound"), [])
      if Worker.current == nil { XCTAssertEqual(try sitting.sizes(), [[side, 1]]) }
    }
  }

  func testOtherAssertionsAreNotMadeAgain() throws {
    let sitting = try sitting()
    let id = SnapshotID(fileID: #fileID, filePath: #filePath, function: "other()", line: #line)
    let other = PictureAssertion(matrix: sitting.matrix, environment: sitting.environment)
    XCTAssertNil(other.run(id) { Text(verbatim: Worker.current == nil ? "Once" : Fault.unwrap()) })
    XCTAssertEqual(sitting.draw("sound"), [])
    XCTAssertEqual(try sitting.statuses(), [.recorded, .recorded])
  }

  func testAnUnstablePictureIsRefusedAndASetKeepsItsOrder() throws {
    let sitting = try sitting()
    let failures = sitting.draw("unstable", "set")
    XCTAssertEqual(failures.count, 1)
    assert(failures.first, says: "differs from one process to the next", "Text", "Process ")
    XCTAssertEqual(try sitting.statuses(), [.recorded, .error])
    XCTAssertEqual(sitting.references.count, 1)
  }

  func testATestThatDoesNotComeBackIsExplained() throws {
    let sitting = try sitting()
    _ = FoundPreview.all
    guard Worker.current == nil else { return }
    assert(sitting.draw("sound").first, says: "could not be reached", "whichever tests ran before")
  }
}

@Suite struct WorkersUnderSwiftTesting {
  @Test(arguments: ["sound", "unwrap"]) func `each case finds its own preview`(name: String) throws {
    try Files.withTemporaryFolder { folder in
      let sitting = Sitting(folder: folder, variables: ["TINTYPE_RUN": "one"])
      let failures = sitting.draw(name)
      #expect(failures.map { $0.contains("Unexpectedly found nil") } == (name == "sound" ? [] : [true]))
      #expect(sitting.references.count == (name == "sound" ? 1 : 0))
    }
  }
}
