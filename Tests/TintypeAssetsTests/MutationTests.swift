import Foundation
import TestBasics
import TintypeAssets
import XCTest

/// Damaged files are read or refused with their name; a trap or a hang would end the run.
final class MutationTests: XCTestCase {
  private let numbers = ["0", "-1", "99999999999999999999", "1e308", "1e-300", "7"]

  private func mutate(_ original: [UInt8], name: String, read: ([UInt8]) throws -> Void) throws {
    try read(original)
    let times = 600 * mutationFactor
    var refusals = 0
    assertPeakMemory(under: 200) { refusals = self.refusals(among: times, of: original, name: name, read: read) }
    XCTAssert((1..<times).contains(refusals), "\(refusals) of \(times) mutants of \(name) were refused")
  }

  private func refusals(among times: Int, of original: [UInt8], name: String, read: ([UInt8]) throws -> Void) -> Int {
    var (random, refusals) = (SeededRandom(seed: UInt64(original.count)), 0)
    for _ in 0..<times {
      var bytes = original
      for _ in 0..<Int.random(in: 1...3, using: &random) {
        guard let index = bytes.indices.randomElement(using: &random) else { break }
        switch Int.random(in: 0..<5, using: &random) {
        case 0: bytes[index] = .random(in: 0...255, using: &random)
        case 1: bytes.removeSubrange(bytes[index...].prefix(.random(in: 1...8, using: &random)).indices)
        case 2: bytes.insert(contentsOf: original.suffix(index).prefix(30), at: index)
        default:
          guard let digit = bytes[index...].firstIndex(where: { $0 >= 48 && $0 <= 57 }) else { break }
          bytes.replaceSubrange(digit...digit, with: numbers[.random(in: numbers.indices, using: &random)].utf8)
        }
      }
      do {
        try read(bytes)
      } catch {
        XCTAssert("\(error)".contains(name), "\(error)")
        refusals += 1
      }
    }
    return refusals
  }

  func testPictures() throws {
    let svg = """
      <!DOCTYPE svg [<!ENTITY e "red">]><svg width="20" height="20" viewBox="0 0 10 10"><style>.a{stroke:&e;}</style>
      <radialGradient id="g1" fx="30%"><stop stop-color="hsl(9,50%,50%)"/><stop offset="1" stop-opacity="0"/></radialGradient>
      <clipPath id="c1"><circle r="9"/></clipPath><mask id="m1"><rect width="9" height="9" rx="2" fill="#fff"/></mask>
      <filter id="f"><feGaussianBlur stdDeviation="1"/></filter>
      <path id="p1" class="a" d="M1 1a4 3 9 1 0 5 5q1 1 2 0t1 1s1 2 3 4z" fill="url(#g1)" stroke-dasharray="1 2" stroke-width="1"/>
      <use href="#p1" x="1" transform="rotate(9) skewX(4)" clip-path="url(#c1)" mask="url(#m1)" filter="url(#f)"/></svg>
      """
    let pdf = SamplePDF.file(
      "q 2 0 0 2 1 1 cm 0 0 9 9 re W n /S sh /G gs [1 2] 0 d 1 w 0 0 m 1 2 3 4 5 6 c B Q /I Do",
      resources: """
        /Shading << /S << /ShadingType 3 /ColorSpace /DeviceRGB /Coords [1 1 0 2 2 5] /Function 5 0 R >> >>
        /ExtGState << /G << /ca 0.5 /SMask << /S /Luminosity /G 8 0 R >> >> >> /XObject << /I 9 0 R >>
        """, page: "/Rotate 90",
      objects: [
        Array("<< /FunctionType 3 /Domain [0 1] /Bounds [0.5] /Encode [0 1 0 1] /Functions [6 0 R 7 0 R] >>".utf8),
        SamplePDF.stream("/FunctionType 4 /Domain [0 1] /Range [0 1 0 1 0 1]", "{ 1 copy 0 index 3 1 roll }".utf8),
        SamplePDF.stream("/FunctionType 0 /Domain [0 1] /Range [0 1] /Size [2] /BitsPerSample 8", [0, 255]),
        SamplePDF.stream("/BBox [0 0 9 9] /Filter /ASCIIHexDecode", "312067".utf8),
        SamplePDF.stream(
          "/Subtype /Image /Width 1 /Height 1 /BitsPerComponent 8 /ColorSpace [/Indexed /DeviceGray 1 <00FF>] "
            + "/DecodeParms << /Predictor 12 /Columns 1 >>", [4, 1], compressed: true),
        SamplePDF.stream("/Type /ObjStm /N 1 /First 5", "20 0 [1]".utf8),
      ])
    let samples = [Array(svg.utf8), pdf, BitmapHeaderTests.heic]
    for (bytes, name) in zip(samples, ["a.svg", "a.pdf", "a.heic"]) {
      try mutate(bytes, name: name) { _ = try ImageFile($0, name: name).bitmap }
    }
  }

