/// One component's samples, made from its coefficients by the inverse cosine transform in integers.
struct JPEGPlane {
  /// Where each coefficient of the zigzag order lies in its block.
  private static let places: [Int] = (0..<15).flatMap { diagonal in
    let rows = Array(max(0, diagonal - 7)...min(7, diagonal))
    return (diagonal % 2 == 0 ? rows.reversed() : rows).map { $0 * 8 + diagonal - $0 }
  }

  /// The two samples that a pixel lies between. The near one counts three times as much as the far one.
  private struct Neighbours {
    var near: Int
    var far: Int
  }

  private let samples: [UInt8]
  private let stride: Int
  private let columns: [Neighbours]
  private let rows: [Neighbours]
  private let isFullSize: Bool

  init(_ component: JPEGFrame.Component, in frame: JPEGFrame) {
    let size = frame.size(of: component)
    // As in libjpeg, only halved components are interpolated. The others repeat their samples.
    let isSmooth = frame.mostAcross <= 2 * component.across && frame.mostDown <= 2 * component.down
    func neighbours(pixels: Int, samples: Int, factor: Int, most: Int) -> [Neighbours] {
      (0..<pixels).map { pixel in
        let near = pixel * factor / most
        let step = isSmooth && most == 2 * factor ? pixel % 2 * 2 - 1 : 0
        return Neighbours(near: near, far: min(max(near + step, 0), samples - 1))
      }
    }
    columns = neighbours(pixels: frame.width, samples: size.width, factor: component.across, most: frame.mostAcross)
    rows = neighbours(pixels: frame.height, samples: size.height, factor: component.down, most: frame.mostDown)
    isFullSize = component.across == frame.mostAcross && component.down == frame.mostDown
    stride = 8 * frame.unitsAcross * component.across
    samples = Self.samples(of: component, stride: stride)
  }

  /// Writes a row at the picture's full size, with `step` bytes from one pixel to the next.
  func write(row y: Int, to output: UnsafeMutablePointer<UInt8>, step: Int) {
    samples.withUnsafeBufferPointer { samples in
      let near = rows[y].near * stride
      let far = rows[y].far * stride
      guard !isFullSize else {
        for x in columns.indices { output[x &* step] = samples[near &+ x] }
        return
      }
      for (x, column) in columns.enumerated() {
        let close = 3 &* Int(samples[near &+ column.near]) &+ Int(samples[far &+ column.near])
        let distant = 3 &* Int(samples[near &+ column.far]) &+ Int(samples[far &+ column.far])
        // Halves round up and down in turn, which leaves no cast.
        output[x &* step] = UInt8(truncatingIfNeeded: (3 &* close &+ distant &+ 8 &- x & 1) &>> 4)
      }
    }
  }

  private static func samples(of component: JPEGFrame.Component, stride: Int) -> [UInt8] {
    let places = places
    let work = UnsafeMutablePointer<Int>.allocate(capacity: 64)
    defer { work.deallocate() }
    return [UInt8](unsafeUninitializedCapacity: component.coefficients.count) { samples, count in
      count = component.coefficients.count
      for block in 0..<count / 64 {
        for index in 0..<64 {
          work[places[index]] = Int(component.coefficients[64 &* block &+ index]) &* component.quantizer[index]
        }
        // Each pass gains 14 bits. Four of the first are kept for the second.
        for column in 0..<8 { transform(work + column, step: 8, shift: 10) }
        let corner = block / (stride / 8) * 8 * stride + block % (stride / 8) * 8
        for row in 0..<8 {
          transform(work + 8 * row, step: 1, shift: 18)
          for x in 0..<8 { samples[corner &+ row &* stride &+ x] = UInt8(clamping: work[8 &* row &+ x] &+ 128) }
        }
      }
    }
  }

  /// Turns eight frequencies into eight values. Even frequencies are symmetric about the middle, and odd ones opposite.
  @inline(__always)
  private static func transform(_ line: UnsafeMutablePointer<Int>, step: Int, shift: Int) {
    // cos(n π / 16) / 2, in 16384ths.
    let c1 = 8035
    let c2 = 7568
    let c3 = 6811
    let c4 = 5793
    let c5 = 4551
    let c6 = 3135
    let c7 = 1598
    let half = 1 &<< (shift &- 1)
    let sum = (line[0] &+ line[4 &* step]) &* c4 &+ half
    let difference = (line[0] &- line[4 &* step]) &* c4 &+ half
    let outer = line[2 &* step] &* c2 &+ line[6 &* step] &* c6
    let inner = line[2 &* step] &* c6 &- line[6 &* step] &* c2
    let f1 = line[step]
    let f3 = line[3 &* step]
    let f5 = line[5 &* step]
    let f7 = line[7 &* step]
    @inline(__always)
    func store(_ index: Int, even: Int, odd k1: Int, _ k3: Int, _ k5: Int, _ k7: Int) {
      let low: Int = f1 &* k1 &+ f3 &* k3
      let odd: Int = low &+ f5 &* k5 &+ f7 &* k7
      line[index &* step] = (even &+ odd) &>> shift
      line[(7 &- index) &* step] = (even &- odd) &>> shift
    }
    store(0, even: sum &+ outer, odd: c1, c3, c5, c7)
    store(1, even: difference &+ inner, odd: c3, -c7, -c1, -c5)
    store(2, even: difference &- inner, odd: c5, -c1, c7, c3)
    store(3, even: sum &- outer, odd: c7, -c5, c3, -c1)
  }
}
