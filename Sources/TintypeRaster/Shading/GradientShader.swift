import TintypeScene

/// Works out a gradient at each pixel's centre. There is no table of colours, so hard stops fall exactly in place.
final class GradientShader: Shader {
  /// The stretch between two stops, or beyond the outermost.
  private struct Ramp {
    var start: Double
    var end: Double
    var startColor: SIMD4<Float>
    var endColor: SIMD4<Float>

    /// Mixing by two weights keeps each colour within its alpha, however the products round.
    func shade(_ locations: UnsafePointer<Double>, count: Int, into pixels: UnsafeMutablePointer<UInt32>) {
      let start = start
      let steepness = 1 / (end - start)
      let from = startColor
      let to = endColor
      // The parts wait in the pixels' place, so that the second loop has no doubles and takes twice as many at once.
      for index in 0..<count {
        pixels[index] = Float(((locations[index] - start) * steepness).clamped(0, 1)).bitPattern
      }
      for index in 0..<count {
        let part = Float(bitPattern: pixels[index])
        @inline(__always) func level(_ from: Float, _ to: Float) -> UInt32 {
          Pixel.nearest(from * (1 - part) + to * part)
        }
        pixels[index] =
          level(from.x, to.x) | level(from.y, to.y) << 8 | level(from.z, to.z) << 16 | level(from.w, to.w) << 24
      }
    }
  }

  /// Locations are kept within this, so that every one lies on a ramp.
  private static let farthest: Double = 1e30
  /// Locations are found for this many pixels, and then colours. Each loop is then simple enough to be vectorised.
  private static let batchSize: Int = 128

  private let geometry: GradientPaint.Geometry
  private let fromPixels: Transform
  private let ramps: [Ramp]

  init?(_ gradient: GradientPaint, transform: Transform) {
    let stops = gradient.stops.filter { abs($0.location) < Self.farthest }.sorted { $0.location < $1.location }
    guard let first = stops.first, let last = stops.last, let inverse = gradient.transform.then(transform).inverse
    else { return nil }
    geometry = gradient.geometry
    fromPixels = inverse
    let before = GradientPaint.Stop(color: first.color, location: -.infinity)
    let after = GradientPaint.Stop(color: last.color, location: .infinity)
    ramps = zip([before] + stops, stops + [after]).map {
      Ramp(start: $0.location, end: $1.location, startColor: $0.color.levels, endColor: $1.color.levels)
    }
  }

  func shade(x: Int, y: Int, count: Int, into pixels: UnsafeMutablePointer<UInt32>) {
    let rowStart = fromPixels.apply(to: Point(x: 0.5, y: Double(y) + 0.5))
    let step = Point(x: fromPixels.a, y: fromPixels.b)
    @inline(__always) func fill(_ count: Int, location: (Point) -> Double?) {
      withUnsafeTemporaryAllocation(of: Double.self, capacity: Self.batchSize) { batch in
        guard let locations = batch.baseAddress else { return }
        var place = 0
        for first in stride(from: 0, to: count, by: Self.batchSize) {
          let length = min(count - first, Self.batchSize)
          let firstColumn = Int32(truncatingIfNeeded: x + first)
          for index in 0..<length {
            let column = Double(firstColumn &+ Int32(truncatingIfNeeded: index))
            let found = location(Point(x: rowStart.x + step.x * column, y: rowStart.y + step.y * column))
            // NaN, as from a ramp without length, takes the last colour.
            locations[index] = found.map { $0 < Self.farthest ? $0 : Self.farthest } ?? .nan
          }
          shade(locations, count: length, place: &place, into: pixels + first)
        }
      }
    }
    switch geometry {
    case .linear(let start, let end):
      let axis = end - start
      let scaled = axis * (1 / (axis.x * axis.x + axis.y * axis.y))
      let isLevel = step.x * scaled.x + step.y * scaled.y == 0
      fill(isLevel ? min(count, 1) : count) { ($0.x - start.x) * scaled.x + ($0.y - start.y) * scaled.y }
      if isLevel && count > 1 { PixelRun.fill(pixels, count: count, with: pixels[0]) }
    case .radial(let center, let startRadius, let endCenter, let endRadius) where center == endCenter:
      let steepness = 1 / (endRadius - startRadius)
      fill(count) { point in
        let x = point.x - center.x
        let y = point.y - center.y
        return ((x * x + y * y).squareRoot() - startRadius) * steepness
      }
    case .radial(let center, let startRadius, let endCenter, let endRadius):
      fill(count) {
        Self.lastCircle(
          through: $0 - center, radius: startRadius, drift: endCenter - center, growth: endRadius - startRadius)
      }
    case .angular(let center, let startAngle, let endAngle):
      let sweep = abs(endAngle - startAngle) / (2 * .pi)
      // Of a sweep longer than a turn, the last turn shows.
      let seam = sweep < 1 ? (sweep - 1) / 2 : sweep - 1
      let start = startAngle / (2 * .pi)
      let direction = endAngle < startAngle ? -1.0 : 1.0
      let steepness = 1 / sweep
      fill(count) { point in
        let turns = (Self.turns(x: point.x - center.x, y: point.y - center.y) - start) * direction
        let past = (turns - seam).clamped(-1e15, 1e15)
        // Adding this and taking it off again rounds to a whole number.
        let nearest = past + 0x1.8p52 - 0x1.8p52
        return (turns - (nearest > past ? nearest - 1 : nearest)) * steepness
      }
    }
  }

