/// A literal byte, or a length and a distance.
struct DeflateToken {
  /// Zero for a literal.
  var distance: UInt16
  /// The byte of a literal, or the length of a match.
  var value: UInt16

  @inline(__always) var byteCount: Int { distance == 0 ? 1 : Int(value) }
}

/// Tokens and the codes that suit them, whose size is known before they are written.
struct DeflateBlock {
  private typealias Field = (value: Int, bits: Int)

  let bitCount: Int
  private let tokens: [DeflateToken]
  private let main: HuffmanCode
  private let distances: HuffmanCode
  /// Empty when the fixed codes are used.
  private let header: [Field]

  init(_ tokens: [DeflateToken]) {
    var mainCounts = [Int](repeating: 0, count: DeflateFormat.mainSymbolCount)
    var distanceCounts = [Int](repeating: 0, count: DeflateFormat.distances.count)
    mainCounts[DeflateFormat.endOfBlock] = 1
    for token in tokens {
      mainCounts[Self.mainSymbol(of: token)] &+= 1
      if token.distance > 0 { distanceCounts[Self.distanceSymbol(of: token)] &+= 1 }
    }
    let extraBits = zip(mainCounts.dropFirst(257) + distanceCounts, DeflateFormat.lengths + DeflateFormat.distances)
      .reduce(0) { $0 + $1.0 * $1.1.extraBits }
    func size(_ main: HuffmanCode, _ distances: HuffmanCode, _ header: [Field]) -> Int {
      header.reduce(3 + extraBits) { $0 + $1.bits } + main.bitCount(of: mainCounts)
        + distances.bitCount(of: distanceCounts)
    }
    let own = [mainCounts, distanceCounts].map { HuffmanCode(counts: $0, limit: DeflateFormat.longestCode) }
    let fixed = [DeflateFormat.fixedMainLengths, DeflateFormat.fixedDistanceLengths].map(HuffmanCode.init)
    let ownHeader = Self.header(main: own[0].lengths, distances: own[1].lengths)
    let isFixed = size(fixed[0], fixed[1], []) <= size(own[0], own[1], ownHeader)
    (main, distances, header) = isFixed ? (fixed[0], fixed[1], []) : (own[0], own[1], ownHeader)
    self.tokens = tokens
    bitCount = size(main, distances, header)
  }

  /// How many bytes the first half of the tokens stand for.
  var medianOffset: Int { tokens.prefix(tokens.count / 2).reduce(0) { $0 &+ $1.byteCount } }

  func write(to writer: inout BitWriter, isLast: Bool) {
    writer.write(isLast ? 1 : 0, bits: 1)
    writer.write((header.isEmpty ? DeflateFormat.BlockType.fixed : .dynamic).rawValue, bits: 2)
    for field in header { writer.write(field.value, bits: field.bits) }
    let mainCodes = DeflateFormat.codes(ofLengths: main.lengths)
    let distanceCodes = DeflateFormat.codes(ofLengths: distances.lengths)
    let lengthValues = DeflateFormat.lengths
    let distanceValues = DeflateFormat.distances
    for token in tokens {
      let symbol = Self.mainSymbol(of: token)
      writer.write(mainCodes[symbol], bits: main.lengths[symbol])
      guard token.distance > 0 else { continue }
      let far = Self.distanceSymbol(of: token)
      writer.write(Int(token.value) &- lengthValues[symbol &- 257].first, bits: lengthValues[symbol &- 257].extraBits)
      writer.write(distanceCodes[far], bits: distances.lengths[far])
      writer.write(Int(token.distance) &- distanceValues[far].first, bits: distanceValues[far].extraBits)
    }
    writer.write(mainCodes[DeflateFormat.endOfBlock], bits: main.lengths[DeflateFormat.endOfBlock])
  }

  @inline(__always) private static func mainSymbol(of token: DeflateToken) -> Int {
    if token.distance == 0 { return Int(token.value) }
    return token.value == DeflateFormat.longestMatch ? 285 : 257 &+ place(of: Int(token.value) &- 3, rungBits: 2)
  }

  @inline(__always) private static func distanceSymbol(of token: DeflateToken) -> Int {
    place(of: Int(token.distance) &- 1, rungBits: 1)
  }

  /// Which of `DeflateFormat`'s lengths or distances holds the value that is `offset` above the least.
  @inline(__always) private static func place(of offset: Int, rungBits: Int) -> Int {
    let extraBits = max(Int.bitWidth &- offset.leadingZeroBitCount &- 1 &- rungBits, 0)
    return extraBits &<< rungBits &+ offset &>> extraBits
  }

  /// The fields that describe two codes: their lengths, with runs shortened, in a code of the header's own.
  private static func header(main: [Int], distances: [Int]) -> [Field] {
    func used(_ lengths: [Int]) -> Int { (lengths.lastIndex { $0 > 0 } ?? 0) + 1 }
    let lengths = Array(main.prefix(used(main)) + distances.prefix(used(distances)))
    var items: [(symbol: Int, extra: Field)] = []
    var index = 0
    while index < lengths.count {
      let length = lengths[index]
      let run = lengths[index...].prefix(length == 0 ? 138 : 6).prefix { $0 == length }.count
      guard run >= 3, length == 0 || index > 0 && lengths[index - 1] == length else {
        items.append((length, (0, 0)))
        index += 1
        continue
      }
      let kind = if length > 0 { 0 } else if run < DeflateFormat.repeats[2].first { 1 } else { 2 }
      items.append((16 + kind, (run - DeflateFormat.repeats[kind].first, DeflateFormat.repeats[kind].extraBits)))
      index += run
    }
    var counts = [Int](repeating: 0, count: DeflateFormat.headerOrder.count)
    for item in items { counts[item.symbol] += 1 }
    let own = HuffmanCode(counts: counts, limit: DeflateFormat.longestHeaderCode).lengths
    let codes = DeflateFormat.codes(ofLengths: own)
    let ordered = DeflateFormat.headerOrder.map { own[$0] }
    let listed = max(used(ordered), 4)
    var fields: [Field] = [(used(main) - 257, 5), (used(distances) - 1, 5), (listed - 4, 4)]
    for length in ordered.prefix(listed) { fields.append((length, 3)) }
    for item in items { fields += [(codes[item.symbol], own[item.symbol]), item.extra] }
    return fields
  }
}
