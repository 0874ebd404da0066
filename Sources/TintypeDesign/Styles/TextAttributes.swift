import TintypeUI

/// How text looks. Nil leaves that attribute alone.
public struct TextAttributes: Hashable, Sendable {
  /// The text style.
  public var font: DSFont?
  /// The colour of the text.
  public var color: DSColor?
  /// How wrapped lines line up.
  public var alignment: TextAlignment?
  /// The most lines to show.
  public var lineLimit: Int?

  /// Creates a look, which by default changes nothing.
  public init(font: DSFont? = nil, color: DSColor? = nil, alignment: TextAlignment? = nil, lineLimit: Int? = nil) {
    self.font = font
    self.color = color
    self.alignment = alignment
    self.lineLimit = lineLimit
  }

  func over(_ base: TextAttributes) -> TextAttributes {
    TextAttributes(
      font: font ?? base.font, color: color ?? base.color, alignment: alignment ?? base.alignment,
      lineLimit: lineLimit ?? base.lineLimit)
  }
}

extension View {
  /// Gives the text inside a look.
  public func apply(textAttributes attributes: TextAttributes) -> some View {
    applying(attributes.font) { $0.font($1) }
      .applying(attributes.color) { $0.foregroundStyle($1) }
      .transformEnvironment(\.self) { environment in
        if let alignment = attributes.alignment { environment.multilineTextAlignment = alignment }
        if let lineLimit = attributes.lineLimit { environment.lineLimit = lineLimit }
      }
  }
}
