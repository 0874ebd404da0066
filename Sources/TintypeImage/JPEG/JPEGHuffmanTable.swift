/// A canonical Huffman code, as a table to look bits up in.
///
/// An entry has a code's length in its low byte, or 0 if no code starts so, and its symbol in the next byte. The first
/// entries are for the short codes, and the rest for any 16 bits.
struct JPEGHuffmanTable {
  /// Few codes are longer, and this many entries stay in the processor's nearest cache.
  static var shortLength: Int { 10 }
  static var entryCount: Int { (1 << shortLength) + (1 << 16) }

  private let counts: [UInt8]
  private let symbols: [UInt8]

  init(_ segment: inout JPEGSegment) throws(JPEGError) {
    counts = try segment.bytes(16)
    symbols = try segment.bytes(counts.reduce(0) { $0 + Int($1) })
    let room = counts.enumerated().reduce(0) { $0 + Int($1.element) << (15 - $1.offset) }
    guard room <= 1 << 16 else { throw .malformed("a Huffman table has too many codes") }
  }

  /// Fills `entryCount` entries, which must be zero.
  func write(to entries: UnsafeMutablePointer<UInt16>) {
    var rest = symbols[...]
    var code = 0
    for length in 1...16 {
      for _ in 0..<counts[length - 1] {
        let entry = UInt16(rest.removeFirst()) << 8 | UInt16(length)
        let span = 1 << (16 - length)
        if length <= Self.shortLength {
          (entries + code >> (16 - Self.shortLength)).update(repeating: entry, count: span >> (16 - Self.shortLength))
        } else {
          (entries + 1 << Self.shortLength + code).update(repeating: entry, count: span)
        }
        code += span
      }
    }
  }
}
