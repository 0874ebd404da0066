import TintypeUI

/// A size and a weight of the system font, which scales as a text style does.
public struct DSFont: Hashable, Sendable {
  /// The point size at the large text size.
  public let size: CGFloat
  /// How heavy its strokes are.
  public let weight: Font.Weight
  /// The text style that it scales with.
  public let textStyle: Font.TextStyle

  /// Creates a font. `size` is as measured at the large text size.
  public init(size: CGFloat, weight: Font.Weight, relativeTo textStyle: Font.TextStyle) {
    self.size = size
    self.weight = weight
    self.textStyle = textStyle
  }
}

private struct ScaledFont: ViewModifier {
  @ScaledMetric private var size: CGFloat
  private let weight: Font.Weight

  init(_ font: DSFont) {
    _size = ScaledMetric(wrappedValue: font.size, relativeTo: font.textStyle)
    weight = font.weight
  }

  func body(content: Content) -> some View { content.font(.system(size: size.rounded(), weight: weight)) }
}

extension View {
  /// Sets one of the kit's text styles.
  @_disfavoredOverload
  public func font(_ font: DSFont) -> some View { modifier(ScaledFont(font)) }
}
