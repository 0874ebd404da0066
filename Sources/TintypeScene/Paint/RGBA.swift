/// A colour in gamma-encoded sRGB with straight alpha. Components outside 0...1 are clamped when drawn.
package struct RGBA: Hashable, Sendable {
  package static let clear: RGBA = RGBA(red: 0, green: 0, blue: 0, alpha: 0)
  package static let black: RGBA = RGBA(red: 0, green: 0, blue: 0)
  package static let white: RGBA = RGBA(red: 1, green: 1, blue: 1)

  package var red: Double
  package var green: Double
  package var blue: Double
  package var alpha: Double

  package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// Creates a colour from `0xRRGGBB`.
  package init(hex: UInt32, alpha: Double = 1) {
    self.init(
      red: Double(hex >> 16 & 255) / 255, green: Double(hex >> 8 & 255) / 255, blue: Double(hex & 255) / 255,
      alpha: alpha)
  }

  /// The colour as a `Bitmap` pixel.
  package var pixel: UInt32 {
    Self.level(red) | Self.level(green) << 8 | Self.level(blue) << 16 | Self.level(alpha) << 24
  }

  /// `#RRGGBB`, or `#RRGGBBAA` when the colour is not opaque.
  package var hexString: String {
    let levels = [red, green, blue, alpha].map(Self.level)
    return "#"
      + levels.prefix(levels[3] == 255 ? 3 : 4).map { String($0 + 256, radix: 16, uppercase: true).dropFirst() }
      .joined()
  }

  package func faded(by opacity: Double) -> RGBA { RGBA(red: red, green: green, blue: blue, alpha: alpha * opacity) }

  private static func level(_ component: Double) -> UInt32 {
    component > 0 ? UInt32(min(component, 1) * 255 + 0.5) : 0
  }
}
