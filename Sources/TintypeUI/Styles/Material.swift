import TintypeScene

/// Frosted glass: what lies behind is blurred, and then tinted.
public struct Material: BuiltInStyle {
  private let light: RGBA
  private let dark: RGBA

  private init(light: (UInt32, Double), dark: (UInt32, Double)) {
    self.light = RGBA(hex: light.0, alpha: light.1)
    self.dark = RGBA(hex: dark.0, alpha: dark.1)
  }

  public static let ultraThin: Material = Self(light: (0xE8_E8E8, 0.44), dark: (0x37_3737, 0.55))
  public static let thin: Material = Self(light: (0xF7_F7F7, 0.62), dark: (0x2C_2C2C, 0.7))
  public static let regular: Material = Self(light: (0xF5_F5F5, 0.78), dark: (0x25_2525, 0.82))
  public static let thick: Material = Self(light: (0xF7_F7F7, 0.9), dark: (0x22_2222, 0.9))
  public static let ultraThick: Material = Self(light: (0xF9_F9F9, 0.96), dark: (0x20_2020, 0.96))
  public static let bar: Material = Self(light: (0xF9_F9F9, 0.85), dark: (0x1D_1D1D, 0.85))

  func ink(in environment: EnvironmentValues, level: Int) -> ResolvedStyle {
    environment.log.add("Material", "is a blur and a tint chosen to resemble iOS's, whose recipe is not published.")
    return quietInk(in: environment).stepped(to: level)
  }

  /// For built-in bars, which a team did not ask for and cannot act on a diagnostic about.
  var quiet: AnyShapeStyle { AnyShapeStyle { environment, _ in quietInk(in: environment) } }

  private func quietInk(in environment: EnvironmentValues) -> ResolvedStyle {
    var ink = ResolvedStyle(environment.colorScheme == .dark ? dark : light)
    ink.backdrop = (sigma: 20, saturation: 1.8)
    return ink
  }
}

extension ShapeStyle where Self == Material {
  public static var ultraThinMaterial: Material { .ultraThin }
  public static var thinMaterial: Material { .thin }
  public static var regularMaterial: Material { .regular }
  public static var thickMaterial: Material { .thick }
  public static var ultraThickMaterial: Material { .ultraThick }
  public static var bar: Material { Material.bar }
}
