/// Reads one scan's share of each block's coefficients, as annexes F and G of ITU-T T.81 define it.
struct JPEGBlockReader {
  typealias Codes = UnsafePointer<UInt16>

  /// One block's coefficients, which lie among those of its batch.
  struct Block {
    let first: UnsafeMutablePointer<Int16>

    subscript(index: Int) -> Int16 {
      get { first[index &* JPEGFrame.batchSize] }
      nonmutating set { first[index &* JPEGFrame.batchSize] = newValue }
    }
  }

  var input: JPEGBitReader
  let band: JPEGScan.Band
  /// How many more blocks have no new coefficient in the band.
  var emptyRun: Int = 0

  @inline(__always)
  mutating func read(_ block: Block, predictor: inout Int, dc: Codes, ac: Codes) throws(JPEGError) {
    if band.first == 0 {
      input.prepare()
      if band.isRefinement {
        block[0] |= Int16(truncatingIfNeeded: input.bits(1) &<< band.shift)
      } else {
        let length = try input.symbol(in: dc)
        guard length < 16 else { throw .malformed("a coefficient is too large") }
        if length > 0 { predictor &+= input.signed(length) }
        block[0] = Int16(truncatingIfNeeded: predictor &<< band.shift)
      }
    }
    guard band.last > 0 else { return }
    if band.isRefinement {
      try refine(block, codes: ac)
    } else if emptyRun > 0 {
      emptyRun &-= 1
    } else {
      try readFirstBits(block, codes: ac)
    }
  }

  // These two work on a copy of the input, which can then stay in registers.

  @inline(never)
  private mutating func readFirstBits(_ block: Block, codes: Codes) throws(JPEGError) {
    var input = self.input
    let last = band.last
    let scale = 1 &<< band.shift
    var index = max(band.first, 1)
    while index <= last {
      input.prepare()
      let symbol = try input.symbol(in: codes)
      let zeros = symbol &>> 4
      let length = symbol & 15
      index &+= zeros
      if length > 0 {
        guard index <= last else { throw .malformed("a block has too many coefficients") }
        block[index] = Int16(truncatingIfNeeded: input.signed(length) &* scale)
      } else if zeros < 15 {
        if band.first > 0, zeros > 0 { emptyRun = 1 &<< zeros &+ input.bits(zeros) &- 1 }
        break
      }
      index &+= 1
    }
    self.input = input
  }

  @inline(never)
  private mutating func refine(_ block: Block, codes: Codes) throws(JPEGError) {
    var input = self.input
    let last = band.last
    let step = Int16(truncatingIfNeeded: 1 &<< band.shift)
    var index = band.first
    var run = emptyRun
    /// Gives each coefficient that is not zero its next bit, and stops at the first zero after those to be passed.
    @inline(__always)
    func correct(passing zeros: Int) {
      var remaining = zeros
      while index <= last {
        let value = block[index]
        if value == 0 {
          if remaining == 0 { break }
          remaining &-= 1
        } else {
          input.prepare()
          block[index] = value &+ Int16(truncatingIfNeeded: input.bits(1)) &* step &* (value &>> 15 | 1)
        }
        index &+= 1
      }
    }
    while run == 0, index <= last {
      input.prepare()
      let symbol = try input.symbol(in: codes)
      let zeros = symbol &>> 4
      let isNew = symbol & 15 != 0
      if !isNew, zeros < 15 {
        run = 1 &<< zeros &+ (zeros > 0 ? input.bits(zeros) : 0)
        break
      }
      let value = isNew ? Int16(truncatingIfNeeded: input.signed(1)) &* step : 0
      correct(passing: zeros)
      if isNew {
        guard index <= last else { throw .malformed("a block has too many coefficients") }
        block[index] = value
      }
      index &+= 1
    }
    if run > 0 { correct(passing: 64) }
    emptyRun = max(run &- 1, 0)
    self.input = input
  }
}
