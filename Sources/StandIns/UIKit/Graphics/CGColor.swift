/// A colour space. Every colour here is in sRGB.
public final class CGColorSpace: Sendable {
  public static let sRGB: CFString = "sRGB"
  public static let extendedSRGB: CFString = "extendedSRGB"

  public init?(name: CFString) {}
}

/// How colours are converted. Every colour here is in sRGB already.
public enum CGColorRenderingIntent: Sendable {
  case defaultIntent, absoluteColorimetric, relativeColorimetric, perceptual, saturation
}

/// A colour that no longer depends on its surroundings.
public final class CGColor: Hashable, Sendable {
  fileprivate let values: [CGFloat]

  public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) { values = [red, green, blue, alpha] }
  public convenience init(gray: CGFloat, alpha: CGFloat) { self.init(red: gray, green: gray, blue: gray, alpha: alpha) }

  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// Red, green, blue and alpha, for greys too.
  public var components: [CGFloat]? { values }
  public var numberOfComponents: Int { 4 }
  public var alpha: CGFloat { values[3] }

  public func converted(to space: CGColorSpace, intent: CGColorRenderingIntent, options: CFDictionary?) -> CGColor? {
    self
  }

  public static func == (lhs: CGColor, rhs: CGColor) -> Bool { lhs.values == rhs.values }
  public func hash(into hasher: inout Hasher) { hasher.combine(values) }
}

extension UIColor {
  public convenience init(cgColor: CGColor) { self.init(Color(cgColor: cgColor)) }

  /// The colour as it is in the picture being drawn.
  public var cgColor: CGColor {
    var (red, green, blue, alpha): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
    getRed(&red, green: &green, blue: &blue, alpha: &alpha)
    return CGColor(red: red, green: green, blue: blue, alpha: alpha)
  }

  @discardableResult
  public func getWhite(_ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?) -> Bool {
    let values = cgColor.values
    let weighted: [CGFloat] = [0.299 * values[0], 0.587 * values[1], 0.114 * values[2]]
    white?.pointee = weighted.reduce(0, +)
    alpha?.pointee = values[3]
    return true
  }

  @discardableResult
  public func getHue(
    _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
    brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let values = cgColor.values
    let top = (0..<3).max { values[$0] < values[$1] } ?? 0
    let spread = values[top] - min(values[0], values[1], values[2])
    let lean = spread > 0 ? (values[(top + 1) % 3] - values[(top + 2) % 3]) / spread : 0
    let sector = spread > 0 ? CGFloat(2 * top) + lean : 0
    hue?.pointee = (sector < 0 ? sector + 6 : sector) / 6
    saturation?.pointee = values[top] > 0 ? spread / values[top] : 0
    brightness?.pointee = values[top]
    alpha?.pointee = values[3]
    return true
  }
}

extension Color {
  public init(cgColor: CGColor) {
    self.init(red: cgColor.values[0], green: cgColor.values[1], blue: cgColor.values[2], opacity: cgColor.alpha)
  }

  @_disfavoredOverload
  public init(_ cgColor: CGColor) { self.init(cgColor: cgColor) }

  /// The colour as it is in the picture being drawn.
  public var cgColor: CGColor? { UIColor(self).cgColor }
}
