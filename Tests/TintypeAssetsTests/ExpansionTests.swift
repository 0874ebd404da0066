import Foundation
import TestBasics
import TintypeAssets
import TintypeImage
import XCTest

/// Small files that ask for a great deal are refused before they take much memory.
final class ExpansionTests: XCTestCase {
  private let square = "<rect width='20' height='20'/>"

  private func assertRefused(
    _ read: @autoclosure () throws -> ImageFile, saying words: String = "too intricate", line: UInt = #line
  ) {
    func draw() -> Result<Bitmap, any Error> { Result { try read().bitmap } }
    var outcome: Result<Bitmap, any Error>?
    assertPeakMemory(under: 450, line: line) { outcome = draw() }
    assertFails(try outcome?.get(), saying: words, line: line)
  }

  /// Draws a leaf 2 to the power of `levels` times.
  private func doubling(_ leaf: String, _ levels: Int) -> String {
    let groups = (1...levels).map { "<g id='a\($0)'>" + "<use href='#a\($0 - 1)'/>" * 2 + "</g>" }
    return "<defs><g id='a0'>\(leaf)</g>\(groups.joined())</defs><use href='#a\(levels)'/>"
  }

  private func pdf(_ content: String, forms: [[UInt8]]) throws -> ImageFile {
    let names = forms.indices.map { "/F\($0) \($0 + 5) 0 R" }.joined(separator: " ")
    return try ImageFile(pdf: content, resources: "/XObject << \(names) >>", objects: forms)
  }

  private func flate(_ entries: String = "", _ text: String) -> [UInt8] {
    SamplePDF.stream(entries, Array(text.utf8), compressed: true)
  }

  func testTheMeasureOfMemorySeesAnAllocation() throws {
    // Another thread that frees memory meanwhile hides the rise, so the highest of three counts.
    let peaks = (0..<3).compactMap { _ in peakMemory { XCTAssertEqual([UInt8](repeating: 1, count: 100 << 20).last, 1) }
    }
    guard let peak = peaks.max() else {
      throw XCTSkip("needs Linux, and no sanitizer")
    }
    XCTAssert((90...120).contains(peak), "\(peak) MB")
  }

  func testSVGReferencesEntitiesAndStyles() throws {
    assertRefused(try ImageFile(svg: doubling("", 30)))
    let png = Data(try PNG.encode(Bitmap(width: 2000, height: 2000))).base64EncodedString()
    assertRefused(try ImageFile(svg: doubling("<image href='data:image/png;base64,\(png)'/>", 8)))
    func expanding(_ count: Int) throws -> ImageFile {
      let path = "<path d='M0 0\("&e;" * count)'/>"
      return try ImageFile(
        Array("<!DOCTYPE svg [<!ENTITY e '\("z" * 8000)'>]><svg viewBox='0 0 9 9'>\(path)</svg>".utf8), name: "a.svg")
    }
    assertRefused(try expanding(3000), saying: "entities add over 4 MB")
    assertRefused(try expanding(500))
    let properties = (0..<5000).map { "p\($0):1;" }.joined()
    assertRefused(try ImageFile(svg: "<style>g{\(properties)}</style>" + "<g/>" * 6000))
    let gradient = "<linearGradient id='g'>\("<stop/><stop stop-opacity='0'/>" * 500)</linearGradient>"
    assertRefused(try ImageFile(svg: gradient + "<rect width='9' height='9' fill='url(#g)'/>" * 160))
  }

  func testWhatIsCheapToReadAndDearToDraw() {
    assertRefused(try ImageFile(svg: doubling(square, 14)))
    assertRefused(try ImageFile(svg: "<path d='M0 0h9' stroke='red' stroke-dasharray='1e-6'/>"))
    assertRefused(try ImageFile(svg: "<path d='M0 0\("h20h-20" * 4000)' stroke='red' stroke-dasharray='0.1'/>"))
    let curls = "d='M0 0\("c9 1 -9 3 1 1l-1-1" * 3000)' stroke='red'"
    assertRefused(try ImageFile(svg: "<path \(curls) stroke-width='1e9'/>"))
    assertRefused(try ImageFile(svg: "<path \(curls) transform='scale(1e9)'/>"))
    let blur = "<filter id='f'><feGaussianBlur stdDeviation='20'/></filter>"
    assertRefused(try ImageFile(svg: blur + "<g filter='url(#f)'>" * 90 + square + "</g>" * 90), saying: "8 filters")
    assertRefused(try ImageFile(Array("<svg width='1e6' height='9'/>".utf8), name: "a.svg"), saying: "over the limit")
  }

  func testPDFFormsAndStreams() {
    let forms = (1...30).map { flate("", "/F\($0) Do " * 2) } + [flate("", "0 0 9 9 re f")]
    assertRefused(try pdf("/F0 Do", forms: forms))
    let zeros = SamplePDF.stream("", [UInt8](repeating: 0, count: 130 << 20), compressed: true)
    assertRefused(try pdf("/F0 Do", forms: [zeros]), saying: "128 MB")
    assertRefused(try pdf("/F0 Do " * 200, forms: [flate("", " " * (1 << 20))]))
    assertRefused(try pdf("/F0 Do", forms: [flate("", "0 " * 100_000)]), saying: "without an operator")
    assertRefused(try pdf("/F0 Do", forms: [flate("", "0 0 1 1 re " * 200_000)]))
    assertRefused(try pdf("/F0 Do", forms: [flate("", "[\("0 " * 1_000_000)] /F0 Do")]))
    let matrix = flate("/Type /ObjStm /N 1 /First 5", "99 0 [\("0 " * 500_000)]")
    assertRefused(try pdf("/F0 Do " * 100_000, forms: [flate("/Matrix 99 0 R", ""), matrix]))
    let image = flate("/Subtype /Image /Width 90000 /Height 90000 /BitsPerComponent 1", "")
    assertRefused(try pdf("/F0 Do", forms: [image]))
  }
}

private func * (text: String, count: Int) -> String { String(repeating: text, count: count) }
