/// A baseline or progressive JPEG file, read as far as its coefficients.
package struct JPEGFile {
  /// Encoders write about ten.
  static let maximumScanCount: Int = 100

  /// What the application segments say.
  struct Notes {
    var isJFIF: Bool = false
    var adobeTransform: Int?
    var orientation: Int?
    /// The pieces of an ICC profile, by their number.
    var profile: [Int: ArraySlice<UInt8>] = [:]
  }

  let frame: JPEGFrame
  private(set) var notes: Notes = Notes()

  /// The size as stored, before the picture is turned as Exif says.
  package var width: Int { frame.width }
  package var height: Int { frame.height }
  /// 1 for grey, 3 for RGB and 4 for CMYK.
  package var componentCount: Int { frame.components.count }

  package static func hasSignature(_ bytes: [UInt8]) -> Bool { bytes.starts(with: [0xFF, 0xD8]) }

  /// Throws a `JPEGError`. `admit` hears the number of pixels before they are decoded, and may throw to refuse them.
  package init(_ bytes: [UInt8], admit: (Int) throws -> Void = { _ in }) throws {
    guard Self.hasSignature(bytes) else { throw JPEGError.malformed("it has no signature") }
    var frame: JPEGFrame?
    var tables = JPEGScan.Tables()
    var notes = Notes()
    var scanCount = 0
    var offset = 2
    var marker = Self.nextMarker(in: bytes, from: &offset)
    while let kind = marker, kind != 0xD9 {
      var segment = try Self.segment(in: bytes, at: &offset)
      switch kind {
      case 0xC0...0xC2:
        guard frame == nil else { throw JPEGError.malformed("it has two frames") }
        frame = try JPEGFrame(&segment, isProgressive: kind == 0xC2, fileSize: bytes.count)
        try admit(frame.map { $0.width * $0.height } ?? 0)
      case 0xC3, 0xC5...0xC7: throw JPEGError.unsupported("lossless or hierarchical coding")
      case 0xC9...0xCF: throw JPEGError.unsupported("arithmetic coding")
      case 0xC4: try tables.readCodes(&segment)
      case 0xDB: try tables.readQuantizers(&segment)
      case 0xDD: tables.restartInterval = try segment.number(size: 2)
      case 0xDA:
        scanCount += 1
        guard scanCount <= Self.maximumScanCount else {
          throw JPEGError.unsupported("over \(Self.maximumScanCount) scans")
        }
        guard var current = frame.take() else { throw JPEGError.malformed("a scan comes before the frame") }
        offset = try JPEGScan(&segment, frame: &current, tables: tables).read(bytes, at: offset, into: &current)
        frame = current
      default: try notes.read(&segment, marker: kind)
      }
      marker = Self.nextMarker(in: bytes, from: &offset)
    }
    guard let frame else { throw JPEGError.truncated }
    // A file without its end marker is whole if it has given every bit.
    let isWhole = frame.components.allSatisfy { component in
      marker == nil ? component.lowestBits.allSatisfy { $0 == 0 } : component.lowestBits[0] != nil
    }
    guard isWhole else { throw JPEGError.truncated }
    self.frame = frame
    self.notes = notes
  }

  /// Passes fill bytes, stray data and the markers that have no segment.
  private static func nextMarker(in bytes: [UInt8], from offset: inout Int) -> UInt8? {
    while offset + 1 < bytes.count {
      offset += 1
      guard bytes[offset - 1] == 0xFF, (0xC0...0xFE).contains(bytes[offset]), !(0xD0...0xD8).contains(bytes[offset])
      else { continue }
      offset += 1
      return bytes[offset - 1]
    }
    return nil
  }

  private static func segment(in bytes: [UInt8], at offset: inout Int) throws(JPEGError) -> JPEGSegment {
    guard offset + 2 <= bytes.count else { throw .truncated }
    let length = max(2, Int(bytes[offset]) << 8 | Int(bytes[offset + 1]))
    guard offset + length <= bytes.count else { throw .truncated }
    defer { offset += length }
    return JPEGSegment(bytes[offset + 2..<offset + length])
  }
}

extension JPEGFile.Notes {
  fileprivate mutating func read(_ segment: inout JPEGSegment, marker: UInt8) throws(JPEGError) {
    let orientationTag = 274
    switch marker {
    case 0xE0 where segment.skip("JFIF"): isJFIF = true
    case 0xE1 where orientation == nil && segment.skip("Exif\0\0"):
      orientation = TIFFDirectory(Array(segment.rest)).number(tag: orientationTag) ?? 1
    case 0xE2 where segment.skip("ICC_PROFILE\0"):
      let number = try segment.number()
      profile[number] = segment.rest.dropFirst()
    case 0xEE where segment.skip("Adobe"): adobeTransform = segment.rest.dropFirst(6).first.map(Int.init)
    default: break
    }
  }
}

extension JPEGScan.Tables {
  fileprivate mutating func readCodes(_ segment: inout JPEGSegment) throws(JPEGError) {
    while !segment.rest.isEmpty {
      let name = try segment.number()
      codes[name] = try JPEGHuffmanTable(&segment)
    }
  }

  fileprivate mutating func readQuantizers(_ segment: inout JPEGSegment) throws(JPEGError) {
    while !segment.rest.isEmpty {
      let (precision, slot) = try segment.nibbles()
      var table: [Int] = []
      for _ in 0..<64 { table.append(try segment.number(size: precision == 0 ? 1 : 2)) }
      quantizers[slot] = table
    }
  }
}
