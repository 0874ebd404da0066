/// Reads the bits of a scan, up to the next marker. Beyond it they are zeros, and `hasOverrun` says so.
struct JPEGBitReader {
  private let bytes: UnsafeBufferPointer<UInt8>
  private(set) var offset: Int
  /// The next bit is the highest.
  private var window: UInt64 = 0
  private var count: Int = 0
  private var paddingCount: Int = 0

  init(_ bytes: UnsafeBufferPointer<UInt8>, offset: Int) {
    self.bytes = bytes
    self.offset = offset
  }

  var hasOverrun: Bool { count < paddingCount }

  /// Makes sure of 32 bits: enough for a symbol and the number after it. The reads below do not check.
  @inline(__always)
  mutating func prepare() {
    guard count < 32 else { return }
    if offset &+ 4 <= bytes.count, let start = bytes.baseAddress {
      let word = UnsafeRawPointer(start).loadUnaligned(fromByteOffset: offset, as: UInt32.self).bigEndian
      let hasMarkerByte = (~word &- 0x0101_0101) & word & 0x8080_8080 != 0
      if !hasMarkerByte {
        window |= UInt64(word) &<< UInt64(truncatingIfNeeded: 32 &- count)
        count &+= 32
        offset &+= 4
        return
      }
    }
    while count < 32 {
      if offset < bytes.count, bytes[offset] != 0xFF || offset &+ 1 < bytes.count && bytes[offset &+ 1] == 0 {
        window |= UInt64(bytes[offset]) &<< UInt64(truncatingIfNeeded: 56 &- count)
        offset &+= bytes[offset] == 0xFF ? 2 : 1
      } else {
        paddingCount &+= 8
      }
      count &+= 8
    }
  }

  /// From 1 to 16 bits.
  @inline(__always)
  mutating func bits(_ length: Int) -> Int {
    let value = Int(truncatingIfNeeded: window &>> UInt64(truncatingIfNeeded: 64 &- length))
    skip(length)
    return value
  }

  /// A number of this many bits, from 1, of which the lower half stand for negative values.
  @inline(__always)
  mutating func signed(_ length: Int) -> Int {
    let isNegative = Int(truncatingIfNeeded: ~window) &>> 63
    return bits(length) &+ (isNegative & (1 &- 1 &<< length))
  }

  @inline(__always)
  mutating func symbol(in entries: UnsafePointer<UInt16>) throws(JPEGError) -> Int {
    var entry = Int(entries[Int(truncatingIfNeeded: window &>> UInt64(64 - JPEGHuffmanTable.shortLength))])
    if entry == 0 {
      entry = Int(entries[1 &<< JPEGHuffmanTable.shortLength &+ Int(truncatingIfNeeded: window &>> 48)])
      guard entry != 0 else { throw .malformed("a code is in no Huffman table") }
    }
    skip(entry & 255)
    return entry &>> 8
  }

  mutating func passRestartMarker(number: Int) throws(JPEGError) {
    while offset + 1 < bytes.count, bytes[offset] != 0xFF || bytes[offset + 1] == 0 || bytes[offset + 1] == 0xFF {
      offset += 1
    }
    guard offset + 1 < bytes.count else { throw .truncated }
    guard bytes[offset + 1] == 0xD0 + number % 8 else { throw .malformed("a restart marker is missing") }
    self = JPEGBitReader(bytes, offset: offset + 2)
  }

  @inline(__always)
  private mutating func skip(_ length: Int) {
    window &<<= UInt64(truncatingIfNeeded: length)
    count &-= length
  }
}
