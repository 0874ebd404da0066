import TintypeBase
import TintypeScene

/// An 8-bit sRGB colour, taken to be opaque.
struct PixelColor: Hashable, Sendable {
  static let luminanceWeights: SIMD3<Double> = [0.2126, 0.7152, 0.0722]
  private static let decoded: [Double] = (0...255).map { SRGBCurve.decode(Double($0) / 255) }

  let pixel: UInt32

  init(_ pixel: UInt32) { self.pixel = pixel | 0xFF00_0000 }

  /// A translucent colour, laid over another.
  init(_ color: RGBA, over base: PixelColor) {
    let top = SIMD3(color.red, color.green, color.blue) * color.alpha
    let mixed = top + SIMD3<Double>(base.levels) / 255 * (1 - color.alpha)
    self.init(RGBA(red: mixed.x, green: mixed.y, blue: mixed.z).pixel)
  }

  private var levels: SIMD3<Int> { SIMD3(Int(pixel & 255), Int(pixel >> 8 & 255), Int(pixel >> 16 & 255)) }

  var linear: SIMD3<Double> { SIMD3(Self.decoded[levels.x], Self.decoded[levels.y], Self.decoded[levels.z]) }
  var hexString: String { RGBA(hex: pixel.byteSwapped >> 8).hexString }

  /// WCAG's contrast ratio, from 1 to 21.
  func contrast(with other: PixelColor) -> Double {
    (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
  }

  /// The largest difference in any channel.
  func distance(to other: PixelColor) -> Int {
    let change = levels &- other.levels
    return max(change.max(), -change.min())
  }

  private var luminance: Double {
    let terms = linear * Self.luminanceWeights
    return terms.x + terms.y + terms.z
  }
}
