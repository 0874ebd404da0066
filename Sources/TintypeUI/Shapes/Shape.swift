import Foundation
import TintypeScene

/// An outline that adapts to its frame. As a view it is filled with the foreground style.
public nonisolated protocol Shape: Sendable, Animatable, View {
  /// The outline within a frame.
  func path(in rect: CGRect) -> Path

  /// The size that the shape takes when offered `proposal`.
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize

  /// Whether the outline is mirrored in a right-to-left layout.
  var layoutDirectionBehavior: LayoutDirectionBehavior { get }
}

/// A shape that can shrink evenly, so that a stroke can stay inside it.
public nonisolated protocol InsettableShape: Shape {
  associatedtype InsetShape: InsettableShape

  /// The shape, moved inwards on every side.
  func inset(by amount: CGFloat) -> InsetShape
}

/// Whether a shape is mirrored to suit the layout direction.
public enum LayoutDirectionBehavior: Hashable, Sendable {
  case fixed
  case mirrors(in: LayoutDirection)

  /// Mirrors in a right-to-left layout.
  public static var mirrors: LayoutDirectionBehavior { .mirrors(in: .rightToLeft) }
}

extension Shape {
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }
  public var layoutDirectionBehavior: LayoutDirectionBehavior { .mirrors }

  @MainActor public var body: some View {
    Primitive { [ShapeNode(self, painting: .fill(FillStyle()), with: ForegroundStyle(), in: $0.environment)] }
  }

  /// Fills the shape.
  public func fill<S: ShapeStyle>(_ content: S = ForegroundStyle(), style: FillStyle = FillStyle()) -> _PaintedShape<
    Self
  > {
    _PaintedShape(shape: self).fill(content, style: style)
  }

  /// Draws a line centred on the shape's outline.
  public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> _PaintedShape<Self> {
    _PaintedShape(shape: self).stroke(content, style: style, antialiased: antialiased)
  }

  /// Draws a line centred on the shape's outline.
  public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> _PaintedShape<
    Self
  > {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }

  /// The outline in a frame, in the picture's coordinates.
  @MainActor func outline(in frame: Rect, environment: EnvironmentValues) -> Outline {
    let own = { path(in: Rect(size: frame.size).cgRect).outline.translated(by: frame.origin) }
    let container = environment[ContainerShape.self].map {
      (shape: $0.shape, frame: $0.frame.value.offset(by: .zero - frame.origin).cgRect)
    }
    let outline = container == nil ? own() : ContainerRelativeShape.container.withValue(container, operation: own)
    let mirrors = layoutDirectionBehavior == .mirrors(in: environment.layoutDirection)
    return mirrors ? outline.transformed(by: Transform(mirroring: frame)) : outline
  }
}

extension InsettableShape {
  /// Draws a line just inside the shape's outline.
  public func strokeBorder<S: ShapeStyle>(
    _ content: S = ForegroundStyle(), style: StrokeStyle, antialiased: Bool = true
  )
    -> _PaintedShape<Self>
  {
    _PaintedShape(shape: self).strokeBorder(content, style: style, antialiased: antialiased)
  }

  /// Draws a line just inside the shape's outline.
  public func strokeBorder<S: ShapeStyle>(
    _ content: S = ForegroundStyle(), lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> _PaintedShape<Self> {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}

/// A shape with fills and strokes, each drawn over the last.
public struct _PaintedShape<Content: Shape> {
  /// The shape.
  public let shape: Content
  fileprivate var coats: [ShapeNode.Coat] = []

  /// Adds a fill.
  public func fill<S: ShapeStyle>(_ content: S = ForegroundStyle(), style: FillStyle = FillStyle()) -> Self {
    adding(.fill(style), content, on: shape)
  }

  /// Adds a line centred on the outline.
  public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> Self {
    adding(.stroke(style, isAntialiased: antialiased), content, on: shape)
  }

  /// Adds a line centred on the outline.
  public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> Self {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }

  private func adding(_ painting: ShapeNode.Painting, _ style: some ShapeStyle, on outline: some Shape) -> Self {
    Self(shape: shape, coats: coats + [ShapeNode.Coat(shape: outline, painting: painting, style: style)])
  }
}

extension _PaintedShape where Content: InsettableShape {
  /// Adds a line just inside the outline.
  public func strokeBorder<S: ShapeStyle>(
    _ content: S = ForegroundStyle(), style: StrokeStyle, antialiased: Bool = true
  )
    -> Self
  {
    adding(.stroke(style, isAntialiased: antialiased), content, on: shape.inset(by: style.lineWidth / 2))
  }

  /// Adds a line just inside the outline.
  public func strokeBorder<S: ShapeStyle>(
    _ content: S = ForegroundStyle(), lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> Self {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}

extension _PaintedShape: View {
  public var body: some View { Primitive { [ShapeNode(shape, coats: coats, in: $0.environment)] } }
}
