import Foundation
import TintypeScene

/// A shape whose type is hidden. Shape modifiers return one too.
public struct AnyShape: Shape, DescribedShape {
  private let base: any Shape
  private let changes: [ViewRecord.Property]
  private let outline: @Sendable (CGRect) -> Path

  public init(_ shape: some Shape) { self.init(shape, []) { shape.path(in: $0) } }

  fileprivate init(_ base: some Shape, _ changes: [ViewRecord.Property], outline: @escaping @Sendable (CGRect) -> Path)
  {
    self.base = base
    self.changes = changes
    self.outline = outline
  }

  var kind: String { (base as? any DescribedShape)?.kind ?? String("\(type(of: base))".prefix { $0 != "<" }) }
  var properties: [ViewRecord.Property] { ((base as? any DescribedShape)?.properties ?? []) + changes }

  public var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }
  public func path(in rect: CGRect) -> Path { outline(rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

extension Shape {
  /// A part of the outline, between two fractions of its length.
  public func trim(from startFraction: CGFloat = 0, to endFraction: CGFloat = 1) -> some Shape {
    AnyShape(self, [.init("trim", "\(startFraction.brief) to \(endFraction.brief)")]) {
      path(in: $0).trimmedPath(from: startFraction, to: endFraction)
    }
  }

  /// The area that a stroke of the outline covers.
  public func stroke(style: StrokeStyle) -> some Shape {
    AnyShape(self, style.properties) { path(in: $0).strokedPath(style) }
  }

  /// The area that a stroke of the outline covers.
  public func stroke(lineWidth: CGFloat = 1) -> some Shape { stroke(style: StrokeStyle(lineWidth: lineWidth)) }

  /// The shape, moved.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some Shape {
    AnyShape(self, [.init("offset", "(\(x.brief), \(y.brief))")]) { path(in: $0).offsetBy(dx: x, dy: y) }
  }

  /// The shape, moved.
  public func offset(_ offset: CGSize) -> some Shape { self.offset(x: offset.width, y: offset.height) }

  /// The shape, scaled about a point of its frame.
  public func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some Shape {
    mapped(Transform(a: x, d: y), about: anchor, .init("scale", "\(x.brief) x \(y.brief)"))
  }

  /// The shape, scaled about a point of its frame.
  public func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> some Shape {
    self.scale(x: scale, y: scale, anchor: anchor)
  }

  /// The shape, turned about a point of its frame.
  public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> some Shape {
    mapped(Transform(rotation: angle.radians), about: anchor, .init("rotation", angle.degrees.brief + "°"))
  }

  /// The shape, under an affine map.
  public func transform(_ transform: CGAffineTransform) -> some Shape {
    AnyShape(self, [.init("transform", Transform(transform).brief)]) { path(in: $0).applying(transform) }
  }

  /// The shape at a fixed size, whatever its frame.
  public func size(width: CGFloat, height: CGFloat) -> some Shape {
    AnyShape(self, [.init("size", "\(width.brief) x \(height.brief)")]) {
      path(in: CGRect(origin: $0.origin, size: CGSize(width: width, height: height)))
    }
  }

  /// The shape at a fixed size, whatever its frame.
  public func size(_ size: CGSize) -> some Shape { self.size(width: size.width, height: size.height) }

  private func mapped(_ map: Transform, about anchor: UnitPoint, _ change: ViewRecord.Property) -> AnyShape {
    AnyShape(self, [change]) { Path(path(in: $0).outline.transformed(by: map.about(Rect($0).point(at: anchor)))) }
  }
}

extension Transform {
  var brief: String { "[\([a, b, c, d, tx, ty].map(\.brief).joined(separator: ", "))]" }
}
