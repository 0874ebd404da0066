/// The nine weights of the system font.
package enum FontWeight: Int, CaseIterable, Comparable, Hashable, Sendable {
  case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black

  /// What the Bold Text setting turns this weight into.
  package var emboldened: FontWeight { FontWeight(rawValue: rawValue + (self < .regular ? 1 : 2)) ?? .black }

  package static func < (a: FontWeight, b: FontWeight) -> Bool { a.rawValue < b.rawValue }
}

/// The four designs of the system font.
package enum FontDesign: CaseIterable, Hashable, Sendable {
  case standard, serif, rounded, monospaced
}

/// The font that some text asks for.
package struct FontRequest: Hashable, Sendable {
  package var size: Double
  /// Nil means regular, or a custom face's own weight.
  package var weight: FontWeight?
  package var design: FontDesign
  /// The PostScript, full or family name of a registered font.
  package var customName: String?
  package var isItalic: Bool
  package var hasTabularDigits: Bool
  /// A text style's distance between baselines.
  package var leading: Double?

  package init(
    size: Double, weight: FontWeight? = nil, design: FontDesign = .standard, customName: String? = nil,
    isItalic: Bool = false, hasTabularDigits: Bool = false, leading: Double? = nil
  ) {
    self.size = size
    self.weight = weight
    self.design = design
    self.customName = customName
    self.isItalic = isItalic
    self.hasTabularDigits = hasTabularDigits
    self.leading = leading
  }
}

/// Which registered families stand in for the system font, and for characters that a font lacks.
package struct FontSet: Hashable, Sendable {
  /// Replaces the system font's standard design.
  package var systemFamily: String?
  /// Tried in order.
  package var fallbackFamilies: [String]
  /// The identifier of the locale whose letter forms are wanted.
  package var locale: String

  package init(systemFamily: String? = nil, fallbackFamilies: [String] = [], locale: String = "en") {
    self.locale = locale
    self.systemFamily = systemFamily
    self.fallbackFamilies = fallbackFamilies
  }
}