  /// Colours each run of locations that lie on one ramp, which is looked for from `place`. NaN stays clear.
  private func shade(
    _ locations: UnsafePointer<Double>, count: Int, place: inout Int, into pixels: UnsafeMutablePointer<UInt32>
  ) {
    var start = 0
    while start < count {
      var end = start + 1
      if locations[start].isNaN {
        pixels[start] = 0
      } else {
        while locations[start] < ramps[place].start { place -= 1 }
        while locations[start] >= ramps[place].end { place += 1 }
        let ramp = ramps[place]
        while end < count, locations[end] >= ramp.start, locations[end] < ramp.end { end &+= 1 }
        ramp.shade(locations + start, count: end - start, into: pixels + start)
      }
      start = end
    }
  }

  /// The largest t whose circle, centred on `drift * t` with a radius of `radius + growth * t`, passes a point.
  private static func lastCircle(through point: Point, radius: Double, drift: Point, growth: Double) -> Double? {
    let a = drift.x * drift.x + drift.y * drift.y - growth * growth
    let b = point.x * drift.x + point.y * drift.y + radius * growth
    let c = point.x * point.x + point.y * point.y - radius * radius
    let root = (b * b - a * c).squareRoot()
    let q = b < 0 ? b - root : b + root
    func usable(_ t: Double) -> Double { t.isFinite && radius + growth * t >= -1e-9 ? t : -.infinity }
    let last = max(usable(q / a), usable(c / q))
    return last.isFinite ? last : nil
  }

  /// A vector's angle, to a millionth of a turn. That is far finer than a level, and much quicker than full precision.
  @inline(__always) private static func turns(x: Double, y: Double) -> Double {
    let isSteep = abs(y) > abs(x)
    let (short, long) = isSteep ? (abs(x), abs(y)) : (abs(y), abs(x))
    // Measuring from the nearer of the axis and the diagonal keeps the arctangent's series short.
    let isNearDiagonal = short > long * 0.4142
    let t = isNearDiagonal ? (short - long) / (short + long) : short / long
    let square = t * t
    var series = 1 / 9 - square * (1 / 11)
    series = 1 / 7 - square * series
    series = 1 / 5 - square * series
    series = 1 / 3 - square * series
    var turns = t * (1 - square * series) * (0.5 / .pi) + (isNearDiagonal ? 0.125 : 0)
    if isSteep { turns = 0.25 - turns }
    if x < 0 { turns = 0.5 - turns }
    guard long > 0 else { return 0 }
    return y < 0 ? -turns : turns
  }
}
