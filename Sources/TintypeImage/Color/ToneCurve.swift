import TintypeBase

/// A map from a stored component to linear light, both from 0 to 1.
enum ToneCurve: Equatable {
  /// ICC's most general formula: `(a x + b)^gamma + e` from `d` upwards, and `c x + f` below it.
  case formula(gamma: Double, a: Double = 1, b: Double = 0, c: Double = 0, d: Double = 0, e: Double = 0, f: Double = 0)
  /// At least two evenly spaced samples.
  case table([Double])

  static let sRGB: ToneCurve = .formula(gamma: 2.4, a: 1 / 1.055, b: 0.055 / 1.055, c: 1 / 12.92, d: 0.04045)

  func linear(_ x: Double) -> Double {
    switch self {
    case .formula(let gamma, let a, let b, let c, let d, let e, let f):
      guard x >= d else { return c * x + f }
      return a * x + b > 0 ? PortableMath.pow(a * x + b, gamma) + e : e
    case .table(let samples):
      let position = x * Double(samples.count - 1)
      let index = min(Int(position), samples.count - 2)
      return samples[index] + (samples[index + 1] - samples[index]) * (position - Double(index))
    }
  }

  /// Whether every 8-bit level means what it does in sRGB.
  var isSRGB: Bool {
    (0...255).allSatisfy { abs(SRGBCurve.encode(linear(Double($0) / 255)) * 255 - Double($0)) < 0.5 }
  }
}
