import Foundation
import TintypeText

/// A typeface, size and weight.
public struct Font: Hashable, Sendable {
  /// A use of text, whose size follows Dynamic Type.
  public enum TextStyle: CaseIterable, Hashable, Sendable {
    case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption, caption2
  }

  /// A variety of the system typeface.
  public enum Design: Hashable, Sendable { case `default`, serif, rounded, monospaced }

  /// How far apart a text style's lines are.
  public enum Leading: Hashable, Sendable { case standard, tight, loose }

  /// How heavy a font's strokes are.
  public struct Weight: Hashable, Sendable {
    let value: FontWeight

    public static let ultraLight: Weight = Weight(value: .ultraLight)
    public static let thin: Weight = Weight(value: .thin)
    public static let light: Weight = Weight(value: .light)
    public static let regular: Weight = Weight(value: .regular)
    public static let medium: Weight = Weight(value: .medium)
    public static let semibold: Weight = Weight(value: .semibold)
    public static let bold: Weight = Weight(value: .bold)
    public static let heavy: Weight = Weight(value: .heavy)
    public static let black: Weight = Weight(value: .black)
  }

  /// How wide a font's letters are. Only the standard width is drawn; the others are reported.
  @nonexhaustive public enum Width: Hashable, Sendable { case compressed, condensed, standard, expanded }

  enum Sizing: Hashable {
    case style(TextStyle)
    case fixed(Double)
    case scaled(Double, relativeTo: TextStyle)
  }

  var sizing: Sizing
  package var customName: String?
  var explicitWeight: Weight?
  var design: Design?
  var lineSpacing: Leading = .standard
  var isBold: Bool = false
  var isItalic: Bool = false
  var hasTabularDigits: Bool = false
  /// A feature that was asked for and is not drawn.
  var missingFeature: String?

  public static let largeTitle: Font = system(.largeTitle)
  public static let title: Font = system(.title)
  public static let title2: Font = system(.title2)
  public static let title3: Font = system(.title3)
  public static let headline: Font = system(.headline)
  public static let subheadline: Font = system(.subheadline)
  public static let body: Font = system(.body)
  public static let callout: Font = system(.callout)
  public static let footnote: Font = system(.footnote)
  public static let caption: Font = system(.caption)
  public static let caption2: Font = system(.caption2)

  /// The system font in a text style.
  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
    Font(sizing: .style(style), explicitWeight: weight, design: design)
  }

  /// The system font at a size that ignores Dynamic Type.
  public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
    Font(sizing: .fixed(size), explicitWeight: weight, design: design)
  }

  /// A registered font, by PostScript or family name, that scales as a text style does.
  public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle = .body) -> Font {
    Font(sizing: .scaled(size, relativeTo: textStyle), customName: name)
  }

  /// A registered font at a size that ignores Dynamic Type.
  public static func custom(_ name: String, fixedSize: CGFloat) -> Font {
    Font(sizing: .fixed(fixedSize), customName: name)
  }

  public func weight(_ weight: Weight) -> Font {
    changing {
      $0.explicitWeight = weight
      $0.isBold = false
    }
  }
  public func bold(_ isActive: Bool = true) -> Font { changing { $0.isBold = isActive } }
  public func italic(_ isActive: Bool = true) -> Font { changing { $0.isItalic = isActive } }
  public func monospaced(_ isActive: Bool = true) -> Font {
    changing { $0.design = isActive ? .monospaced : $0.design }
  }
  public func monospacedDigit() -> Font { changing { $0.hasTabularDigits = true } }
  public func leading(_ leading: Leading) -> Font { changing { $0.lineSpacing = leading } }
  public func width(_ width: Width) -> Font {
    width == .standard ? self : changing { $0.missingFeature = "\(width) width" }
  }
  public func smallCaps() -> Font { changing { $0.missingFeature = "small capitals" } }
  public func lowercaseSmallCaps() -> Font { smallCaps() }
  public func uppercaseSmallCaps() -> Font { smallCaps() }

  private func changing(_ change: (inout Font) -> Void) -> Font {
    var font = self
    change(&font)
    return font
  }
}
