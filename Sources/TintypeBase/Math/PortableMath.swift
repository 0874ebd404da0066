/// Transcendental functions made of IEEE 754 basic operations only.
///
/// The C library's versions differ in their last bits between systems, and one such bit can flip a pixel.
package enum PortableMath {
  private static let ln2: Double = 0.693_147_180_559_945_3

  /// The sine and cosine of an angle in radians; both are NaN for a non-finite angle.
  package static func sinCos(_ angle: Double) -> (sin: Double, cos: Double) {
    guard angle.isFinite else { return (.nan, .nan) }
    let turn = angle.remainder(dividingBy: 2 * .pi)
    let quadrant = (turn / (.pi / 2)).rounded()
    let x = turn - quadrant * (.pi / 2)
    var sine = 1.0
    var cosine = 1.0
    for n in stride(from: 18.0, to: 0, by: -2) {
      sine = 1 - sine * x * x / (n * (n + 1))
      cosine = 1 - cosine * x * x / (n * (n - 1))
    }
    sine *= x
    switch Int(quadrant) & 3 {
    case 0: return (sine, cosine)
    case 1: return (cosine, -sine)
    case 2: return (-sine, -cosine)
    default: return (-cosine, sine)
    }
  }

  /// The angle of the vector (x, y), from -π to π.
  package static func atan2(_ y: Double, _ x: Double) -> Double {
    if x == 0 && y == 0 { return 0 }
    let isSteep = abs(y) > abs(x)
    var t = isSteep ? abs(x / y) : abs(y / x)
    // Halving the angle twice makes the series converge in a dozen terms.
    for _ in 0..<2 { t /= 1 + (1 + t * t).squareRoot() }
    var series = 0.0
    for n in stride(from: 25.0, to: 0, by: -2) { series = 1 / n - t * t * series }
    var angle = 4 * t * series
    if isSteep { angle = .pi / 2 - angle }
    if x < 0 { angle = .pi - angle }
    return y < 0 ? -angle : angle
  }

  /// e raised to `x`.
  package static func exp(_ x: Double) -> Double {
    guard !x.isNaN else { return x }
    guard abs(x) < 700 else { return x < 0 ? 0 : .infinity }
    let twos = (x / ln2).rounded()
    let rest = x - twos * ln2
    var series = 1.0
    for n in stride(from: 14.0, to: 0, by: -1) { series = 1 + series * rest / n }
    return Double(sign: .plus, exponent: Int(twos), significand: series)
  }

  /// The natural logarithm.
  package static func log(_ x: Double) -> Double {
    guard x != 0 else { return -.infinity }
    guard x > 0, x.isFinite else { return x > 0 ? x : .nan }
    let isHigh = x.significand > 2.0.squareRoot()
    let mantissa = isHigh ? x.significand / 2 : x.significand
    let t = (mantissa - 1) / (mantissa + 1)
    var series = 0.0
    for n in stride(from: 23.0, to: 0, by: -2) { series = 1 / n + t * t * series }
    return 2 * t * series + Double(x.exponent + (isHigh ? 1 : 0)) * ln2
  }

  /// `base` raised to `exponent`, for a base that is not negative.
  package static func pow(_ base: Double, _ exponent: Double) -> Double {
    exponent == 0 ? 1 : exp(exponent * log(base))
  }
}
