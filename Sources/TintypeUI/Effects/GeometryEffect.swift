import Foundation
import TintypeScene

/// A map of the plane, which may have perspective.
public struct ProjectionTransform: Equatable, Sendable {
  public var m11: CGFloat = 1
  public var m12: CGFloat = 0
  public var m13: CGFloat = 0
  public var m21: CGFloat = 0
  public var m22: CGFloat = 1
  public var m23: CGFloat = 0
  public var m31: CGFloat = 0
  public var m32: CGFloat = 0
  public var m33: CGFloat = 1

  public init() {}

  public init(_ map: CGAffineTransform) {
    m11 = map.a
    m12 = map.b
    m21 = map.c
    m22 = map.d
    m31 = map.tx
    m32 = map.ty
  }

  public var isIdentity: Bool { self == Self() }
  public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }

  /// This map followed by another.
  public func concatenating(_ next: Self) -> Self {
    let row = { (x: CGFloat, y: CGFloat, w: CGFloat) -> (CGFloat, CGFloat, CGFloat) in
      let first = next.row(0) * x.native
      let second = next.row(1) * y.native
      let third = next.row(2) * w.native
      let sum = first + second + third
      return (sum.x, sum.y, sum.z)
    }
    var product = Self()
    (product.m11, product.m12, product.m13) = row(m11, m12, m13)
    (product.m21, product.m22, product.m23) = row(m21, m22, m23)
    (product.m31, product.m32, product.m33) = row(m31, m32, m33)
    return product
  }

  private func row(_ index: Int) -> SIMD3<Double> {
    switch index {
    case 0: SIMD3(m11, m12, m13)
    case 1: SIMD3(m21, m22, m23)
    default: SIMD3(m31, m32, m33)
    }
  }
}

/// A modifier that draws a view under a map which depends on its size.
@MainActor @preconcurrency
public protocol GeometryEffect: Animatable, ViewModifier {
  /// The map, about the view's top leading corner.
  func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
  public func body(content: _ViewModifier_Content<Self>) -> some View {
    content.changingOncePlaced { view, geometry in view.projectionEffect(effectValue(size: geometry.size)) }
  }

  /// Returns the effect: none changes layout here.
  public func ignoredByLayout() -> Self { self }
}

extension View {
  /// Draws the view under a map about its top leading corner. Perspective is left out, and reported.
  public func projectionEffect(_ map: ProjectionTransform) -> some View {
    transformEffect(CGAffineTransform(a: map.m11, b: map.m12, c: map.m21, d: map.m22, tx: map.m31, ty: map.m32))
      .diagnosing("projectionEffect", "is drawn without perspective.", if: !map.isAffine)
  }

  /// Applies modifiers that depend on where each element is placed. They must not change its size.
  package func changingOncePlaced(_ change: @escaping @MainActor (AnyView, GeometryProxy) -> some View) -> some View {
    drawing { content, placement, context in
      let geometry = GeometryProxy(placement, isRightToLeft: context.environment.isRightToLeft)
      return context.node(change(AnyView(Modified { _ in [content] }), geometry)).place(placement)
    }
  }
}
