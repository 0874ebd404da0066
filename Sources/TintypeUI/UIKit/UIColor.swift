import Foundation
import TintypeScene

/// A colour, as UIKit spells it.
open class UIColor: NSObject, NSSecureCoding, @unchecked Sendable {
  let color: Color

  /// Creates a colour from SwiftUI's.
  public init(_ color: Color) { self.color = color }

  /// Creates a colour from components between 0 and 1.
  public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    color = Color(red: red, green: green, blue: blue, opacity: alpha)
  }

  /// Creates a grey.
  public init(white: CGFloat, alpha: CGFloat) { color = Color(white: white, opacity: alpha) }

  /// Creates a colour from a hue, a saturation and a brightness between 0 and 1.
  public init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    color = Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha)
  }

  /// Creates a colour from Display P3 components, clipped to sRGB.
  public init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    color = Color(.displayP3, red: red, green: green, blue: blue, opacity: alpha)
  }

  /// Creates a colour that depends on the traits that it is drawn with.
  public init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
    color = Color { dynamicProvider(UITraitCollection($0)).color }
  }

  public required init?(coder: NSCoder) {
    let parts = ["red", "green", "blue", "alpha"].map { coder.decodeDouble(forKey: $0) }
    color = Color(red: parts[0], green: parts[1], blue: parts[2], opacity: parts[3])
  }

  public static var supportsSecureCoding: Bool { true }

  /// Stores the components that the colour has in the picture being drawn.
  open func encode(with coder: NSCoder) {
    let rgba = color.rgba(in: .current)
    for (key, value) in [("red", rgba.red), ("green", rgba.green), ("blue", rgba.blue), ("alpha", rgba.alpha)] {
      coder.encode(value, forKey: key)
    }
  }

  /// The colour with another opacity.
  open func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    let replaced = { (rgba: RGBA) in Color(red: rgba.red, green: rgba.green, blue: rgba.blue, opacity: alpha) }
    if case .fixed(let rgba) = color.source { return UIColor(replaced(rgba)) }
    return UIColor(Color { [color] in replaced(color.rgba(in: $0)) })
  }

  /// The colour as it is drawn with some traits.
  open func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
    UIColor(Color(rgba: color.rgba(in: traitCollection.environment)))
  }

  /// Reads the components that the colour has in the picture being drawn.
  @discardableResult
  open func getRed(
    _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?, blue: UnsafeMutablePointer<CGFloat>?,
    alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let rgba = color.rgba(in: .current)
    for (target, value) in [(red, rgba.red), (green, rgba.green), (blue, rgba.blue), (alpha, rgba.alpha)] {
      target?.pointee = value
    }
    return true
  }

  open override func isEqual(_ object: Any?) -> Bool { (object as? UIColor)?.color == color }
  open override var hash: Int { color.hashValue }
  open override var description: String { color.description }
}

extension Color {
  /// Creates a colour from UIKit's.
  @_disfavoredOverload
  public init(_ color: UIColor) { self = color.color }

  /// Creates a colour from UIKit's.
  public init(uiColor: UIColor) { self = uiColor.color }
}
