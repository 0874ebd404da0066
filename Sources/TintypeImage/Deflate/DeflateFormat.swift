/// The alphabets and limits of RFC 1951.
enum DeflateFormat {
  /// The values that a symbol stands for: `first`, plus the number in the `extraBits` that follow it.
  struct Values {
    var first: Int
    var extraBits: Int
  }

  enum BlockType: Int { case stored, fixed, dynamic }

  static var windowSize: Int { 32_768 }
  static var longestMatch: Int { 258 }
  static var longestCode: Int { 15 }
  static var longestHeaderCode: Int { 7 }
  static var endOfBlock: Int { 256 }
  /// The symbols for literals, the end of a block and lengths, which share one code.
  static var mainSymbolCount: Int { 286 }

  /// For the symbols after `endOfBlock`.
  static let lengths: [Values] = ladder(from: 3, count: 28, rung: 4) + [Values(first: longestMatch, extraBits: 0)]
  static let distances: [Values] = ladder(from: 1, count: 30, rung: 2)
  /// For the header's symbols 16, 17 and 18, which repeat the last code length, or zero, or zero many times.
  static let repeats: [Values] = [(3, 2), (3, 3), (11, 7)].map { Values(first: $0, extraBits: $1) }
  /// The order in which a header gives the lengths of its own code.
  static let headerOrder: [Int] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]

  /// The fixed codes have two symbols each that never occur.
  static let fixedMainLengths: [Int] = (0..<288).map { symbol in
    switch symbol {
    case 144..<256: 9
    case 256..<280: 7
    default: 8
    }
  }
  static let fixedDistanceLengths: [Int] = Array(repeating: 5, count: 32)

  /// The canonical code of each symbol, with the bit that comes first in the stream as its lowest.
  static func codes(ofLengths lengths: [Int]) -> [Int] {
    var next = [Int](repeating: 0, count: longestCode + 2)
    for length in lengths where length > 0 { next[length + 1] += 1 }
    for length in 2...longestCode { next[length] = (next[length - 1] + next[length]) * 2 }
    return lengths.map { length in
      defer { next[length] += 1 }
      return (0..<length).reduce(0) { $0 &<< 1 | next[length] &>> $1 & 1 }
    }
  }

  /// After the first two rungs, each rung of symbols has one more extra bit.
  private static func ladder(from start: Int, count: Int, rung: Int) -> [Values] {
    var first = start
    return (0..<count).map { symbol in
      let values = Values(first: first, extraBits: max(symbol / rung - 1, 0))
      first += 1 << values.extraBits
      return values
    }
  }
}

extension UnsafeRawPointer {
  /// Eight bytes from any offset, with the first as the lowest.
  @inline(__always) func word(at offset: Int) -> UInt64 { (self + offset).loadUnaligned(as: UInt64.self).littleEndian }
}
