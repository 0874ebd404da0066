import Foundation
import TintypeScene

/// The curve of a rounded corner.
public enum RoundedCornerStyle: Hashable, Sendable {
  case circular
  /// iOS's corner, which eases into the straight edge.
  case continuous

  var corner: CornerStyle { self == .circular ? .circular : .continuous }
  var properties: [ViewRecord.Property] { self == .circular ? [.init("corner style", "circular")] : [] }
}

/// A built-in shape, which can draw itself inset.
protocol StandardShape: InsettableShape, DescribedShape {
  func outline(in rect: Rect, inset: Double) -> Outline
}

/// A built-in shape, moved inwards on every side.
struct InsetStandardShape: InsettableShape, DescribedShape {
  let base: any StandardShape
  let amount: Double

  var kind: String { base.kind }
  var properties: [ViewRecord.Property] { base.properties + [.init("inset", amount.brief)] }

  var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }

  func path(in rect: CGRect) -> Path {
    let inner = Rect(rect).outset(by: -amount)
    // A shape inset by half its size collapses to a line, which a stroke can still show.
    return inner.width < 0 || inner.height < 0 ? Path() : Path(base.outline(in: inner, inset: amount))
  }

  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
  func inset(by amount: CGFloat) -> Self { Self(base: base, amount: self.amount + amount) }
}

/// A rectangle that fills its frame.
public struct Rectangle: StandardShape {
  public init() {}

  var kind: String { "Rectangle" }
  var properties: [ViewRecord.Property] { [] }

  func outline(in rect: Rect, inset: Double) -> Outline { Outline(rect: rect) }

  public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }
  public func path(in rect: CGRect) -> Path { Path(rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetStandardShape(base: self, amount: amount) }
}

/// A rectangle with rounded corners.
public struct RoundedRectangle: StandardShape {
  public var cornerSize: CGSize
  public var style: RoundedCornerStyle

  public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    self.cornerSize = cornerSize
    self.style = style
  }

  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  var kind: String { "RoundedRectangle" }

  var properties: [ViewRecord.Property] {
    let height = cornerSize.height == cornerSize.width ? "" : " x \(cornerSize.height.brief)"
    return [.init("corner radius", cornerSize.width.brief + height)] + style.properties
  }

  func outline(in rect: Rect, inset: Double) -> Outline {
    let width = max(0, cornerSize.width - inset)
    let height = max(0, cornerSize.height - inset)
    guard width != height else {
      let radius = min(width, min(rect.width, rect.height) / 2)
      return Outline(roundedRect: rect, radii: CornerRadii(all: radius), style: style.corner)
    }
    return Outline(roundedRect: rect, cornerWidth: width, cornerHeight: height, style: style.corner)
  }

  public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }
  public func path(in rect: CGRect) -> Path { Path(outline(in: Rect(rect), inset: 0)) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetStandardShape(base: self, amount: amount) }
}

/// A radius for each corner of a rectangle.
public struct RectangleCornerRadii: Equatable, Sendable {
  public var topLeading: CGFloat
  public var bottomLeading: CGFloat
  public var bottomTrailing: CGFloat
  public var topTrailing: CGFloat

  public init(
    topLeading: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0, topTrailing: CGFloat = 0
  ) {
    self.topLeading = topLeading
    self.bottomLeading = bottomLeading
    self.bottomTrailing = bottomTrailing
    self.topTrailing = topTrailing
  }
}

/// A rectangle whose corners each have their own radius.
public struct UnevenRoundedRectangle: StandardShape {
  public var cornerRadii: RectangleCornerRadii
  public var style: RoundedCornerStyle

  public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
    self.cornerRadii = cornerRadii
    self.style = style
  }

  public init(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
  ) {
    let radii = RectangleCornerRadii(
      topLeading: topLeadingRadius, bottomLeading: bottomLeadingRadius, bottomTrailing: bottomTrailingRadius,
      topTrailing: topTrailingRadius)
    self.init(cornerRadii: radii, style: style)
  }

  private var clockwise: [CGFloat] {
    [cornerRadii.topLeading, cornerRadii.topTrailing, cornerRadii.bottomTrailing, cornerRadii.bottomLeading]
  }

  var kind: String { "UnevenRoundedRectangle" }

  var properties: [ViewRecord.Property] {
    [.init("corner radius", clockwise.map(\.brief).joined(separator: ", "))] + style.properties
  }

  func outline(in rect: Rect, inset: Double) -> Outline {
    let radii = clockwise.map { min(max(0, $0.native - inset), max(rect.width, rect.height)) }
    let corners = CornerRadii(topLeft: radii[0], topRight: radii[1], bottomRight: radii[2], bottomLeft: radii[3])
    return Outline(roundedRect: rect, radii: corners, style: style.corner)
  }

  public func path(in rect: CGRect) -> Path { Path(outline(in: Rect(rect), inset: 0)) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetStandardShape(base: self, amount: amount) }
}

/// A rectangle with fully rounded ends.
public struct Capsule: StandardShape {
  public var style: RoundedCornerStyle

  public init(style: RoundedCornerStyle = .continuous) { self.style = style }

  var kind: String { "Capsule" }
  var properties: [ViewRecord.Property] { style.properties }

  func outline(in rect: Rect, inset: Double) -> Outline {
    Outline(roundedRect: rect, radii: CornerRadii(all: min(rect.width, rect.height) / 2), style: style.corner)
  }

  public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }
  public func path(in rect: CGRect) -> Path { Path(outline(in: Rect(rect), inset: 0)) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetStandardShape(base: self, amount: amount) }
}

/// An ellipse that fills its frame.
public struct Ellipse: StandardShape {
  public init() {}

  var kind: String { "Ellipse" }
  var properties: [ViewRecord.Property] { [] }

  func outline(in rect: Rect, inset: Double) -> Outline { Outline(ellipseIn: rect) }

  public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }
  public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetStandardShape(base: self, amount: amount) }
}

/// The largest circle that fits its frame.
public struct Circle: StandardShape {
  public init() {}

  var kind: String { "Circle" }
  var properties: [ViewRecord.Property] { [] }

  func outline(in rect: Rect, inset: Double) -> Outline {
    let side = min(rect.width, rect.height)
    return Outline(ellipseIn: Rect(x: rect.midX - side / 2, y: rect.midY - side / 2, width: side, height: side))
  }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    let side = [proposal.width, proposal.height].compactMap { $0 }.min() ?? 10
    return CGSize(width: side, height: side)
  }

  public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }
  public func path(in rect: CGRect) -> Path { Path(outline(in: Rect(rect), inset: 0)) }
  public func inset(by amount: CGFloat) -> some InsettableShape { InsetStandardShape(base: self, amount: amount) }
}

extension Shape where Self == Rectangle {
  public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == RoundedRectangle {
  public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerRadius: cornerRadius, style: style)
  }

  public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerSize: cornerSize, style: style)
  }
}

extension Shape where Self == UnevenRoundedRectangle {
  public static func rect(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerRadii: cornerRadii, style: style)
  }

  public static func rect(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
  ) -> Self {
    Self(
      topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
      bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius, style: style)
  }
}

extension Shape where Self == Capsule {
  public static var capsule: Capsule { Capsule() }
  public static func capsule(style: RoundedCornerStyle) -> Capsule { Capsule(style: style) }
}

extension Shape where Self == Ellipse {
  public static var ellipse: Ellipse { Ellipse() }
}

extension Shape where Self == Circle {
  public static var circle: Circle { Circle() }
}
