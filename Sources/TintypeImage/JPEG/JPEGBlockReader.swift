/// Reads one scan's share of each block's coefficients, as annexes F and G of ITU-T T.81 define it.
struct JPEGBlockReader {
  typealias Block = UnsafeMutablePointer<Int16>
  typealias Codes = UnsafePointer<UInt16>

  var input: JPEGBitReader
  let band: JPEGScan.Band
  /// How many more blocks have no new coefficient in the band.
  var emptyRun: Int = 0

  mutating func read(_ block: Block, predictor: inout Int, dc: Codes, ac: Codes) throws(JPEGError) {
    if band.first == 0 {
      if band.isRefinement {
        block[0] |= Int16(truncatingIfNeeded: input.bits(1) &<< band.shift)
      } else {
        let length = try input.symbol(in: dc)
        guard length < 16 else { throw .malformed("a coefficient is too large") }
        predictor &+= input.signed(length)
        block[0] = Int16(truncatingIfNeeded: predictor &<< band.shift)
      }
    }
    guard band.last > 0 else { return }
    if band.isRefinement { try refine(block, codes: ac) } else { try readFirstBits(block, codes: ac) }
  }

  private mutating func readFirstBits(_ block: Block, codes: Codes) throws(JPEGError) {
    guard emptyRun == 0 else {
      emptyRun -= 1
      return
    }
    var index = band.first == 0 ? 1 : band.first
    while index <= band.last {
      let symbol = try input.symbol(in: codes)
      let zeros = symbol &>> 4
      let length = symbol & 15
      if length == 0, zeros < 15 {
        if band.first > 0 { emptyRun = (1 &<< zeros) + input.bits(zeros) - 1 }
        return
      }
      index += zeros
      if length > 0 {
        guard index <= band.last else { throw .malformed("a block has too many coefficients") }
        block[index] = Int16(truncatingIfNeeded: input.signed(length) &<< band.shift)
      }
      index += 1
    }
  }

  private mutating func refine(_ block: Block, codes: Codes) throws(JPEGError) {
    var index = band.first
    while emptyRun == 0, index <= band.last {
      let symbol = try input.symbol(in: codes)
      let zeros = symbol &>> 4
      let isNew = symbol & 15 != 0
      if !isNew, zeros < 15 {
        emptyRun = (1 &<< zeros) + input.bits(zeros)
        break
      }
      let value = isNew ? input.signed(1) &<< band.shift : 0
      index = correct(block, from: index, passing: zeros)
      if isNew {
        guard index <= band.last else { throw .malformed("a block has too many coefficients") }
        block[index] = Int16(truncatingIfNeeded: value)
      }
      index += 1
    }
    guard emptyRun > 0 else { return }
    _ = correct(block, from: index, passing: 64)
    emptyRun -= 1
  }

  /// Gives each coefficient that is not zero its next bit, and stops at the first zero after those to be passed.
  private mutating func correct(_ block: Block, from start: Int, passing zeros: Int) -> Int {
    let step = Int16(truncatingIfNeeded: 1 &<< band.shift)
    var index = start
    var remaining = zeros
    while index <= band.last {
      if block[index] == 0 {
        if remaining == 0 { break }
        remaining -= 1
      } else if input.bits(1) == 1 {
        block[index] &+= block[index] > 0 ? step : -step
      }
      index += 1
    }
    return index
  }
}
