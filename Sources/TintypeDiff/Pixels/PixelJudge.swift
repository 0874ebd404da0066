import TintypeImage

/// Decides whether a tolerance lets one differing pixel through.
///
/// The colour distance is that of Kotsarenko and Ramos (2010) and the edge test that of Vyšniauskas (2009), with the
/// weights and tie-breaks that give pixelmatch 7.2's counts on opaque pictures.
struct PixelJudge {
  /// The squared YIQ distance between the two colours that are furthest apart.
  private static let greatestDistance: Double = 35215
  /// The length from which a straight run of one colour is a line, and not the edge of a curve.
  private static let lineLength: Int = 24

  let old: Bitmap
  let new: Bitmap
  let tolerance: Tolerance

  static func channelDelta(_ a: UInt32, _ b: UInt32) -> Int {
    let a = channels(a)
    let b = channels(b)
    return Int((pointwiseMax(a, b) &- pointwiseMin(a, b)).max())
  }

  func tolerates(x: Int, y: Int, channelDelta: Int) -> Bool {
    if channelDelta <= tolerance.channelDelta { return true }
    if let threshold = tolerance.threshold,
      Self.distance(old[x, y], new[x, y]) <= Self.greatestDistance * threshold * threshold
    {
      return true
    }
    guard tolerance.ignoresAntialiasing, softensEdge(of: old, x: x, y: y) || softensEdge(of: new, x: x, y: y)
    else { return false }
    // pixelmatch takes a hairline between a lighter and a darker area for anti-aliasing. A threshold asks for its counts.
    return tolerance.threshold != nil || !(isOnLine(x: x, y: y, dx: 1, dy: 0) || isOnLine(x: x, y: y, dx: 0, dy: 1))
  }

  private static func channels(_ pixel: UInt32) -> SIMD4<UInt8> { unsafeBitCast(pixel, to: SIMD4<UInt8>.self) }

  private static func color(_ pixel: UInt32, over backdrop: Double) -> SIMD3<Double> {
    let color = SIMD3(Double(pixel & 255), Double(pixel >> 8 & 255), Double(pixel >> 16 & 255))
    return pixel >> 24 == 255 ? color : backdrop + (color - backdrop) * (Double(pixel >> 24) / 255)
  }

  private static func luma(_ color: SIMD3<Double>) -> Double {
    color.x * 0.29889531 + color.y * 0.58662247 + color.z * 0.11448223
  }

  /// Translucent pixels are judged over black and over white, so that lost alpha shows on at least one.
  private static func distance(_ a: UInt32, _ b: UInt32) -> Double {
    func distance(over backdrop: Double) -> Double {
      let change = color(a, over: backdrop) - color(b, over: backdrop)
      let y = luma(change)
      let i = change.x * 0.59597799 - change.y * 0.27417610 - change.z * 0.32180189
      let q = change.x * 0.21147017 - change.y * 0.52261711 + change.z * 0.31114694
      return 0.5053 * y * y + 0.299 * i * i + 0.1957 * q * q
    }
    return (a & b) >> 24 == 255 ? distance(over: 0) : max(distance(over: 0), distance(over: 255))
  }

  /// Whether a pixel is on a slope of brightness that ends, on one side at least, in an area flat in both pictures.
  private func softensEdge(of picture: Bitmap, x: Int, y: Int) -> Bool {
    let centre = Self.color(picture[x, y], over: 128)
    var darkest = (step: 0.0, x: x, y: y)
    var brightest = darkest
    let level = neighbours(x: x, y: y) { column, row in
      let step = Self.luma(Self.color(picture[column, row], over: 128) - centre)
      if step < darkest.step { darkest = (step, column, row) }
      if step > brightest.step { brightest = (step, column, row) }
      return step == 0
    }
    func isFlat(_ x: Int, _ y: Int) -> Bool {
      neighbours(x: x, y: y) { old[$0, $1] == old[x, y] } > 2 && neighbours(x: x, y: y) { new[$0, $1] == new[x, y] } > 2
    }
    return level <= 2 && darkest.step < 0 && brightest.step > 0
      && (isFlat(darkest.x, darkest.y) || isFlat(brightest.x, brightest.y))
  }

  /// How many of the pixels around one pass a test. What lies beyond the picture's edge counts as one that does.
  private func neighbours(x: Int, y: Int, where test: (Int, Int) -> Bool) -> Int {
    let columns = max(x - 1, 0)...min(x + 1, min(old.width, new.width) - 1)
    let rows = max(y - 1, 0)...min(y + 1, min(old.height, new.height) - 1)
    var count = columns.count * rows.count < 9 ? 1 : 0
    for column in columns {
      for row in rows where (column != x || row != y) && test(column, row) { count += 1 }
    }
    return count
  }

  /// Whether a long straight run changed in just this way, to or from the colour beside it.
  private func isOnLine(x: Int, y: Int, dx: Int, dy: Int) -> Bool {
    func pair(_ x: Int, _ y: Int) -> (old: UInt32, new: UInt32)? {
      x >= 0 && y >= 0 && x < min(old.width, new.width) && y < min(old.height, new.height)
        ? (old[x, y], new[x, y]) : nil
    }
    let here = (old: old[x, y], new: new[x, y])
    func reach(_ sign: Int) -> Int {
      (1..<Self.lineLength).prefix { pair(x + $0 * sign * dx, y + $0 * sign * dy).map { $0 == here } ?? false }.count
    }
    func blends(_ sign: Int) -> Bool {
      pair(x + sign * dy, y + sign * dx).map { $0.old == here.old || $0.new == here.new } ?? false
    }
    return (blends(1) || blends(-1)) && reach(1) + reach(-1) + 1 >= Self.lineLength
  }
}
