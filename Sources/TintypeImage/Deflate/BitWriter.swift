/// Packs numbers into bytes, lowest bit first.
struct BitWriter {
  private var bytes: [UInt8] = []
  private var pending: UInt64 = 0
  private var pendingCount: Int = 0

  /// All that was written, filled up to a whole byte.
  var finished: [UInt8] { bytes + (0..<(pendingCount + 7) / 8).map { UInt8(truncatingIfNeeded: pending >> ($0 * 8)) } }

  /// Writes up to 32 bits.
  @inline(__always) mutating func write(_ value: Int, bits: Int) {
    pending |= UInt64(truncatingIfNeeded: value) &<< pendingCount
    pendingCount &+= bits
    guard pendingCount >= 32 else { return }
    for shift in 0..<4 { bytes.append(UInt8(truncatingIfNeeded: pending &>> (shift &* 8))) }
    pending = pending >> 32
    pendingCount &-= 32
  }
}
