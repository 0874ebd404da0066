/// A stretch of a font file. Every read is big-endian, relative to its start and checked against its end.
struct FontBytes: Sendable {
  let bytes: ArraySlice<UInt8>
  /// The table that it belongs to, for errors.
  let table: String

  var count: Int { bytes.count }
  var damage: FontError.Cause { .damaged(table: table) }

  func uint8(_ offset: Int) throws -> Int { try unsigned(offset, size: 1) }
  func uint16(_ offset: Int) throws -> Int { try unsigned(offset, size: 2) }
  func uint32(_ offset: Int) throws -> Int { try unsigned(offset, size: 4) }
  func int8(_ offset: Int) throws -> Int { Int(Int8(truncatingIfNeeded: try uint8(offset))) }
  func int16(_ offset: Int) throws -> Int { Int(Int16(truncatingIfNeeded: try uint16(offset))) }
  func int32(_ offset: Int) throws -> Int { Int(Int32(truncatingIfNeeded: try uint32(offset))) }

  func unsigned(_ offset: Int, size: Int) throws -> Int {
    guard offset >= 0, offset <= count - size else { throw damage }
    var value = 0
    for index in 0..<size { value = value << 8 | Int(bytes[bytes.startIndex + offset + index]) }
    return value
  }

  func tag(_ offset: Int) throws -> String { String(decoding: try slice(offset, count: 4).bytes, as: UTF8.self) }

  func slice(_ offset: Int, count length: Int? = nil) throws -> FontBytes {
    let length = length ?? count - offset
    guard offset >= 0, length >= 0, offset <= count - length else { throw damage }
    return FontBytes(bytes: bytes[bytes.startIndex + offset..<bytes.startIndex + offset + length], table: table)
  }

  /// The subtable that the 16-bit offset at a position points to.
  func child(_ position: Int) throws -> FontBytes { try slice(uint16(position)) }

  /// The same, where an offset of zero means that there is none.
  func optionalChild(_ position: Int) throws -> FontBytes? { try uint16(position) == 0 ? nil : child(position) }

  /// The first of some sorted records for which `isAtOrAfter` holds, by bisection.
  static func firstIndex(among count: Int, where isAtOrAfter: (Int) throws -> Bool) rethrows -> Int? {
    var low = 0
    var high = count
    while low < high {
      let middle = (low + high) / 2
      if try isAtOrAfter(middle) { high = middle } else { low = middle + 1 }
    }
    return low < count ? low : nil
  }
}
