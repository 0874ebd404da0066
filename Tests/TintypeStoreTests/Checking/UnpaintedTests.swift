import TestBasics
import TestPictures
import TintypeBase
import TintypeDiff
import TintypeImage
import TintypeStore
import XCTest

final class UnpaintedTests: XCTestCase {
  private let scene = Digest(of: "scene")
  private let picture = Bitmap(width: 4, height: 4, filledWith: 0xFF20_4060)

  private func record(in bench: Workbench, scene: Digest?, _ variables: [String: String] = [:]) throws -> [UInt8] {
    bench.startRun(variables.merging(["TINTYPE_RECORD": "all"]) { $1 })
    let check = try bench.begin()
    check.picture(DrawnVariant(bitmap: picture, scale: 1, tree: nil, renderer: "1", scene: scene), for: Workbench.light)
    XCTAssertNil(check.finish())
    return try XCTUnwrap(Files.read(bench.path()))
  }

  private func passes(in bench: Workbench, _ scene: Digest, _ variables: [String: String] = [:]) throws -> Bool {
    bench.startRun(variables)
    let check = try bench.begin()
    let didPass = check.passUnpainted(
      Workbench.light, scene: scene, size: picture.size, scale: 1, diagnostics: [], tolerance: .exact)
    XCTAssertEqual(check.resultsSoFar.map(\.status), didPass ? [.passed] : [])
    return didPass
  }

  func testOnlyTheRecordedScenePassesAndOneSwitchStopsIt() throws {
    let bench = try Workbench(in: temporaryFolder())
    XCTAssertFalse(try passes(in: bench, scene))
    _ = try record(in: bench, scene: scene)
    XCTAssertTrue(try passes(in: bench, scene))
    XCTAssertFalse(try passes(in: bench, Digest(of: "another")))
    XCTAssertFalse(try passes(in: bench, scene, ["TINTYPE_PAINT": "1"]))
  }

  func testOtherPixelsOrAnyDamageUnderTheOldChunksDoNotPass() throws {
    let bench = try Workbench(in: temporaryFolder())
    let bytes = try record(in: bench, scene: scene)
    let ours = try PNGFile(bytes, name: "a").chunks.filter { $0.type.hasPrefix("ti") }.flatMap { bytes[$0.extent] }
    var edited = try PNG.encode(Bitmap(width: 4, height: 4, filledWith: 0xFF20_4061))
    edited.insert(contentsOf: ours, at: edited.count - 12)
    var files = [edited]
    for index in bytes.indices {
      var damaged = bytes
      damaged[index] ^= 1
      files.append(damaged)
    }
    for file in files {
      try Files.write(file, to: bench.path())
      XCTAssertFalse(try passes(in: bench, scene))
    }
    try Files.write(edited, to: bench.path())
    XCTAssertNotNil(try bench.assert(picture))
  }

  func testAFileWithoutASceneIsRewrittenOnlyWhenAsked() throws {
    let bench = try Workbench(in: temporaryFolder())
    let old = try record(in: bench, scene: nil)
    XCTAssertEqual(try record(in: bench, scene: scene), old)
    XCTAssertFalse(try passes(in: bench, scene))
    XCTAssertNotEqual(try record(in: bench, scene: scene, ["TINTYPE_REFRESH": "1"]), old)
    XCTAssertTrue(try passes(in: bench, scene))
  }
}
