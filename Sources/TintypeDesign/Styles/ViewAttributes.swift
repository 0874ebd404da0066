import TintypeUI

/// A line just inside a view's edge.
public struct BorderAttributes: Hashable, Sendable {
  /// The colour of the line.
  public var color: DSColor
  /// Its thickness, in points.
  public var width: CGFloat
  /// Alternating drawn and skipped lengths. Empty means solid.
  public var dash: [CGFloat]

  /// Creates a border.
  public init(color: DSColor, width: CGFloat = 1, dash: [CGFloat] = []) {
    self.color = color
    self.width = width
    self.dash = dash
  }
}

/// A black shadow, straight below a view.
public struct ShadowAttributes: Hashable, Sendable {
  /// How far down it falls, in points.
  public var offsetY: CGFloat
  /// How far it is blurred, as in `shadow(radius:)`.
  public var radius: CGFloat
  /// How dark it is, from 0 to 1.
  public var opacity: Double

  /// Creates a shadow.
  public init(offsetY: CGFloat, radius: CGFloat, opacity: Double) {
    self.offsetY = offsetY
    self.radius = radius
    self.opacity = opacity
  }
}

/// How a view's box looks. Nil leaves that attribute alone.
public struct ViewAttributes: Hashable, Sendable {
  /// The fill behind the view.
  public var background: DSColor?
  /// The colour of the text, icons and controls inside.
  public var tint: DSColor?
  /// The line inside its edge.
  public var border: BorderAttributes?
  /// Rounds the fill and the border, and clips the content.
  public var cornerRadius: CGFloat?
  /// Cast by the fill, or by the content if there is none.
  public var shadow: ShadowAttributes?

  /// Creates a look, which by default changes nothing.
  public init(
    background: DSColor? = nil, tint: DSColor? = nil, border: BorderAttributes? = nil, cornerRadius: CGFloat? = nil,
    shadow: ShadowAttributes? = nil
  ) {
    self.background = background
    self.tint = tint
    self.border = border
    self.cornerRadius = cornerRadius
    self.shadow = shadow
  }

  func over(_ base: ViewAttributes) -> ViewAttributes {
    ViewAttributes(
      background: background ?? base.background, tint: tint ?? base.tint, border: border ?? base.border,
      cornerRadius: cornerRadius ?? base.cornerRadius, shadow: shadow ?? base.shadow)
  }
}

extension View {
  /// Gives the view's box a look.
  public func apply(viewAttributes attributes: ViewAttributes) -> some View {
    let shape = RoundedRectangle(cornerRadius: attributes.cornerRadius ?? 0)
    return applying(attributes.tint) { $0.foregroundStyle($1).tint($1) }
      .applying(attributes.cornerRadius) { view, _ in view.clipShape(shape) }
      .background {
        if let background = attributes.background {
          shape.fill(background).applying(attributes.shadow) { $0.casting($1) }
        }
      }
      .overlay {
        if let border = attributes.border {
          shape.strokeBorder(border.color, style: StrokeStyle(lineWidth: border.width, dash: border.dash))
        }
      }
      // With no background to cast it, the shadow is the content's own.
      .applying(attributes.background == nil ? attributes.shadow : nil) { $0.compositingGroup().casting($1) }
  }

  func casting(_ attributes: ShadowAttributes) -> some View {
    shadow(color: .black.opacity(attributes.opacity), radius: attributes.radius, y: attributes.offsetY)
  }

  @ViewBuilder func applying<Value>(_ value: Value?, _ change: (Self, Value) -> some View) -> some View {
    if let value { change(self, value) } else { self }
  }
}
