/// A recipe for a font.
public final class UIFontDescriptor: Sendable {
  /// The style of a face.
  public struct SymbolicTraits: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let traitItalic: Self = Self(rawValue: 1)
    public static let traitBold: Self = Self(rawValue: 2)
    public static let traitMonoSpace: Self = Self(rawValue: 1024)
  }

  /// A setting of a font.
  @nonexhaustive public enum AttributeName: Sendable { case name, family, size, traits, featureSettings }
  /// A key of the `traits` setting.
  @nonexhaustive public enum TraitKey: Sendable { case weight }

  /// A variety of the system typeface.
  public struct SystemDesign: Hashable, Sendable {
    fileprivate let design: Font.Design

    public static let `default`: Self = Self(design: .default)
    public static let serif: Self = Self(design: .serif)
    public static let rounded: Self = Self(design: .rounded)
    public static let monospaced: Self = Self(design: .monospaced)
  }

  let font: Font

  init(_ font: Font) { self.font = font }
  public convenience init(name: String, size: CGFloat) { self.init(.custom(name, fixedSize: size)) }

  public convenience init(fontAttributes: [AttributeName: Any] = [:]) {
    self.init(UIFontDescriptor(.system(size: 12)).addingAttributes(fontAttributes).font)
  }

  public static func preferredFontDescriptor(
    withTextStyle style: UIFont.TextStyle, compatibleWith traits: UITraitCollection? = nil
  ) -> UIFontDescriptor {
    UIFont.preferredFont(forTextStyle: style, compatibleWith: traits).fontDescriptor
  }

  public var pointSize: CGFloat { font.currentMeasures.size }

  public var symbolicTraits: SymbolicTraits {
    [font == font.bold() ? .traitBold : [], font == font.italic() ? .traitItalic : []]
  }

  public func withSize(_ size: CGFloat) -> UIFontDescriptor { UIFontDescriptor(font.resized(to: size)) }
  public func withDesign(_ design: SystemDesign) -> UIFontDescriptor? { UIFontDescriptor(font.designed(design.design)) }

  public func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? {
    UIFontDescriptor(
      font.bold(traits.contains(.traitBold)).italic(traits.contains(.traitItalic))
        .monospaced(traits.contains(.traitMonoSpace)))
  }

  public func addingAttributes(_ attributes: [AttributeName: Any]) -> UIFontDescriptor {
    var changed = font
    if let name = (attributes[.name] ?? attributes[.family]) as? String { changed.customName = name }
    if let size = attributes[.size].flatMap({ Double("\($0)") }) { changed = changed.resized(to: size) }
    if let value = (attributes[.traits] as? [TraitKey: Any])?[.weight] {
      changed = changed.weight((value as? UIFont.Weight ?? UIFont.Weight(CGFloat(Double("\(value)") ?? 0))).weight)
    }
    if attributes[.featureSettings] != nil { EnvironmentValues.report("UIFontDescriptor", "has no feature settings.") }
    return UIFontDescriptor(changed)
  }
}
