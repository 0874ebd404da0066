/// A fast 128-bit hash. It tells contents apart; it is no defence against someone who sets out to forge a match.
///
/// Snapshot files store digests, so the function must never change. docs/file-format.md defines it.
package struct Digest: Hashable, Sendable, CustomStringConvertible {
  private var low: UInt64
  private var high: UInt64

  package init(of bytes: UnsafeRawBufferPointer, seed: UInt64 = 0) {
    // Four lanes keep the multiplier busy.
    var lanes = (Digest(lane: 1), Digest(lane: 2), Digest(lane: 3), Digest(lane: 4))
    @inline(__always) func absorb(block: UnsafeRawPointer) {
      lanes.0.absorb(block)
      lanes.1.absorb(block + 16)
      lanes.2.absorb(block + 32)
      lanes.3.absorb(block + 48)
    }
    let whole = bytes.count & ~63
    if let start = bytes.baseAddress {
      for index in 0..<whole / 64 { absorb(block: start + index &* 64) }
    }
    var tail = SIMD64<UInt8>.zero
    for index in whole..<bytes.count { tail[index - whole] = bytes[index] }
    withUnsafePointer(to: tail) { absorb(block: $0) }

    self.init(lane: 5)
    for lane in [Digest(low: UInt64(bytes.count), high: seed), lanes.0, lanes.1, lanes.2, lanes.3] {
      self.absorb(lane.low, lane.high)
      self.absorb(0, 0)
      self.absorb(0, 0)
    }
  }

  package init(of bytes: [UInt8]) { self = bytes.withUnsafeBytes { Digest(of: $0) } }
  package init(of text: String) { self.init(of: Array(text.utf8)) }

  /// A digest again, from its `bytes`.
  package init(stored bytes: ArraySlice<UInt8>) {
    let word = { (part: ArraySlice<UInt8>) in part.reversed().reduce(UInt64(0)) { $0 << 8 | UInt64($1) } }
    self.init(low: word(bytes.prefix(8)), high: word(bytes.dropFirst(8)))
  }

  /// Sixteen bytes, least significant first.
  package var bytes: [UInt8] { (0..<16).map { UInt8(truncatingIfNeeded: ($0 < 8 ? low : high) >> ($0 % 8 * 8)) } }
  /// Half of the digest, for choosing a bucket.
  package var word: UInt64 { low }
  package var description: String { bytes.map { String(Int($0) + 256, radix: 16).dropFirst() }.joined() }

  private init(low: UInt64, high: UInt64) {
    self.low = low
    self.high = high
  }

  // The constants are the first bits of the fractions of the square roots of 2, 3, 5 and 7.
  private init(lane: UInt64) { self.init(low: lane &* 0x6A09_E667_F3BC_C908, high: lane &* 0xBB67_AE85_84CA_A73B) }

  @inline(__always)
  private mutating func absorb(_ first: UInt64, _ second: UInt64) {
    let x = low ^ first
    let y = high ^ second
    let product = (x ^ 0x3C6E_F372_FE94_F82B).multipliedFullWidth(by: y ^ 0xA54F_F53A_5F1D_36F1)
    // Adding the inputs back keeps them when the product is zero.
    low = product.low &+ (y << 23 | y >> 41)
    high = product.high &+ (x << 37 | x >> 27)
  }

  @inline(__always)
  private mutating func absorb(_ bytes: UnsafeRawPointer) {
    absorb(
      bytes.loadUnaligned(as: UInt64.self).littleEndian,
      bytes.loadUnaligned(fromByteOffset: 8, as: UInt64.self).littleEndian)
  }
}
