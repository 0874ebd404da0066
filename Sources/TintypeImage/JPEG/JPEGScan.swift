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

  private static let codeCount: Int = 1 << 16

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
    guard isNeeded else { return codes += repeatElement(0, count: Self.codeCount) }
    guard let table else { throw .malformed("a Huffman table is missing") }
    codes += table.entries
  }

  /// Decodes the data at an offset, and returns an offset between its last bit and the next marker.
  func read(_ bytes: [UInt8], at offset: Int, into frame: inout JPEGFrame) throws -> Int {
    try bytes.withUnsafeBufferPointer { bytes in
      try codes.withUnsafeBufferPointer { codes in
        var reader = JPEGBlockReader(input: JPEGBitReader(bytes, offset: offset), band: band)
        if let codes = codes.baseAddress { try readUnits(with: &reader, codes: codes, into: &frame) }
        return reader.input.offset
      }
    }
  }

  private func readUnits(
    with reader: inout JPEGBlockReader, codes: UnsafePointer<UInt16>, into frame: inout JPEGFrame
  ) throws {
    // A component that is alone in its scan comes block by block, without the padding of whole units.
    let isAlone = members.count == 1
    let size = frame.size(of: frame.components[members[0]])
    let unitsAcross = frame.unitsAcross
    let columns = isAlone ? (size.width + 7) / 8 : unitsAcross
    let rows = isAlone ? (size.height + 7) / 8 : frame.unitsDown
    var predictors = SIMD4<Int>.zero
    for unit in 0..<columns * rows {
      if restartInterval > 0, unit > 0, unit % restartInterval == 0 {
        try reader.input.passRestartMarker(number: unit / restartInterval - 1)
        reader.emptyRun = 0
        predictors = .zero
      }
      let (row, column) = unit.quotientAndRemainder(dividingBy: columns)
      for (position, member) in members.enumerated() {
        let stride = unitsAcross * frame.components[member].across
        let across = isAlone ? 1 : frame.components[member].across
        let down = isAlone ? 1 : frame.components[member].down
        let dc = codes + 2 * position * Self.codeCount
        try frame.components[member].coefficients.withUnsafeMutableBufferPointer { coefficients in
          guard let start = coefficients.baseAddress else { return }
          for y in row * down..<(row + 1) * down {
            for x in column * across..<(column + 1) * across {
              try reader.read(
                start + 64 * (y * stride + x), predictor: &predictors[position], dc: dc, ac: dc + Self.codeCount)
            }
          }
        }
      }
      if reader.input.hasOverrun { throw JPEGError.truncated }
    }
  }
}
