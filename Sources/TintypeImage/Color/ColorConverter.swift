import TintypeBase

/// Converts pixels to 8-bit sRGB from their full stored depth, clipping what is out of gamut.
struct ColorConverter {
  /// The linear light from which each 8-bit level above 0 is the nearest.
  private static let thresholds: [Double] = (0..<256).map { SRGBCurve.decode((Double($0) - 0.5) / 255) }

  private let primaries: [SIMD3<Double>]
  private let light: [[Double]]

  init(from profile: ColorProfile, levels: Int) {
    func table(_ curve: ToneCurve) -> [Double] { (0..<levels).map { curve.linear(Double($0) / Double(levels - 1)) } }
    let first = table(profile.curves[0])
    light = profile.curves.map { $0 == profile.curves[0] ? first : table($0) }
    primaries = profile.primaries
  }

  func convert(_ pixels: inout [UInt32]) {
    var last: (stored: UInt32, converted: UInt32)?
    for index in pixels.indices {
      let pixel = pixels[index]
      if pixel != last?.stored {
        last = (pixel, color(Int(pixel & 255), Int(pixel >> 8 & 255), Int(pixel >> 16 & 255)) | pixel & 0xFF00_0000)
      }
      pixels[index] = last?.converted ?? pixel
    }
  }

  /// Converts pixels of four big-endian 16-bit samples.
  func convert(wide pixels: [UInt64]) -> [UInt32] {
    var last: (stored: UInt64, converted: UInt32)?
    return pixels.map { pixel in
      if let last, last.stored == pixel { return last.converted }
      func sample(_ index: Int) -> Int { Int(pixel.bigEndian >> (48 - 16 * index) & 0xFFFF) }
      let converted = color(sample(0), sample(1), sample(2)) | UInt32((sample(3) + 128) / 257) << 24
      last = (pixel, converted)
      return converted
    }
  }

  private func color(_ red: Int, _ green: Int, _ blue: Int) -> UInt32 {
    var linear = primaries[0] * light[0][red]
    linear += primaries[1] * light[1][green]
    linear += primaries[2] * light[2][blue]
    return Self.level(linear.x) | Self.level(linear.y) << 8 | Self.level(linear.z) << 16
  }

  private static func level(_ linear: Double) -> UInt32 {
    var level = 0
    for bit in (0..<8).reversed() where linear >= thresholds[level | 1 << bit] { level |= 1 << bit }
    return UInt32(level)
  }
}
