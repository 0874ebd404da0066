/// One pass over the blocks of some components. A sequential file has all of a component in one scan.
struct JPEGScan {
  /// Which coefficients it gives, and which of their bits.
  struct Band {
    var first: Int = 0
    var last: Int = 63
    var shift: Int = 0
    var isRefinement: Bool = false
  }

  /// What the segments before a scan have defined.
  struct Tables {
    var quantizers: [Int: [Int]] = [:]
    /// By the byte that names them: the class (0 for DC, 1 for AC), then the slot.
    var codes: [Int: JPEGHuffmanTable] = [:]
    var restartInterval: Int = 0
  }

  /// Where one component's blocks go, and how many of them each unit has.
  private struct Target {
    let start: UnsafeMutablePointer<Int16>
    let stride: Int
    let across: Int
    let down: Int
    var predictor: Int = 0

    func block(x: Int, y: Int) -> JPEGBlockReader.Block {
      let place = x & (JPEGFrame.batchSize - 1)
      return JPEGBlockReader.Block(first: start + (64 &* (y &* stride &+ x &- place) &+ place))
    }
  }

  private static var codeCount: Int { JPEGHuffmanTable.entryCount }

  private var members: [Int] = []
  /// For each member, the entries of its DC table and then of its AC table.
  private var codes: [UInt16] = []
  private var band: Band = Band()
  private let restartInterval: Int

  /// Reads a scan's header, and notes in the frame what the scan is to give.
  init(_ segment: inout JPEGSegment, frame: inout JPEGFrame, tables: Tables) throws(JPEGError) {
    restartInterval = tables.restartInterval
    var slots: [(high: Int, low: Int)] = []
    for _ in 0..<(try segment.number()) {
      let id = try segment.number()
      let match = frame.components.indices.first { frame.components[$0].id == id && !members.contains($0) }
      guard let match else { throw .malformed("a scan names an unknown component") }
      members.append(match)
      slots.append(try segment.nibbles())
    }
    guard !members.isEmpty else { throw .malformed("a scan is empty") }
    if frame.isProgressive { try readBand(&segment) }
    codes.reserveCapacity(2 * members.count * Self.codeCount)
    for (member, slot) in zip(members, slots) {
      try claimBand(of: &frame.components[member], quantizers: tables.quantizers)
      try appendCodes(tables.codes[slot.high], isNeeded: band.first == 0 && !band.isRefinement)
      try appendCodes(tables.codes[16 + slot.low], isNeeded: band.last > 0)
    }
  }

  private mutating func readBand(_ segment: inout JPEGSegment) throws(JPEGError) {
    band.first = try segment.number()
    band.last = try segment.number()
    let (previous, shift) = try segment.nibbles()
    band.shift = shift
    band.isRefinement = previous > 0
    let isValid = band.first == 0 ? band.last == 0 : band.first <= band.last && band.last < 64 && members.count == 1
    guard isValid, shift < 14 else { throw .malformed("a scan's band is wrong") }
  }

  /// No bit may be given twice, which also bounds the work that a file can ask for.
  private func claimBand(of component: inout JPEGFrame.Component, quantizers: [Int: [Int]]) throws(JPEGError) {
    let expected = band.isRefinement ? band.shift + 1 : nil
    for index in band.first...band.last {
      guard component.lowestBits[index] == expected else { throw .malformed("its scans are out of order") }
      component.lowestBits[index] = band.shift
    }
    guard component.quantizer.isEmpty else { return }
    guard let table = quantizers[component.quantizerSlot] else { throw .malformed("a quantization table is missing") }
    component.quantizer = table
  }

  private mutating func appendCodes(_ table: JPEGHuffmanTable?, isNeeded: Bool) throws(JPEGError) {
    let start = codes.count
    codes += repeatElement(0, count: Self.codeCount)
    guard isNeeded else { return }
    guard let table else { throw .malformed("a Huffman table is missing") }
    codes.withUnsafeMutableBufferPointer { if let entries = $0.baseAddress { table.write(to: entries + start) } }
  }

  /// Decodes the data at an offset, and returns an offset between its last bit and the next marker.
  func read(_ bytes: [UInt8], at offset: Int, into frame: inout JPEGFrame) throws -> Int {
    // A component that is alone in its scan comes block by block, without the padding of whole units.
    let isAlone = members.count == 1
    let size = frame.size(of: frame.components[members[0]])
    let columns = isAlone ? (size.width + 7) / 8 : frame.unitsAcross
    let rows = isAlone ? (size.height + 7) / 8 : frame.unitsDown
    let targets = members.map { member in
      let component = frame.components[member]
      return Target(
        start: component.coefficients.start, stride: frame.blocksAcross(component),
        across: isAlone ? 1 : component.across,
        down: isAlone ? 1 : component.down)
    }
    return try bytes.withUnsafeBufferPointer { bytes in
      try codes.withUnsafeBufferPointer { codes in
        var reader = JPEGBlockReader(input: JPEGBitReader(bytes, offset: offset), band: band)
        if let codes = codes.baseAddress {
          try readUnits(columns: columns, rows: rows, with: &reader, codes: codes, into: targets)
        }
        return reader.input.offset
      }
    }
  }

  private func readUnits(
    columns: Int, rows: Int, with reader: inout JPEGBlockReader, codes: UnsafePointer<UInt16>, into targets: [Target]
  ) throws(JPEGError) {
    var targets = targets
    var untilRestart = restartInterval
    for row in 0..<rows {
      for column in 0..<columns {
        if restartInterval > 0, untilRestart == 0 {
          try reader.input.passRestartMarker(number: (row * columns + column) / restartInterval - 1)
          reader.emptyRun = 0
          untilRestart = restartInterval
          for position in targets.indices { targets[position].predictor = 0 }
        }
        untilRestart &-= 1
        for position in targets.indices {
          var target = targets[position]
          let dc = codes + 2 &* position &* Self.codeCount
          for y in row &* target.down..<(row &+ 1) &* target.down {
            for x in column &* target.across..<(column &+ 1) &* target.across {
              try reader.read(target.block(x: x, y: y), predictor: &target.predictor, dc: dc, ac: dc + Self.codeCount)
            }
          }
          targets[position].predictor = target.predictor
        }
        if reader.input.hasOverrun { throw .truncated }
      }
    }
  }
}
