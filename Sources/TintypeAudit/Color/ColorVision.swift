import TintypeBase
import TintypeImage
import TintypeScene

/// A way of seeing colour.
public enum ColorVision: String, CaseIterable, Hashable, Sendable {
  /// The picture as it is drawn.
  case typical
  /// Without the cones for long wavelengths: reds darken, and are confused with greens.
  case protanopia
  /// Without the cones for medium wavelengths: reds and greens are confused.
  case deuteranopia
  /// Without the cones for short wavelengths: blues are confused with greens, and yellows with pinks.
  case tritanopia
  /// Luminance alone.
  case greyscale

  /// Fine enough that every 8-bit level keeps a step of its own.
  private static let linearSteps: Int = 16383
  private static let encoded: [UInt8] = (0...linearSteps).map {
    UInt8(SRGBCurve.encode(Double($0) / Double(linearSteps)) * 255 + 0.5)
  }

  /// For linear light. The three deficiencies are those of Machado, Oliveira and Fernandes (2009), at full severity.
  private var rows: [SIMD3<Double>]? {
    switch self {
    case .typical: nil
    case .protanopia:
      [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]]
    case .deuteranopia:
      [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]]
    case .tritanopia:
      [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]]
    case .greyscale: Array(repeating: PixelColor.luminanceWeights, count: 3)
    }
  }

  /// The picture as it looks with this vision.
  package func seeing(_ bitmap: Bitmap) -> Bitmap {
    guard let rows else { return bitmap }
    var last = (drawn: UInt32(0), seen: UInt32(0))
    let pixels = bitmap.pixels.map { pixel in
      if pixel != last.drawn { last = (pixel, Self.map(pixel, by: rows)) }
      return last.seen
    }
    return Bitmap(width: bitmap.width, height: bitmap.height, pixels: pixels)
  }

  func seeing(_ color: PixelColor) -> PixelColor { rows.map { PixelColor(Self.map(color.pixel, by: $0)) } ?? color }

  private static func map(_ pixel: UInt32, by rows: [SIMD3<Double>]) -> UInt32 {
    let light = PixelColor(pixel).linear
    return (0..<3).reduce(pixel & 0xFF00_0000) { result, channel in
      let terms = rows[channel] * light
      let level = min(max(terms.x + terms.y + terms.z, 0), 1)
      return result | UInt32(encoded[Int(level * Double(linearSteps) + 0.5)]) << UInt32(8 * channel)
    }
  }
}
