import TintypeImage
import TintypeScene

/// Resamples a bitmap, whose edge pixels continue outwards.
///
/// A smooth pixel is the average of the bitmap under a box as large as that pixel, and never smaller than one of the
/// bitmap's own. That is area averaging when reducing, and bilinear interpolation when enlarging.
final class ImageShader: Shader {
  /// The bitmap's pixels under the box along one axis, with weights that add up to 1.
  private struct Footprint {
    /// Past this many pixels, a footprint is sampled rather than read in full.
    private static let mostSamples: Int = 256

    private let first: Int
    private let count: Int
    private let step: Int
    private let firstWeight: Float
    private let innerWeight: Float
    private let lastWeight: Float

    @inline(__always) init(center: Double, size: Double, length: Int) {
      let low = (center - size / 2).clamped(0, Double(length) - 0x1p-10)
      let high = (center + size / 2).clamped(low + 0x1p-10, Double(length))
      first = Int(low)
      let last = min(Int(high - 0x1p-12), length - 1)
      step = (last - first) / Self.mostSamples + 1
      count = step == 1 ? last - first + 1 : (last - first) / step + 1
      let head = Float(Double(first + 1) - low)
      let tail = count > 1 ? Float(high - Double(last)) : 0
      innerWeight = 1 / (head + tail + Float(max(count - 2, 0)))
      firstWeight = head * innerWeight
      lastWeight = tail * innerWeight
    }

    var indices: ClosedRange<Int> { first...first + (count - 1) * step }

    @inline(__always) func forEach(_ body: (_ index: Int, _ weight: Float) -> Void) {
      body(first, firstWeight)
      if count == 1 { return }
      for inner in 1..<count &- 1 { body(first &+ inner &* step, innerWeight) }
      body(first &+ (count &- 1) &* step, lastWeight)
    }
  }

  private let bitmap: Bitmap
  private let fromPixels: Transform
  /// The size of the box, or nil to take the nearest pixel.
  private let box: Point?
  private let firstColumn: Int
  /// When the bitmap is upright every row has the same footprints, and the two axes are averaged in turn.
  private var uprightColumns: [Footprint] = []
  private var averagedRow: [SIMD4<Float>] = []

  /// `transform` takes the rectangle to the canvas, of which only `columns` will be asked for.
  init?(_ bitmap: Bitmap, in rect: Rect, sampling: ImageSampling, transform: Transform, columns: Range<Int>) {
    guard bitmap.width > 0, bitmap.height > 0, bitmap.pixels.count == bitmap.width * bitmap.height else { return nil }
    let stretch = Transform(
      a: rect.width / Double(bitmap.width), d: rect.height / Double(bitmap.height), tx: rect.x, ty: rect.y)
    guard let map = stretch.then(transform).inverse else { return nil }
    self.bitmap = bitmap
    fromPixels = map
    firstColumn = columns.lowerBound
    let misfit = [map.a - 1, map.b, map.c, map.d - 1, map.tx - map.tx.rounded(), map.ty - map.ty.rounded()]
    let isOneToOne = misfit.allSatisfy { abs($0) < 1e-9 }
    let size = Point(x: max(Point(x: map.a, y: map.c).length, 1), y: max(Point(x: map.b, y: map.d).length, 1))
    box = sampling == .smooth && !isOneToOne ? size : nil
    guard box != nil, map.b == 0, map.c == 0 else { return }
    uprightColumns = columns.map {
      Footprint(center: map.a * (Double($0) + 0.5) + map.tx, size: size.x, length: bitmap.width)
    }
    averagedRow = Array(repeating: .zero, count: bitmap.width)
  }

  func shade(x: Int, y: Int, count: Int, into pixels: UnsafeMutablePointer<UInt32>) {
    let rowStart = fromPixels.apply(to: Point(x: 0.5, y: Double(y) + 0.5))
    let width = bitmap.width
    let height = bitmap.height
    let map = fromPixels
    let box = box
    bitmap.pixels.withUnsafeBufferPointer { source in
      if let box, !uprightColumns.isEmpty {
        let rows = Footprint(center: rowStart.y, size: box.y, length: height)
        return shadeUpright(
          source, columns: uprightColumns[x - firstColumn..<x - firstColumn + count], rows: rows, into: pixels)
      }
      for index in 0..<count {
        let u = rowStart.x + map.a * Double(x &+ index)
        let v = rowStart.y + map.b * Double(x &+ index)
        if let box {
          let columns = Footprint(center: u, size: box.x, length: width)
          var sum = SIMD4<Float>.zero
          Footprint(center: v, size: box.y, length: height).forEach { row, weight in
            columns.forEach { sum += Self.levels(source[row &* width &+ $0], times: weight * $1) }
          }
          pixels[index] = Pixel.nearest(sum)
        } else {
          let column = Int(u.clamped(0, Double(width - 1)))
          let row = Int(v.clamped(0, Double(height - 1)))
          pixels[index] = Pixel.premultiplied(source[row &* width &+ column])
        }
      }
    }
  }

  private func shadeUpright(
    _ source: UnsafeBufferPointer<UInt32>, columns: ArraySlice<Footprint>, rows: Footprint,
    into pixels: UnsafeMutablePointer<UInt32>
  ) {
    let width = bitmap.width
    var low = width
    var high = 0
    for column in columns {
      low = min(low, column.indices.lowerBound)
      high = max(high, column.indices.upperBound)
    }
    guard low <= high else { return }
    averagedRow.withUnsafeMutableBufferPointer { buffer in
      let averaged = buffer
      for x in low...high { averaged[x] = .zero }
      rows.forEach { row, weight in
        for x in low...high { averaged[x] += Self.levels(source[row &* width &+ x], times: weight) }
      }
      var output = pixels
      for column in columns {
        var sum = SIMD4<Float>.zero
        column.forEach { sum += averaged[$0] * $1 }
        output.pointee = Pixel.nearest(sum)
        output += 1
      }
    }
  }

  /// A straight pixel's premultiplied levels, weighted.
  @inline(__always) private static func levels(_ pixel: UInt32, times weight: Float) -> SIMD4<Float> {
    Pixel.levels(pixel | Pixel.opaque) * (Float(pixel >> 24) * (weight / 255))
  }
}
