import Foundation
import TestBasics
import TintypeAssets
import TintypeImage
import TintypeRaster
import TintypeScene
import XCTest

final class ReferenceRendererTests: XCTestCase {
  func testRealIconsLookAsInLibrsvgAndPoppler() throws {
    guard let folder = ProcessInfo.processInfo.environment["TINTYPE_ICONS"],
      ["rsvg-convert", "pdftocairo"].allSatisfy({ FileManager.default.isExecutableFile(atPath: "/usr/bin/" + $0) })
    else { throw XCTSkip("needs librsvg2-bin, poppler-utils, and a folder of image sets in TINTYPE_ICONS") }
    let files = try vectorFiles(under: folder)
    let output = try temporaryFolder().appendingPathComponent("reference").path
    let close = try files.count { try meanDifference(of: $0, output: output) <= 2 }
    print("\(close) of \(files.count) icons are within a mean of 2 levels")
    XCTAssertGreaterThanOrEqual(Double(close) / Double(files.count), 0.95)
  }

  /// Over the four premultiplied channels, at three pixels to the point.
  private func meanDifference(of file: String, output: String) throws -> Double {
    let command =
      file.hasSuffix(".svg")
      ? ["rsvg-convert", "-z", "3", "-o", output + ".png", file]
      : ["pdftocairo", "-png", "-transp", "-singlefile", "-cropbox", "-r", "216", file, output]
    let process = try Process.run(URL(fileURLWithPath: "/usr/bin/" + command[0]), arguments: Array(command.dropFirst()))
    process.waitUntilExit()
    XCTAssertEqual(process.terminationStatus, 0, file)
    let reference = try PNG.decode(Array(Data(contentsOf: URL(fileURLWithPath: output + ".png"))), name: file)
    let picture = try ImageFile(contentsOf: URL(fileURLWithPath: file))
    let ours = Rasterizer.render(
      DisplayList(
        pixelWidth: reference.width, pixelHeight: reference.height, transform: Transform(a: 3, d: 3),
        background: .clear,
        commands: picture.commands(in: Rect(x: 0, y: 0, width: picture.width, height: picture.height))))
    func level(_ pixel: UInt32, _ shift: UInt32) -> Double {
      Double(pixel >> shift & 255) * (shift == 24 ? 1 : Double(pixel >> 24) / 255)
    }
    var sum = 0.0
    for (one, other) in zip(ours.pixels, reference.pixels) where one != other {
      for shift: UInt32 in [0, 8, 16, 24] { sum += abs(level(one, shift) - level(other, shift)) }
    }
    return sum / Double(4 * ours.pixels.count)
  }
}
