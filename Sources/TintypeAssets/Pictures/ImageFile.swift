import Foundation
import TintypeBase
import TintypeImage
import TintypeScene

/// The contents of an image file, of whichever format its bytes are.
package struct ImageFile: Sendable {
  package enum Content: Sendable {
    case bitmap(Bitmap)
    /// Commands in points from the top left corner.
    case drawing([DrawCommand])
    /// A format that is measured but not decoded.
    case undecoded(format: String)
  }

  /// In pixels for a bitmap, and in points for a drawing.
  package let width: Double
  package let height: Double
  package let content: Content
  /// What the file uses that is not drawn, in alphabetical order.
  package var omissions: [String] = []
  /// Changes with the file's bytes.
  package var fingerprint: String = ""

  /// Draws the picture over a frame; nothing, if it is not decoded.
  package func commands(in frame: Rect, sampling: ImageSampling = .smooth) -> [DrawCommand] {
    switch content {
    case .bitmap(let bitmap): return [.image(bitmap, frame, sampling)]
    case .undecoded: return []
    case .drawing(let commands):
      let map = Transform(a: frame.width / width, d: frame.height / height, tx: frame.x, ty: frame.y)
      return [.clip(Outline(rect: frame), .nonZero, [.transform(map, commands)])]
    }
  }
}

extension ImageFile {
  private static let remedy: String = "Export it again, as a plain SVG, PDF, PNG or JPEG."

  package init(contentsOf file: URL) throws {
    let bytes = try AssetError.naming(file.path, remedy: Self.remedy) { try AssetFile.bytes(at: file) }
    try self.init(bytes, name: file.path) { try AssetFile.text(at: file) }
  }

  /// Reads a file's bytes, in which any text is UTF-8. Errors call the file `name`.
  package init(_ bytes: [UInt8], name: String) throws { try self.init(bytes, name: name) { bytes } }

  /// The pixels of a PNG or JPEG file. Errors call the file `name`.
  package static func bitmap(of bytes: [UInt8], name: String) throws -> Bitmap {
    guard JPEGFile.hasSignature(bytes) else { return try PNG.decode(bytes, name: name) }
    return try AssetError.naming(name, remedy: "Export it again, as a plain JPEG or PNG.") {
      try JPEGFile(bytes).decode()
    }
  }

  private init(_ bytes: [UInt8], name: String, text: () throws -> [UInt8]) throws {
    self = try AssetError.naming(name, remedy: Self.remedy) { try Self.read(bytes, name: name, text: text) }
    fingerprint = String(Digest(of: bytes).description.prefix(8))
  }

  private static func read(_ bytes: [UInt8], name: String, text: () throws -> [UInt8]) throws -> ImageFile {
    guard !bytes.isEmpty else { throw Fault("it is empty") }
    if bytes.dropFirst().starts(with: "PNG".utf8) {
      let bitmap = try PNG.decode(bytes, name: name)
      return ImageFile(width: Double(bitmap.width), height: Double(bitmap.height), content: .bitmap(bitmap))
    }
    if JPEGFile.hasSignature(bytes) {
      let file = try JPEGFile(bytes)
      let bitmap = file.decode()
      return ImageFile(
        width: Double(bitmap.width), height: Double(bitmap.height), content: .bitmap(bitmap), omissions: file.omissions)
    }
    if let header = try BitmapHeader(bytes) {
      try check(width: Double(header.width), height: Double(header.height))
      return ImageFile(
        width: Double(header.width), height: Double(header.height), content: .undecoded(format: header.format))
    }
    var start = ByteScanner(Array(bytes.prefix(1024)))
    if start.skip(past: "%PDF-") { return try PDFDocument(bytes).firstPage() }
    if name.lowercased().hasSuffix(".svg") || bytes.prefix(64).first(where: { !$0.isSpace && $0 < 0x80 }) == 0x3C {
      return try SVGReader.picture(from: text())
    }
    throw Fault("it is in no image format that Tintype knows")
  }

  static func check(width: Double, height: Double) throws {
    guard [width, height].allSatisfy({ $0 >= 0.001 && $0 <= Limits.side }) else {
      throw Fault("its size, \(width) x \(height), is empty or over the limit of \(Int(Limits.side)) a side")
    }
  }
}

extension JPEGFile {
  var omissions: [String] { componentCount == 4 ? ["the ink profile of CMYK colours"] : [] }
}
