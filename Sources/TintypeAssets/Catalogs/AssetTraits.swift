/// What a catalog's variants are chosen by.
package struct AssetTraits: Hashable, Sendable {
  package var isDark: Bool
  package var isHighContrast: Bool
  /// As catalogs spell it: `iphone`, `ipad`, or `universal` for no device in particular.
  package var idiom: String
  package var scale: Double
  package var isRightToLeft: Bool
  /// A locale's identifier.
  package var language: String
  /// The size classes, as catalogs spell them: `compact` or `regular`.
  package var widthClass: String = "compact"
  package var heightClass: String = "regular"

  package init(
    isDark: Bool = false, isHighContrast: Bool = false, idiom: String = "universal", scale: Double = 3,
    isRightToLeft: Bool = false, language: String = "en"
  ) {
    self.isDark = isDark
    self.isHighContrast = isHighContrast
    self.idiom = idiom
    self.scale = scale
    self.isRightToLeft = isRightToLeft
    self.language = language
  }
}
