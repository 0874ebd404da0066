import TintypeUI

/// The kit's one colour type: a form for each appearance, and optionally for increased contrast.
public struct DSColor: Hashable, ShapeStyle {
  /// A string that is not a hexadecimal colour.
  public struct HexError: Error, Equatable, CustomStringConvertible {
    /// The string.
    public let input: String

    public var description: String {
      "\(input.debugDescription) is not a colour. Write 3, 6 or 8 hexadecimal digits, as in #F5F5F5."
    }
  }

  private let light: Color
  private let dark: Color
  private let lightHighContrast: Color
  private let darkHighContrast: Color

  /// Creates a colour. Without high-contrast forms, Increase Contrast changes nothing.
  public init(light: Color, dark: Color, lightHighContrast: Color? = nil, darkHighContrast: Color? = nil) {
    self.light = light
    self.dark = dark
    self.lightHighContrast = lightHighContrast ?? light
    self.darkHighContrast = darkHighContrast ?? dark
  }

  /// Creates a colour from strings such as `#F5F5F5`, `FFF` or `#00000026`.
  public init(light: String, dark: String, lightHighContrast: String? = nil, darkHighContrast: String? = nil) throws {
    try self.init(
      light: Self.parse(light), dark: Self.parse(dark), lightHighContrast: lightHighContrast.map(Self.parse),
      darkHighContrast: darkHighContrast.map(Self.parse))
  }

  /// Creates a colour that is the same in both appearances, from a string such as `#AA49D8`.
  public init(hex: String) throws { try self.init(light: hex, dark: hex) }

  init(_ light: UInt32, _ dark: UInt32, high: (light: UInt32, dark: UInt32)? = nil) {
    let opaque = { (rgb: UInt32) in Self.color(rgba: rgb << 8 | 0xFF) }
    self.init(
      light: opaque(light), dark: opaque(dark), lightHighContrast: high.map { opaque($0.light) },
      darkHighContrast: high.map { opaque($0.dark) })
  }

  /// The form for an environment's appearance and contrast.
  public func resolve(in environment: EnvironmentValues) -> Color {
    let isDark = environment.colorScheme == .dark
    guard environment.colorSchemeContrast == .increased else { return isDark ? dark : light }
    return isDark ? darkHighContrast : lightHighContrast
  }

  private static func parse(_ hex: String) throws -> Color {
    let trimmed = hex.trimmingCharacters(in: .whitespacesAndNewlines)
    var digits = Array(trimmed.hasPrefix("#") ? trimmed.dropFirst() : Substring(trimmed))
    if digits.count == 3 { digits = digits.flatMap { [$0, $0] } }
    if digits.count == 6 { digits += "FF" }
    guard digits.count == 8, digits.allSatisfy(\.isHexDigit), let rgba = UInt32(String(digits), radix: 16) else {
      throw HexError(input: hex)
    }
    return color(rgba: rgba)
  }

  private static func color(rgba: UInt32) -> Color {
    let level = { (shift: UInt32) in Double(rgba >> shift & 0xFF) / 255 }
    return Color(red: level(24), green: level(16), blue: level(8), opacity: level(0))
  }
}

/// A view's property that gives the colour for the view's appearance.
@propertyWrapper
public struct DynamicColor: DynamicProperty {
  @Environment(\.self) private var environment: EnvironmentValues
  private let color: DSColor

  /// Creates the property from a token.
  public init(_ color: DSColor) { self.color = color }

  /// Creates the property from a colour for each appearance.
  public init(light: Color, dark: Color) { color = DSColor(light: light, dark: dark) }

  /// The colour for the view's appearance and contrast.
  public var wrappedValue: Color { color.resolve(in: environment) }
}

/// The appearance that a part of an app keeps.
public enum DSTheme: CaseIterable, Hashable, Sendable {
  /// Follows the surroundings.
  case system
  case light, dark
}

extension View {
  /// Overrides the appearance of this view, for the kit's colours and the system's alike.
  public func theme(_ theme: DSTheme) -> some View {
    transformEnvironment(\.colorScheme) { if theme != .system { $0 = theme == .dark ? .dark : .light } }
  }
}
