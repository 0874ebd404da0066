import TintypeBase

/// An affine map: x' = a x + c y + tx, and y' = b x + d y + ty.
package struct Transform: Hashable, Sendable {
  package static let identity: Transform = Transform()

  package var a: Double
  package var b: Double
  package var c: Double
  package var d: Double
  package var tx: Double
  package var ty: Double

  package init(a: Double = 1, b: Double = 0, c: Double = 0, d: Double = 1, tx: Double = 0, ty: Double = 0) {
    self.a = a
    self.b = b
    self.c = c
    self.d = d
    self.tx = tx
    self.ty = ty
  }

  /// A rotation about the origin, clockwise on screen.
  package init(rotation radians: Double) {
    let (sine, cosine) = PortableMath.sinCos(radians)
    self.init(a: cosine, b: sine, c: -sine, d: cosine)
  }

  package var determinant: Double { a * d - b * c }

  /// The map that undoes this one, unless it flattens the plane.
  package var inverse: Transform? {
    let det = determinant
    guard det != 0, det.isFinite else { return nil }
    return Transform(
      a: d / det, b: -b / det, c: -c / det, d: a / det, tx: (c * ty - d * tx) / det, ty: (b * tx - a * ty) / det)
  }

  /// This map followed by `next`.
  package func then(_ next: Transform) -> Transform {
    Transform(
      a: a * next.a + b * next.c, b: a * next.b + b * next.d, c: c * next.a + d * next.c, d: c * next.b + d * next.d,
      tx: tx * next.a + ty * next.c + next.tx, ty: tx * next.b + ty * next.d + next.ty)
  }

  package func apply(to point: Point) -> Point {
    Point(x: a * point.x + c * point.y + tx, y: b * point.x + d * point.y + ty)
  }

  /// The bounds of the mapped rectangle.
  package func apply(to rect: Rect) -> Rect {
    let origin = apply(to: Point(x: rect.x, y: rect.y))
    return Rect(
      x: origin.x + min(0, a * rect.width) + min(0, c * rect.height),
      y: origin.y + min(0, b * rect.width) + min(0, d * rect.height),
      width: abs(a * rect.width) + abs(c * rect.height), height: abs(b * rect.width) + abs(d * rect.height))
  }
}
