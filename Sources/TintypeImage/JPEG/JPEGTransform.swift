/// The inverse cosine transform, in integers, of a batch of blocks at once. Each lane of a vector is one block.
struct JPEGTransform {
  private typealias Narrow = SIMD8<Int16>
  private typealias Wide = SIMD8<Int32>

  /// Where each coefficient of the zigzag order lies in its block.
  private static let places: [Int] = (0..<15).flatMap { diagonal in
    let rows = Array(max(0, diagonal - 7)...min(7, diagonal))
    return (diagonal % 2 == 0 ? rows.reversed() : rows).map { $0 * 8 + diagonal - $0 }
  }

  private let coefficients: JPEGFrame.Coefficients
  private let factors: [Narrow]
  /// The samples in a row.
  let stride: Int

  init(_ component: JPEGFrame.Component, in frame: JPEGFrame) {
    coefficients = component.coefficients
    factors = component.quantizer.map { Narrow(repeating: Int16(truncatingIfNeeded: $0)) }
    stride = 8 * frame.blocksAcross(component)
  }

  /// Writes the eight rows of samples that one row of blocks gives.
  @inline(never)
  func write(blockRow: Int, to output: UnsafeMutablePointer<UInt8>) {
    let places = Self.places
    precondition(8 * stride * (blockRow + 1) <= coefficients.count && factors.count == 64 && places.count == 64)
    withUnsafeTemporaryAllocation(of: Narrow.self, capacity: 64) { buffer in
      guard let work = buffer.baseAddress else { return }
      for left in Swift.stride(from: 0, to: stride, by: 8 * Narrow.scalarCount) {
        let batch = UnsafeRawPointer(coefficients.start + 8 * (blockRow * stride + left))
        for index in 0..<64 {
          work[places[index]] = batch.loadUnaligned(fromByteOffset: 16 &* index, as: Narrow.self) &* factors[index]
        }
        // Each pass gains 14 bits. Four of the first are kept for the second.
        var hasHighColumns = false
        for column in 0..<8 {
          let line = work + column
          let high: Narrow = line[32] | line[40] | line[48] | line[56]
          guard !Self.isZero(high | line[0] | line[8] | line[16] | line[24]) else { continue }
          hasHighColumns = column >= 4
          Self.transform(line, step: 8, shift: 10, hasHighFrequencies: !Self.isZero(high))
        }
        for row in 0..<8 {
          Self.transform(work + 8 &* row, step: 1, shift: 18, hasHighFrequencies: hasHighColumns)
          Self.store(work + 8 &* row, to: UnsafeMutableRawPointer(output + (row &* stride &+ left)))
        }
      }
    }
  }

  @inline(__always)
  private static func isZero(_ vector: Narrow) -> Bool {
    let halves = unsafeBitCast(vector, to: SIMD2<UInt64>.self)
    return halves.x | halves.y == 0
  }

  /// Writes one row of each block, in little-endian order. Pairs of samples are joined first, which halves what has to be moved across lanes.
  @inline(__always)
  private static func store(_ line: UnsafeMutablePointer<Narrow>, to output: UnsafeMutableRawPointer) {
    let pairs = (pair(line), pair(line + 2), pair(line + 4), pair(line + 6))
    var row = SIMD32<Int16>()
    for lane in 0..<8 {
      row[4 &* lane] = pairs.0[lane]
      row[4 &* lane &+ 1] = pairs.1[lane]
      row[4 &* lane &+ 2] = pairs.2[lane]
      row[4 &* lane &+ 3] = pairs.3[lane]
    }
    output.storeBytes(of: row, as: SIMD32<Int16>.self)
  }

  @inline(__always)
  private static func pair(_ line: UnsafeMutablePointer<Narrow>) -> Narrow {
    levels(line[0]) | levels(line[1]) &<< 8
  }

  @inline(__always)
  private static func levels(_ values: Narrow) -> Narrow {
    let raised: Narrow = values &+ 128
    let positive: Narrow = raised & ~(raised &>> 15)
    return (positive | (255 &- positive) &>> 15) & 255
  }

  /// Turns eight frequencies into eight values. Even frequencies are symmetric about the middle, and odd ones opposite.
  @inline(__always)
  private static func transform(_ line: UnsafeMutablePointer<Narrow>, step: Int, shift: Int32, hasHighFrequencies: Bool)
  {
    // cos(n π / 16) / 2, in 16384ths.
    let c1: Int32 = 8035
    let c2: Int32 = 7568
    let c3: Int32 = 6811
    let c4: Int32 = 5793
    let c5: Int32 = 4551
    let c6: Int32 = 3135
    let c7: Int32 = 1598
    @inline(__always)
    func weighed(_ index: Int, _ factor: Int32) -> Wide { Wide(truncatingIfNeeded: line[index &* step]) &* factor }
    var sum: Wide = weighed(0, c4) &+ (1 as Int32) &<< (shift &- 1)
    var difference = sum
    var outer = weighed(2, c2)
    var inner = weighed(2, c6)
    var odd0: Wide = weighed(1, c1) &+ weighed(3, c3)
    var odd1: Wide = weighed(1, c3) &- weighed(3, c7)
    var odd2: Wide = weighed(1, c5) &- weighed(3, c1)
    var odd3: Wide = weighed(1, c7) &- weighed(3, c5)
    if hasHighFrequencies {
      sum &+= weighed(4, c4)
      difference &-= weighed(4, c4)
      outer &+= weighed(6, c6)
      inner &-= weighed(6, c2)
      odd0 &+= weighed(5, c5) &+ weighed(7, c7)
      odd1 &-= weighed(5, c1) &+ weighed(7, c5)
      odd2 &+= weighed(5, c7) &+ weighed(7, c3)
      odd3 &+= weighed(5, c3) &- weighed(7, c1)
    }
    @inline(__always)
    func store(_ index: Int, even: Wide, odd: Wide) {
      line[index &* step] = Narrow(truncatingIfNeeded: (even &+ odd) &>> shift)
      line[(7 &- index) &* step] = Narrow(truncatingIfNeeded: (even &- odd) &>> shift)
    }
    store(0, even: sum &+ outer, odd: odd0)
    store(1, even: difference &+ inner, odd: odd1)
    store(2, even: difference &- inner, odd: odd2)
    store(3, even: sum &- outer, odd: odd3)
  }
}
