import TintypeBase
import TintypeScene

/// A colour in the space that SwiftUI blends in, with the matrices that Björn Ottosson published for Oklab.
///
/// Oklab's last step is linear, so blending its cone responses comes to the same.
struct Oklab {
  private let cones: SIMD3<Double>
  private let alpha: Double

  init(_ color: RGBA) {
    let linear = SIMD3(Self.decode(color.red), Self.decode(color.green), Self.decode(color.blue))
    let response = { (weights: SIMD3<Double>) -> Double in
      let light = (weights * linear).sum()
      return light > 0 ? PortableMath.pow(light, 1.0 / 3) : 0
    }
    cones = SIMD3(
      response([0.412_221_470_8, 0.536_332_536_3, 0.051_445_992_9]),
      response([0.211_903_498_2, 0.680_699_545_1, 0.107_396_956_6]),
      response([0.088_302_461_9, 0.281_718_837_6, 0.629_978_700_5]))
    alpha = color.alpha
  }

  /// Each side counts by its opacity, so that fading to clear does not darken.
  func mixed(with other: Oklab, by fraction: Double) -> RGBA {
    let own = alpha * (1 - fraction)
    let others = other.alpha * fraction
    guard own + others > 0 else { return .clear }
    let blend = (cones * own + other.cones * others) / (own + others)
    let light = blend * blend * blend
    let channel = { (weights: SIMD3<Double>) in SRGBCurve.encode(max(0, (weights * light).sum())) }
    return RGBA(
      red: channel([4.076_741_662_1, -3.307_711_591_3, 0.230_969_929_2]),
      green: channel([-1.268_438_004_6, 2.609_757_401_1, -0.341_319_396_5]),
      blue: channel([-0.004_196_086_3, -0.703_418_614_7, 1.707_614_701]), alpha: own + others)
  }

  private static func decode(_ component: Double) -> Double { SRGBCurve.decode(component.asFraction) }
}

extension [GradientPaint.Stop] {
  /// The stops with enough between them that blending in sRGB follows the Oklab ramp to about a level.
  var perceptual: [GradientPaint.Stop] {
    let ordered = sorted { $0.location < $1.location }
    let steps = Swift.max(2, Swift.min(32, 1_024 / Swift.max(1, count)))
    return ordered.prefix(1)
      + zip(ordered, ordered.dropFirst()).flatMap { start, end -> [GradientPaint.Stop] in
        guard start.color != end.color, start.location < end.location else { return [end] }
        let from = Oklab(start.color)
        let to = Oklab(end.color)
        let between = (1..<steps).map { step in
          let fraction = Double(step) / Double(steps)
          return GradientPaint.Stop(
            color: from.mixed(with: to, by: fraction),
            location: start.location + (end.location - start.location) * fraction)
        }
        return between + [end]
      }
  }
}
