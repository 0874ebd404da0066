import TintypeBase
import TintypeScene

/// A Gaussian along one axis, with a shift of less than a pixel.
///
/// A wide one works on a coarse grid: pixels are shared between the two nearest grid points, blurred there and
/// interpolated back. The Gaussian on the grid is narrowed by exactly the spread that those two steps add.
struct BlurKernel: Hashable {
  /// The largest sigma, in pixels. Larger ones are drawn as this.
  static let largestSigma: Double = 680
  /// With this many grid points to a sigma, interpolation is off by about a third of a level.
  private static let pointsPerSigma: Double = 4

  /// Pixels between grid points.
  let spacing: Int
  /// For the grid points from `radius` before to `radius` after.
  let weights: [Float]
  /// How many pixels a blur visibly spreads.
  let spread: Int

  init(sigma wanted: Double, shift: Double = 0) {
    let sigma = wanted.clamped(0, Self.largestSigma)
    spacing = max(Int(sigma / Self.pointsPerSigma), 1)
    spread = Int((blurReach * sigma + abs(shift)).rounded(.up))
    let scale = Double(spacing)
    let variance = max((sigma * sigma - (scale * scale - 1) / 3) / (scale * scale), 1e-3)
    let radius = Int((3.4 * variance.squareRoot() + abs(shift) / scale).rounded(.up))
    func bell(_ x: Double) -> Double { PortableMath.exp(-x * x / (2 * variance)) }
    let curve = (-radius...radius).map(Double.init).map { x in
      if sigma >= 1 { return bell(x + shift / scale) }
      // A narrow bell falls between the samples, so it is shifted by interpolation.
      return bell(x) * (1 - abs(shift)) + bell(shift < 0 ? x - 1 : x + 1) * abs(shift)
    }
    let total = curve.reduce(0, +)
    weights = curve.map { Float($0 / total) }
  }

  var radius: Int { weights.count / 2 }
  /// Pixels further apart than this have no effect at all on each other.
  var support: Int { radius * spacing + 2 * (spacing - 1) }
}
