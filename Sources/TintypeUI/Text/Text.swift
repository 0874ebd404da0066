import Foundation

/// One or more lines of text.
public struct Text: Equatable, Sendable {
  /// Where an ellipsis goes.
  public enum TruncationMode: Hashable, Sendable { case head, middle, tail }

  /// A change of case.
  public enum Case: Hashable, Sendable { case uppercase, lowercase }

  /// How an underline or a strikethrough is drawn.
  public struct LineStyle: Hashable, Sendable {
    /// The dashes of the line.
    @nonexhaustive public enum Pattern: Hashable, Sendable { case solid, dot, dash, dashDot, dashDotDot }

    let pattern: Pattern
    let color: Color?

    public init(pattern: Pattern = .solid, color: Color? = nil) {
      self.pattern = pattern
      self.color = color
    }

    public static let single: LineStyle = LineStyle()
  }

  /// A string that depends on the environment's locale or time zone, compared by identity.
  final class Formatting: Equatable, @unchecked Sendable {
    let string: (EnvironmentValues) -> String

    init(_ string: @escaping (EnvironmentValues) -> String) { self.string = string }

    static func == (lhs: Formatting, rhs: Formatting) -> Bool { lhs === rhs }
  }

  enum Content: Equatable {
    case verbatim(String)
    case key(LocalizedStringKey, table: String?, bundle: Bundle?)
    case formatted(Formatting)
    indirect case image(Image)
    case joined([Text])
  }

  let content: Content
  var styling: TextStyling = TextStyling()

  init(content: Content, styling: TextStyling = TextStyling()) {
    self.content = content
    self.styling = styling
  }
  init(formatting string: @escaping (EnvironmentValues) -> String) { content = .formatted(Formatting(string)) }

  /// Creates text from a string, exactly as it is.
  public init(verbatim content: String) { self.content = .verbatim(content) }

  /// Creates text from a string, exactly as it is.
  @_disfavoredOverload
  public init(_ content: some StringProtocol) { self.init(verbatim: String(content)) }

  /// Creates text from a key, which is looked up in string tables and may hold inline Markdown.
  public init(_ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil)
  {
    content = .key(key, table: tableName, bundle: bundle)
  }

  /// Creates text that holds an image.
  public init(_ image: Image) { content = .image(image) }

  /// Joins two texts, each keeping its own style.
  public static func + (lhs: Text, rhs: Text) -> Text { Text(content: .joined([lhs, rhs])) }
}

extension Text: View {
  public var body: some View { Primitive { [TextNode(self, in: $0.environment)] } }
}

/// Styling one text. Each takes SwiftUI's arguments and means the same.
extension Text {
  private func styled(_ outer: TextStyling) -> Text { Text(content: content, styling: styling.inside(outer)) }

  public func font(_ font: Font?) -> Text { styled(TextStyling(font: font)) }
  public func fontWeight(_ weight: Font.Weight?) -> Text { styled(TextStyling(weight: .some(weight))) }
  public func fontDesign(_ design: Font.Design?) -> Text { styled(TextStyling(design: .some(design))) }
  public func fontWidth(_ width: Font.Width?) -> Text { styled(TextStyling(width: .some(width))) }
  public func foregroundColor(_ color: Color?) -> Text { color.map(foregroundStyle) ?? self }
  public func foregroundStyle(_ style: some ShapeStyle) -> Text { styled(TextStyling(foreground: .init(style))) }
  public func bold(_ isActive: Bool = true) -> Text { styled(TextStyling(isBold: isActive)) }
  public func italic(_ isActive: Bool = true) -> Text { styled(TextStyling(isItalic: isActive)) }
  public func monospaced(_ isActive: Bool = true) -> Text { styled(TextStyling(isMonospaced: isActive)) }
  public func monospacedDigit() -> Text { styled(TextStyling(hasTabularDigits: true)) }
  public func kerning(_ kerning: CGFloat) -> Text { styled(TextStyling(kerning: kerning.native)) }
  public func tracking(_ tracking: CGFloat) -> Text { styled(TextStyling(tracking: tracking.native)) }
  public func baselineOffset(_ offset: CGFloat) -> Text { styled(TextStyling(baselineOffset: offset.native)) }

  public func underline(_ isActive: Bool = true, pattern: LineStyle.Pattern = .solid, color: Color? = nil) -> Text {
    styled(TextStyling(underline: .init(isActive: isActive, style: LineStyle(pattern: pattern, color: color))))
  }

  public func strikethrough(_ isActive: Bool = true, pattern: LineStyle.Pattern = .solid, color: Color? = nil) -> Text {
    styled(TextStyling(strikethrough: .init(isActive: isActive, style: LineStyle(pattern: pattern, color: color))))
  }
}