  func testJPEGs() throws {
    for kind in [SampleJPEG.baseline, .progressiveWithRestarts, .ycck] {
      try mutate(kind.bytes, name: "a.jpg") { _ = try ImageFile($0, name: "a.jpg") }
    }
  }

  func testRealIcons() throws {
    guard let folder = ProcessInfo.processInfo.environment["TINTYPE_ICONS"] else {
      throw XCTSkip("needs a folder of image sets in TINTYPE_ICONS")
    }
    let files = try vectorFiles(under: folder)
    XCTAssertFalse(files.isEmpty)
    try assertPeakMemory(under: 200) {
      for file in files {
        let bytes = Array(try Data(contentsOf: URL(fileURLWithPath: file)))
        _ = refusals(among: 5 * mutationFactor, of: bytes, name: file) { _ = try ImageFile($0, name: file).bitmap }
      }
    }
  }

  func testStringTables() throws {
    let samples = [StringTableTests.strings, StringTableTests.catalog, StringTableTests.dictionary]
    for (text, name) in zip(samples, ["/a.strings", "/a.xcstrings", "/a.stringsdict"]) {
      try mutate(Array(text.utf8), name: name) { bytes in
        for (language, entries) in try StringTable(bytes, at: URL(fileURLWithPath: name)).translations {
          for entry in entries.values { _ = entry.format(counts: [0: .min, 1: 2], language: language) }
        }
      }
    }
  }

  func testSymbolTemplates() throws {
    let template = """
      <svg><style>.hierarchical-1:primary {opacity:0.5;fill:#123;-sfsymbols-variable-threshold:0.3}</style>
      <line id="Baseline-S" y1="9" y2="9"/><line id="Capline-S" y1="2" y2="2"/><rect id="left-margin-Black-S" width="1" height="1"/>
      <line id="right-margin-Black-S" x1="8" x2="8"/><g id="Regular-S"><path class="hierarchical-1:primary" d="M1 1h4q1 1 2 3z"/></g>
      <g id="Black-S" transform="scale(2)"><path d="M1 1h5q1 2 3 4z"/></g></svg>
      """
    try mutate(Array(template.utf8), name: "a.svg") { bytes in
      let template = try SymbolTemplate(bytes, name: "a.svg")
      for weight in [0, 6] {
        let shape = template.shape(weight: weight, scale: 2)
        XCTAssert((shape.bounds.maxX + shape.bounds.maxY + shape.leftMargin + shape.rightMargin).isFinite)
        XCTAssertFalse(template.layers(of: shape, in: .hierarchical).isEmpty)
      }
    }
  }

  func testSets() throws {
    let folder = try temporaryFolder()
    let contents = """
      { "colors": [{ "color": { "color-space": "display-p3", "components": { "red": 1, "green": "0x1", "blue": "0.1" } } }],
        "images": [{ "filename": "1", "scale": "2x", "resizing": { "mode": "9-part", "center": { "width": 1 } } }] }
      """
    let url = folder.appendingPathComponent("Contents.json")
    try Data().write(to: url)
    // Unlike `Data.write`, a handle does not wait for the disk each time.
    let file = try FileHandle(forWritingTo: url)
    try mutate(Array(contents.utf8), name: "Contents.json") { bytes in
      try file.seek(toOffset: 0)
      try file.write(contentsOf: bytes)
      try file.truncate(atOffset: UInt64(bytes.count))
      _ = (try ImageSet(at: folder).choice(for: AssetTraits()), try ColorSet(at: folder).value(for: AssetTraits()))
    }
  }
}
