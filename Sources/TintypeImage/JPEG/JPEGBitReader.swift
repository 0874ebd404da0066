/// A canonical Huffman code: how many codes there are of each length, and their symbols.
struct JPEGHuffmanTable {
  private let counts: [UInt8]
  private let symbols: [UInt8]

  init(_ segment: inout JPEGSegment) throws(JPEGError) {
    counts = try segment.bytes(16)
    symbols = try segment.bytes(counts.reduce(0) { $0 + Int($1) })
    let room = counts.enumerated().reduce(0) { $0 + Int($1.element) << (15 - $1.offset) }
    guard room <= 1 << 16 else { throw .malformed("a Huffman table has too many codes") }
  }

  /// For any 16 bits that can come next: the length of their code in the high byte and its symbol in the low, or 0.
  var entries: [UInt16] {
    var entries: [UInt16] = []
    var rest = symbols[...]
    for length in 1...16 {
      for _ in 0..<counts[length - 1] {
        entries += repeatElement(UInt16(length) << 8 | UInt16(rest.removeFirst()), count: 1 << (16 - length))
      }
    }
    return entries + repeatElement(0, count: 1 << 16 - entries.count)
  }
}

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

  /// Up to 16 bits.
  @inline(__always)
  mutating func bits(_ length: Int) -> Int {
    if count < 16 { refill() }
    let value = Int(truncatingIfNeeded: window &>> 48) &>> (16 &- length)
    window &<<= UInt64(truncatingIfNeeded: length)
    count &-= length
    return value
  }

  /// A number of this many bits, of which the lower half stand for negative values.
  @inline(__always)
  mutating func signed(_ length: Int) -> Int {
    let value = bits(length)
    return 2 &* value < 1 &<< length ? value &- (1 &<< length) &+ 1 : value
  }

  @inline(__always)
  mutating func symbol(in entries: UnsafePointer<UInt16>) throws(JPEGError) -> Int {
    if count < 16 { refill() }
    let entry = Int(entries[Int(truncatingIfNeeded: window &>> 48)])
    guard entry != 0 else { throw .malformed("a code is in no Huffman table") }
    _ = bits(entry &>> 8)
    return entry & 255
  }

  mutating func passRestartMarker(number: Int) throws(JPEGError) {
    while offset + 1 < bytes.count, bytes[offset] != 0xFF || bytes[offset + 1] == 0 || bytes[offset + 1] == 0xFF {
      offset += 1
    }
    guard offset + 1 < bytes.count else { throw .truncated }
    guard bytes[offset + 1] == 0xD0 + number % 8 else { throw .malformed("a restart marker is missing") }
    self = JPEGBitReader(bytes, offset: offset + 2)
  }

  private mutating func refill() {
    while count <= 56 {
      if offset < bytes.count, bytes[offset] != 0xFF {
        window |= UInt64(bytes[offset]) &<< UInt64(truncatingIfNeeded: 56 &- count)
        offset += 1
      } else if offset + 1 < bytes.count, bytes[offset + 1] == 0 {
        window |= 0xFF &<< UInt64(truncatingIfNeeded: 56 &- count)
        offset += 2
      } else {
        paddingCount += 8
      }
      count += 8
    }
  }
}
