/// One component's samples, which it gives row by row at the picture's full size.
struct JPEGPlane {
  private let transform: JPEGTransform
  /// The last two rows of blocks that were transformed, each in the half that its number's last bit gives.
  private var samples: [UInt8]
  private var nextBlockRow: Int = 0
  private let size: (width: Int, height: Int)
  private let width: Int
  private let across: (own: Int, most: Int)
  private let down: (own: Int, most: Int)
  /// A row's samples blended with those of its neighbour, between copies of the first and the last.
  private var blended: [UInt16]

  init(_ component: JPEGFrame.Component, in frame: JPEGFrame) {
    size = frame.size(of: component)
    width = frame.width
    across = (component.across, frame.mostAcross)
    down = (component.down, frame.mostDown)
    transform = JPEGTransform(component, in: frame)
    samples = Array(repeating: 0, count: 16 * transform.stride)
    blended = Array(repeating: 0, count: size.width + 2)
  }

  /// Writes the next row, for which `output` must have room for one sample more than the picture's width.
  ///
  /// As in libjpeg, only halved components are interpolated, with the nearer sample counting three times as much as the
  /// farther. The others repeat their samples.
  mutating func write(row y: Int, to output: UnsafeMutablePointer<UInt8>) {
    let isSmooth = across.most <= 2 * across.own && down.most <= 2 * down.own
    let isHalfAcross = isSmooth && across.most == 2 * across.own
    let isHalfDown = isSmooth && down.most == 2 * down.own
    let row = y * down.own / down.most
    let otherRow = isHalfDown ? min(max(row + y % 2 * 2 - 1, 0), size.height - 1) : row
    let count = size.width
    let unread = nextBlockRow..<max(nextBlockRow, max(row, otherRow) / 8 + 1)
    nextBlockRow = unread.upperBound
    samples.withUnsafeMutableBufferPointer { [transform, across, width] samples in
      guard let start = samples.baseAddress else { return }
      for blockRow in unread { transform.write(blockRow: blockRow, to: start + blockRow % 2 * 8 * transform.stride) }
      let near = start + row % 16 * transform.stride
      let far = start + otherRow % 16 * transform.stride
      guard across.own != across.most || isHalfDown else { return output.update(from: near, count: width) }
      blended.withUnsafeMutableBufferPointer { blended in
        guard let padded = blended.baseAddress else { return }
        let line = padded + 1
        for x in 0..<count { line[x] = 3 &* UInt16(near[x]) &+ UInt16(far[x]) }
        padded[0] = line[0]
        line[count] = line[count - 1]
        // Halves round up and down in turn, which leaves no cast.
        guard isHalfAcross else {
          for x in 0..<width {
            output[x] = UInt8(truncatingIfNeeded: (4 &* Int(line[x &* across.own / across.most]) &+ 8 &- x & 1) &>> 4)
          }
          return
        }
        for x in 0..<count {
          let even: UInt16 = (3 &* line[x] &+ line[x &- 1] &+ 8) &>> 4
          let odd: UInt16 = (3 &* line[x] &+ line[x &+ 1] &+ 7) &>> 4
          UnsafeMutableRawPointer(output).storeBytes(
            of: (even | odd &<< 8).littleEndian, toByteOffset: 2 &* x, as: UInt16.self)
        }
      }
    }
  }
}
