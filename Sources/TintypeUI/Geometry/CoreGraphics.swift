import Foundation
import TintypeScene

#if canImport(Darwin)
  @_exported import CoreGraphics
#else
  /// How a stroke ends.
  public enum CGLineCap: Int32, Sendable { case butt, round, square }

  /// How a stroke turns a corner.
  public enum CGLineJoin: Int32, Sendable { case miter, round, bevel }

  /// A displacement in two dimensions.
  public struct CGVector: Equatable, Sendable {
    public var dx: CGFloat
    public var dy: CGFloat

    public init(dx: CGFloat, dy: CGFloat) {
      self.dx = dx
      self.dy = dy
    }

    public static let zero: CGVector = CGVector(dx: 0, dy: 0)
  }

  /// An affine map: x' = a x + c y + tx, and y' = b x + d y + ty.
  public struct CGAffineTransform: Hashable, Sendable {
    public var a: CGFloat
    public var b: CGFloat
    public var c: CGFloat
    public var d: CGFloat
    public var tx: CGFloat
    public var ty: CGFloat

    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
      self.a = a
      self.b = b
      self.c = c
      self.d = d
      self.tx = tx
      self.ty = ty
    }

    public init(translationX x: CGFloat, y: CGFloat) { self.init(Transform(tx: x, ty: y)) }
    public init(scaleX x: CGFloat, y: CGFloat) { self.init(Transform(a: x, d: y)) }
    public init(rotationAngle angle: CGFloat) { self.init(Transform(rotation: angle)) }

    private init(_ map: Transform) { self.init(a: map.a, b: map.b, c: map.c, d: map.d, tx: map.tx, ty: map.ty) }

    public static let identity: CGAffineTransform = CGAffineTransform(.identity)

    public var isIdentity: Bool { self == .identity }

    /// This map followed by another.
    public func concatenating(_ next: Self) -> Self { Self(Transform(self).then(Transform(next))) }
    /// The map that undoes this one, or this one if there is none.
    public func inverted() -> Self { Transform(self).inverse.map(Self.init) ?? self }
    /// A translation, followed by this map.
    public func translatedBy(x: CGFloat, y: CGFloat) -> Self { Self(translationX: x, y: y).concatenating(self) }
    /// A scaling, followed by this map.
    public func scaledBy(x: CGFloat, y: CGFloat) -> Self { Self(scaleX: x, y: y).concatenating(self) }
    /// A rotation, followed by this map.
    public func rotated(by angle: CGFloat) -> Self { Self(rotationAngle: angle).concatenating(self) }
  }

  extension CGPoint {
    /// The mapped point.
    public func applying(_ map: CGAffineTransform) -> CGPoint { Transform(map).apply(to: Point(self)).cgPoint }
  }

  extension CGSize {
    /// The mapped size, which no translation changes.
    public func applying(_ map: CGAffineTransform) -> CGSize {
      CGSize(width: map.a * width + map.c * height, height: map.b * width + map.d * height)
    }
  }

  extension CGRect {
    /// The bounds of the mapped rectangle.
    public func applying(_ map: CGAffineTransform) -> CGRect { Transform(map).apply(to: Rect(self)).cgRect }
  }
#endif

extension Transform {
  init(_ map: CGAffineTransform) { self.init(a: map.a, b: map.b, c: map.c, d: map.d, tx: map.tx, ty: map.ty) }

  /// A mirror about the vertical line through a frame's middle.
  init(mirroring frame: Rect) { self.init(a: -1, tx: 2 * frame.midX) }

  /// This map, with its origin moved to a point.
  func about(_ point: Point) -> Transform {
    Transform(tx: -point.x, ty: -point.y).then(self).then(Transform(tx: point.x, ty: point.y))
  }
}
