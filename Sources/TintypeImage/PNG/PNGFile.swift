import CPNG

/// A PNG's chunks, with their framing and checksums verified and the pixels still compressed.
package struct PNGFile: Sendable {
  package struct Chunk: Sendable {
    package let type: String
    /// Where the chunk's data is in the file.
    package let data: Range<Int>

    /// Where the whole chunk is, with its length, type and checksum.
    package var extent: Range<Int> { data.lowerBound - 8..<data.upperBound + 4 }
  }

  static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

  package let name: String
  package let bytes: [UInt8]
  package let chunks: [Chunk]
  package let width: Int
  package let height: Int
  let bitDepth: Int
  let colorType: Int32
  let isInterlaced: Bool

  var isGray: Bool { colorType & PNG_COLOR_MASK_COLOR == 0 }

  /// Checks the structure of a file, which errors call `name`.
  package init(_ bytes: [UInt8], name: String) throws(PNGError) {
    guard bytes.starts(with: Self.signature) else { throw PNGError(name: name, cause: Self.whatElse(bytes)) }
    let chunks = try Self.chunks(of: bytes, name: name)
    guard let header = chunks.first(where: { $0.type != "CgBI" }), header.type == "IHDR", header.data.count == 13
    else { throw PNGError(name: name, cause: .malformed("it has no header")) }
    let start = header.data.lowerBound
    width = bytes.bigEndian(at: start, count: 4)
    height = bytes.bigEndian(at: start + 4, count: 4)
    guard width > 0, height > 0 else { throw PNGError(name: name, cause: .malformed("it has no pixels")) }
    guard width <= Bitmap.maximumPixelCount / height else {
      throw PNGError(name: name, cause: .tooLarge(width: width, height: height))
    }
    bitDepth = Int(bytes[start + 8])
    colorType = Int32(bytes[start + 9])
    isInterlaced = bytes[start + 12] != 0
    self.name = name
    self.bytes = bytes
    self.chunks = chunks
  }

  /// The data of the first chunk of a type.
  package func data(of type: String) -> [UInt8]? {
    chunks.first { $0.type == type }.map { Array(bytes[$0.data]) }
  }

  /// A chunk as it stands in a file: length, type, data and checksum.
  package static func chunk(_ type: String, data: [UInt8]) -> [UInt8] {
    let body = Array(type.utf8) + data
    return [UInt8](bigEndian: data.count) + body + [UInt8](bigEndian: Zlib.checksum(body[...]))
  }

  private static func chunks(of bytes: [UInt8], name: String) throws(PNGError) -> [Chunk] {
    var chunks: [Chunk] = []
    var position = signature.count
    while chunks.last?.type != "IEND" {
      guard bytes.count - position >= 12 else { throw PNGError(name: name, cause: .truncated) }
      let letters = bytes[position + 4..<position + 8]
      guard letters.allSatisfy({ (0x61...0x7A).contains($0 | 0x20) }) else {
        throw PNGError(name: name, cause: .malformed("there is no chunk at byte \(position)"))
      }
      let end = position + 8 + bytes.bigEndian(at: position, count: 4)
      guard end + 4 <= bytes.count else { throw PNGError(name: name, cause: .truncated) }
      let type = String(decoding: letters, as: UTF8.self)
      guard Zlib.checksum(bytes[position + 4..<end]) == bytes.bigEndian(at: end, count: 4) else {
        throw PNGError(name: name, cause: .badChecksum(chunk: type))
      }
      chunks.append(Chunk(type: type, data: position + 8..<end))
      position = end + 4
    }
    return chunks
  }

  /// What a file without the signature is instead.
  private static func whatElse(_ bytes: [UInt8]) -> PNGError.Cause {
    func has(_ text: String, at offset: Int = 0) -> Bool { bytes.dropFirst(offset).starts(with: text.utf8) }
    let textStart = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0
    if bytes.isEmpty { return .empty }
    if signature.starts(with: bytes) { return .truncated }
    if bytes.starts(with: signature.prefix(4)), bytes[4] == 0x0D || bytes[4] == 0x0A { return .lineEndings }
    if has("version https://git-lfs", at: textStart) { return .gitLFSPointer }
    if has("<<<<<<<", at: textStart) { return .mergeConflict }
    if bytes.starts(with: [0xFF, 0xD8, 0xFF]) { return .otherFormat("JPEG") }
    let marks = [
      ("GIF8", 0, "GIF"), ("WEBP", 8, "WebP"), ("ftyp", 4, "HEIF or AVIF"), ("%PDF", 0, "PDF"), ("II*\0", 0, "TIFF"),
      ("MM\0*", 0, "TIFF"), ("BM", 0, "BMP"), ("<", textStart, "markup (HTML, SVG or XML)"),
    ]
    return marks.first { has($0.0, at: $0.1) }.map { .otherFormat($0.2) } ?? .notPNG
  }
}

extension [UInt8] {
  /// The four bytes of a number.
  init(bigEndian value: Int) { self = [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) } }

  /// An unsigned number of up to four bytes, which the caller knows to be there.
  func bigEndian(at offset: Int, count: Int) -> Int { self[offset..<offset + count].reduce(0) { $0 << 8 | Int($1) } }
}
