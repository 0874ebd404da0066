import Foundation
import TestBasics
import TintypeAssets
import XCTest

/// Compares the decoder with libjpeg's `djpeg`, on files that its `cjpeg` writes.
final class LibJPEGTests: XCTestCase {
  private func run(_ program: String, _ arguments: [String]) throws {
    let path = "/usr/bin/" + program
    try XCTSkipUnless(
      FileManager.default.fileExists(atPath: path), "needs Debian's libjpeg-turbo-progs, which is absent")
    try Process.run(URL(fileURLWithPath: path), arguments: arguments).waitUntilExit()
  }

  func testEverySubsamplingIsWithinAMeanOfOneLevel() throws {
    let folder = try temporaryFolder().path
    let width = 83
    let height = 37
    var random = SeededRandom(seed: 1)
    let noisy = (0..<3 * width * height).map { UInt8($0 / 3 % width * ($0 % 3) + .random(in: 0...90, using: &random)) }
    try Data(Array("P6 \(width) \(height) 255\n".utf8) + noisy).write(to: URL(fileURLWithPath: folder + "/in.ppm"))
    let samplings = ["1x1", "2x1", "1x2", "2x2", "4x1", "3x2", "2x2,2x1,1x2"].map { "-sample " + $0 }
    for options in samplings + [
      "-progressive -quality 100", "-restart 3B -optimize", "-progressive -restart 1", "-rgb",
    ] {
      try run("cjpeg", options.components(separatedBy: " ") + ["-outfile", folder + "/a.jpg", folder + "/in.ppm"])
      try run("djpeg", ["-outfile", folder + "/out.ppm", folder + "/a.jpg"])
      let theirs = try Data(contentsOf: URL(fileURLWithPath: folder + "/out.ppm")).suffix(noisy.count)
      let bitmap = try ImageFile.bitmap(
        of: Array(Data(contentsOf: URL(fileURLWithPath: folder + "/a.jpg"))), name: "a.jpg")
      let ours = bitmap.pixels.flatMap { pixel in [0, 8, 16].map { Int(pixel >> $0 & 255) } }
      XCTAssertEqual(ours.count, theirs.count)
      XCTAssertLessThan(zip(ours, theirs).reduce(0) { $0 + abs($1.0 - Int($1.1)) }, noisy.count, options)
    }
  }
}
