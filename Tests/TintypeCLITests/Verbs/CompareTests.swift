import Foundation
import TestBasics
import TestPictures
import TintypeImage
import TintypeStore
import XCTest

final class CompareTests: XCTestCase {
  private let (old, new) = (Bitmap.blank(20, 20), Bitmap.blank(20, 20).painting(x: 3, y: 4, width: 2, 0xFFFA_FAFA))

  func testTwoFilesUnderEachTolerance() throws {
    let shell = Shell(in: try temporaryFolder().path)
    try shell.save(old, as: "a.png")
    try shell.save(new, as: "b.png")
    XCTAssertEqual(shell.run("compare a.png b.png --json --diff out/diff.png"), 1)
    let json = try JSONSerialization.jsonObject(with: Data(shell.output.utf8)) as? [String: Any]
    XCTAssertEqual(json?["differentPixels"] as? Int, 2)
    XCTAssert(Files.exists("\(shell.folder)/out/diff.png"))
    let statuses: [String: Int32] = [
      "--channel-delta 5": 0, "--channel-delta 4": 1, "--threshold 0.1": 0, "--max-pixels 2": 0, "--max-pixels 1": 1,
      "--max-share 0.5%": 0, "--max-share 0.004": 1, "--ignore 3,4,1,1": 1, "--ignore 3,4,1,1 --ignore=4,4,1,1": 0,
      "--ignore-antialiasing": 1, "--diff a.png": 2, "--max-share 1": 2, "--max-share 100%": 0,
      "--ignore 0,0,9999,9999": 2,
    ]
    for (options, status) in statuses { XCTAssertEqual(shell.run("compare a.png b.png \(options)"), status, options) }
  }

  func testFoldersAreComparedAndApproved() throws {
    let shell = Shell(in: try temporaryFolder().path)
    for path in ["old/same.png", "new/same.png", "old/a/Größe.PNG", "old/gone.png", "new/added.png"] {
      try shell.save(old, as: path)
    }
    try shell.save(new, as: "new/a/Größe.PNG")
    try Files.write([0], to: "\(shell.folder)/new/._same.png")
    for _ in 0..<2 {
      XCTAssertEqual(shell.run("compare old new --output new/report"), 1)
      assertContains(
        shell.output, "added.png: added", "gone.png: removed", "a/Größe.PNG: 2 pixels differ", "3 of 4 failed")
    }
    XCTAssertEqual(shell.run("approve --all --from new/report --snapshots old"), 0)
    try Files.remove("\(shell.folder)/old/gone.png")
    XCTAssertEqual(shell.run("compare old new --output new/report"), 0)
    XCTAssertEqual(shell.run("compare old new/report/gallery --output new/report"), 2)
  }

  func testAnUnreadableFileStopsNoOther() throws {
    let shell = Shell(in: try temporaryFolder().path)
    for side in ["old", "new"] { try Files.write([], to: "\(shell.folder)/\(side)/empty.png") }
    try shell.save(old, as: "old/card.png")
    try shell.save(new, as: "new/card.png")
    XCTAssertEqual(shell.run("compare old new"), 2)
    assertContains(shell.output, "it is empty", "card.png: 2 pixels differ")
  }

  func testEncodingIsNotTakenForContent() throws {
    let shell = Shell(in: try SharedData.url("png/everyday").path)
    let expected = try SharedData.object("png/everyday/expected.json")
    func cases(_ key: String) throws -> [String: [String: Any]] {
      try XCTUnwrap(expected[key] as? [String: [String: Any]])
    }
    for (name, facts) in try cases("same") where facts["premultiplied"] == nil {
      XCTAssertEqual(
        shell.run("compare \(name) \(facts["equalTo"] ?? "") --channel-delta \(facts["measuredLevels"] ?? 0)"), 0, name)
    }
    for (name, facts) in try cases("different") {
      XCTAssertEqual(shell.run("compare \(name) \(facts["differsFrom"] ?? "")"), 1, name)
    }
    for name in try cases("refused").keys {
      XCTAssertEqual(shell.run("compare \(name) \(name)"), 2, name)
      assertContains(shell.errors, name)
    }
  }
}
