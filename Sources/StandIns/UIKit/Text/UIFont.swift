import TintypeText

/// A font, as UIKit spells it. One that follows Dynamic Type keeps doing so, even if it is stored.
open class UIFont: NSObject, @unchecked Sendable {
  /// A use of text, whose size follows Dynamic Type.
  public struct TextStyle: Hashable, Sendable {
    let style: Font.TextStyle

    public static let largeTitle: Self = Self(style: .largeTitle)
    public static let title1: Self = Self(style: .title)
    public static let title2: Self = Self(style: .title2)
    public static let title3: Self = Self(style: .title3)
    public static let headline: Self = Self(style: .headline)
    public static let subheadline: Self = Self(style: .subheadline)
    public static let body: Self = Self(style: .body)
    public static let callout: Self = Self(style: .callout)
    public static let footnote: Self = Self(style: .footnote)
    public static let caption1: Self = Self(style: .caption)
    public static let caption2: Self = Self(style: .caption2)
  }

  /// How heavy a font's strokes are, from -1 to 1. The nearest named weight is drawn.
  public struct Weight: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

    public static let ultraLight: Self = Self(-0.8)
    public static let thin: Self = Self(-0.6)
    public static let light: Self = Self(-0.4)
    public static let regular: Self = Self(0)
    public static let medium: Self = Self(0.23)
    public static let semibold: Self = Self(0.3)
    public static let bold: Self = Self(0.4)
    public static let heavy: Self = Self(0.56)
    public static let black: Self = Self(0.62)

    public static func < (lhs: Self, rhs: Self) -> Bool { lhs.rawValue < rhs.rawValue }

    var weight: Font.Weight {
      let known: [(Self, Font.Weight)] = [
        (.ultraLight, .ultraLight), (.thin, .thin), (.light, .light), (.regular, .regular), (.medium, .medium),
        (.semibold, .semibold), (.bold, .bold), (.heavy, .heavy), (.black, .black),
      ]
      return known.min { abs($0.0.rawValue - rawValue) < abs($1.0.rawValue - rawValue) }?.1 ?? .regular
    }
  }

  public static let systemFontSize: CGFloat = 14
  public static let smallSystemFontSize: CGFloat = 12
  public static let labelFontSize: CGFloat = 17
  public static let buttonFontSize: CGFloat = 18

  let font: Font

  init(_ font: Font) { self.font = font }
  public override init() { font = .system(size: 12) }

  /// Creates a font that is registered, or that comes with iOS. Text in one of those is reported unless it is registered.
  public init?(name: String, size: CGFloat) {
    guard Font.isRegistered(name) || Self.comesWithIOS(name) else {
      EnvironmentValues.report("UIFont \"\(name)\"", "is not a registered font, so it is nil.")
      return nil
    }
    font = .custom(name, fixedSize: size)
  }

  /// A size of 0 keeps the descriptor's.
  public init(descriptor: UIFontDescriptor, size: CGFloat) {
    font = size > 0 ? descriptor.font.resized(to: size) : descriptor.font
  }

  public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
    UIFont(.system(size: size, weight: weight.weight))
  }

  public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .semibold) }
  public static func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(.system(size: size).italic()) }

  public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(size: size, weight: weight.weight, design: .monospaced))
  }

  public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(size: size, weight: weight.weight).monospacedDigit())
  }

  public static func preferredFont(forTextStyle style: TextStyle, compatibleWith traits: UITraitCollection? = nil)
    -> UIFont
  {
    UIFont(.system(style.style)).fixed(for: traits)
  }

  /// The families of the registered fonts.
  public static var familyNames: [String] { Set(FontRegistry.faces.map(\.family)).sorted() }

  public static func fontNames(forFamilyName family: String) -> [String] {
    FontRegistry.faces.filter { $0.family == family }.map(\.postScript).sorted()
  }

  open var fontName: String { font.customName ?? ".SFUI-Regular" }
  open var fontDescriptor: UIFontDescriptor { UIFontDescriptor(font) }
  open var pointSize: CGFloat { font.currentMeasures.size }
  open var lineHeight: CGFloat { font.currentMeasures.metrics.lineHeight }
  open var ascender: CGFloat { font.currentMeasures.metrics.ascent }
  open var descender: CGFloat { -font.currentMeasures.metrics.descent }
  open var capHeight: CGFloat { font.currentMeasures.metrics.capHeight }
  open var xHeight: CGFloat { font.currentMeasures.metrics.xHeight }
  open var leading: CGFloat { font.currentMeasures.metrics.extraLeading }

  open var familyName: String {
    guard let name = font.customName else { return ".AppleSystemUIFont" }
    return FontRegistry.faces.first { $0.postScript == name }?.family ?? name
  }

  open func withSize(_ size: CGFloat) -> UIFont { UIFont(font.resized(to: size)) }

  open override func isEqual(_ object: Any?) -> Bool { (object as? UIFont)?.font == font }
  open override var hash: Int { font.hashValue }

  /// By the families that apps commonly name. A face's PostScript name starts with its family's.
  private static func comesWithIOS(_ name: String) -> Bool {
    let families = """
      AmericanTypewriter AppleColorEmoji AppleSDGothicNeo Arial Avenir Baskerville Bodoni BradleyHand Chalkboard \
      Chalkduster Charter Cochin Copperplate Courier Didot DINAlternate DINCondensed Futura Georgia GillSans Helvetica \
      HiraMin HiraginoSans HoeflerText MarkerFelt Menlo Noteworthy Optima Palatino Papyrus PingFang Rockwell SavoyeLet \
      SnellRoundhand TimesNewRoman Trebuchet Verdana Zapfino
      """
    let plain = name.lowercased().filter { $0 != " " }
    return families.lowercased().split(separator: " ").contains(where: plain.hasPrefix)
  }

  func fixed(for traits: UITraitCollection?) -> UIFont {
    traits.map { withSize(EnvironmentValues.whileCurrent($0.environment) { pointSize }) } ?? self
  }
}

extension Font {
  /// Creates a font from UIKit's.
  public init(_ font: UIFont) { self = font.font }
}

/// Scales fonts and lengths as a text style does.
public final class UIFontMetrics: Sendable {
  public static let `default`: UIFontMetrics = UIFontMetrics(forTextStyle: .body)

  private let style: Font.TextStyle

  public init(forTextStyle textStyle: UIFont.TextStyle) { style = textStyle.style }

  public func scaledFont(for font: UIFont, compatibleWith traits: UITraitCollection? = nil) -> UIFont {
    UIFont(font.font.resized(to: font.pointSize, relativeTo: style)).fixed(for: traits)
  }

  public func scaledFont(for font: UIFont, maximumPointSize: CGFloat, compatibleWith traits: UITraitCollection? = nil)
    -> UIFont
  {
    font.withSize(min(scaledFont(for: font, compatibleWith: traits).pointSize, maximumPointSize))
  }

  public func scaledValue(for value: CGFloat, compatibleWith traits: UITraitCollection? = nil) -> CGFloat {
    (traits ?? .current).environment.scaled(value, as: style)
  }
}
