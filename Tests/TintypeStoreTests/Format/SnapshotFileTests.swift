import Foundation
import TestBasics
import TestPictures
import TintypeBase
import TintypeDiff
import TintypeImage
import TintypeScene
import TintypeStore
import XCTest

final class SnapshotFileTests: XCTestCase {
  private let picture = Bitmap.blank(12, 8).painting(x: 2, y: 3, width: 5, height: 2, 0xFF11_2233)
  private let notes = SnapshotFile.Notes(
    renderer: "1", scale: 2,
    tree: view(
      "Card", "", ["padding=8"],
      children: [
        view("VStack", children: [view("Text", "Größe \"1\"", y: 0.5, ["colour=#000000", "lines:2"])]),
        view("Text", masked: true),
      ]))

  private func encoded() throws -> SnapshotFile {
    try SnapshotFile(SnapshotFile.encode(picture, digest: Digest(of: picture), notes: notes), name: "card")
  }

  /// The picture's file with other data in the chunk.
  private func file(_ bitmap: Bitmap, chunk data: [UInt8]) throws -> SnapshotFile {
    var bytes = try PNG.encode(bitmap)
    bytes.insert(contentsOf: PNGFile.chunk(SnapshotFile.chunkType, data: data), at: bytes.count - 12)
    return try SnapshotFile(bytes, name: "card")
  }

  func testAFileVouchesForItsPixelsAndKeepsItsNotes() throws {
    XCTAssert(try encoded().certainlyHolds(Digest(of: picture)))
    XCTAssertFalse(try encoded().certainlyHolds(Digest(of: picture.painting(x: 0, y: 0))))
    XCTAssertEqual(try encoded().notes(for: picture), notes)
  }

  func testAnEditedReferenceWithItsChunkLeftInPlaceFails() throws {
    let bench = try Workbench(in: temporaryFolder())
    let edited = try file(
      picture.painting(x: 0, y: 0), chunk: XCTUnwrap(encoded().png.data(of: SnapshotFile.chunkType)))
    try Files.write(edited.png.bytes, to: bench.path())
    assertContains(try bench.assert(picture), "1 pixel differs")
  }

  func testAColourSpaceAddedBesideUntouchedImageDataIsAnEdit() throws {
    let bench = try Workbench(in: temporaryFolder())
    var bytes = try encoded().png.bytes
    bytes.insert(contentsOf: PNGFile.chunk("cICP", data: [12, 13, 0, 1]), at: 33)
    try Files.write(bytes, to: bench.path())
    assertContains(try bench.assert(picture), "10 pixels differ")
  }

  func testAReferenceWithoutAChunkOrWithANewerOneStillVerifies() throws {
    let bench = try Workbench(in: temporaryFolder())
    for bytes in [try PNG.encode(picture), try file(picture, chunk: [UInt8](repeating: 2, count: 99)).png.bytes] {
      try Files.write(bytes, to: bench.path())
      XCTAssertNil(try bench.assert(picture))
    }
  }

  func testNoFlippedBitGoesUnnoticed() throws {
    let bytes = try encoded().png.bytes
    for index in bytes.indices {
      var damaged = bytes
      damaged[index] ^= 1 << UInt8(index % 8)
      XCTAssertThrowsError(try SnapshotFile(damaged, name: "card"), "byte \(index)")
    }
  }

  func testFuzzedNotesAreReadOrIgnored() throws {
    var random = SeededRandom(seed: 8)
    let chunk = try XCTUnwrap(encoded().png.data(of: SnapshotFile.chunkType))
    let json = try XCTUnwrap(Zlib.decompress(chunk.dropFirst(33), limit: 9999))
    let pieces = ["", "-", "1", "9", "e308", "99999999999999999999", "[", "]", ",", "null", "\"", "\\u0000"]
    var trees = 0
    for round in 0..<1500 {
      var body = round % 10 == 0 ? Array(chunk.dropFirst(33)) : json
      let start = Int.random(in: body.indices, using: &random)
      body.replaceSubrange(start..<start + round % 2, with: pieces[Int(random.next() % 12)].utf8)
      let fuzzed = try file(picture, chunk: chunk.prefix(33) + (round % 10 == 0 ? body : Zlib.compress(body)))
      guard let old = fuzzed.notes(for: picture)?.tree, let new = notes.tree else { continue }
      XCTAssertFalse(Explanation(old: old, new: new, changedAreas: []).causes.isEmpty)
      trees += 1
    }
    XCTAssert((200..<1300).contains(trees), "\(trees) trees")
  }

  func testATreeOfAnyDepthIsStoredAndExplained() throws {
    func nested(_ title: String) -> ViewRecord {
      (0..<400).reduce(view("Text", title)) { inner, _ in view("VStack", children: [inner]) }
    }
    let bench = try Workbench(in: temporaryFolder())
    try bench.assert(picture, tree: nested("old"))
    bench.startRun()
    assertContains(try bench.assert(picture.painting(x: 0, y: 0), tree: nested("new")), "1 pixel differs")
  }

  func testFilesInTheFirstFormatStillOpen() throws {
    let folder = Files.parent(of: #filePath) + "/Fixtures"
    let fixtures = ["opaque": picture, "translucent": picture.painting(x: 0, y: 0, width: 3, 0x8000_00FF)]
    for (name, bitmap) in fixtures {
      let file = try SnapshotFile(XCTUnwrap(Files.read("\(folder)/format-1-\(name).png")), name: name)
      XCTAssertEqual(try file.png.decode(), bitmap)
      XCTAssert(file.certainlyHolds(Digest(of: bitmap)))
      XCTAssertEqual(file.notes(for: bitmap), notes)
    }
  }
}
