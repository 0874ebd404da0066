import Foundation
import TintypeAssets
import TintypeImage
import TintypeRaster
import TintypeScene
import XCTest

let red: UInt32 = 0xFF00_00FF
let blue: UInt32 = 0xFFFF_0000
let black: UInt32 = 0xFF00_0000

extension ImageFile {
  /// An SVG document of 20 x 20.
  init(svg body: String) throws {
    try self.init(
      Array("<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20'>\(body)</svg>".utf8), name: "a.svg")
  }

  /// A PDF document of 20 x 20, whose further objects are numbered from 5.
  init(pdf content: String, resources: String = "", objects: [[UInt8]] = []) throws {
    try self.init(SamplePDF.file(content, resources: resources, objects: objects), name: "a.pdf")
  }

  var bitmap: Bitmap {
    Rasterizer.render(
      DisplayList(
        pixelWidth: 20, pixelHeight: 20, transform: .identity, background: .clear,
        commands: commands(in: Rect(x: 0, y: 0, width: 20, height: 20))))
  }

  /// The area covered, in pixels.
  var area: Double { bitmap.pixels.reduce(0) { $0 + Double($1 >> 24) } / 255 }
}

enum SamplePDF {
  static func stream(_ entries: String = "", _ data: some Collection<UInt8>, compressed: Bool = false) -> [UInt8] {
    let stored = compressed ? Zlib.compress(Array(data)) : Array(data)
    let head = "<< \(entries) \(compressed ? "/Filter /FlateDecode" : "") /Length \(stored.count) >>\nstream\n"
    return Array(head.utf8) + stored + Array("\nendstream".utf8)
  }

  static func file(_ content: String, resources: String = "", page: String = "", objects: [[UInt8]] = []) -> [UInt8] {
    let structure = [
      "<< /Type /Catalog /Pages 2 0 R >>", "<< /Type /Pages /Kids [3 0 R] /MediaBox [0 0 20 20] >>",
      "<< /Type /Page /Contents 4 0 R /Resources << \(resources) >> \(page) >>",
    ]
    var file = Array("%PDF-1.7\n".utf8)
    for (index, object) in (structure.map { Array($0.utf8) } + [stream("", content.utf8)] + objects).enumerated() {
      file += Array("\(index + 1) 0 obj\n".utf8) + object + Array("\nendobj\n".utf8)
    }
    return file + Array("trailer << /Root 1 0 R >>\n%%EOF".utf8)
  }
}

/// The SVG and PDF files in the image sets under a folder.
func vectorFiles(under folder: String) throws -> [String] {
  try FileManager.default.subpathsOfDirectory(atPath: folder).sorted()
    .filter { $0.contains(".imageset/") && ($0.hasSuffix(".svg") || $0.hasSuffix(".pdf")) }.map { folder + "/" + $0 }
}

func assertFails<Value>(
  _ read: @autoclosure () throws -> Value, saying words: String, file: StaticString = #filePath, line: UInt = #line
) {
  XCTAssertThrowsError(try read(), file: file, line: line) {
    XCTAssert("\($0)".contains(words), "\($0)", file: file, line: line)
  }
}
