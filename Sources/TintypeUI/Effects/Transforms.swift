import Foundation
import TintypeBase
import TintypeScene

extension View {
  /// Draws the view under a map, which is mirrored with the layout.
  private func transforming(_ name: String, _ value: String, _ map: Transform, about anchor: UnitPoint) -> Modified {
    drawing { content, placement, context in
      let isRightToLeft = context.environment.isRightToLeft
      let flip = Transform(a: -1)
      let pivot = placement.pixelFrame.point(at: anchor.mirrored(if: isRightToLeft))
      let placed = (isRightToLeft ? flip.then(map).then(flip) : map).about(pivot)
      var output = map == .identity ? content.place(placement) : content.place(placement, under: placed)
      output.note(name, value)
      return output
    }
  }

  /// Turns the view, without changing its frame.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    transforming("rotation", angle.degrees.brief + "°", Transform(rotation: angle.radians), about: anchor)
  }

  /// Scales the view, without changing its frame.
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
    transforming("scale", x == y ? x.brief : "\(x.brief) x \(y.brief)", Transform(a: x, d: y), about: anchor)
  }

  /// Scales the view, without changing its frame.
  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale, y: scale, anchor: anchor)
  }

  /// Scales the view, without changing its frame.
  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
  }

  /// Draws the view under an affine map about its top leading corner.
  public func transformEffect(_ transform: CGAffineTransform) -> some View {
    transforming("transform", Transform(transform).brief, Transform(transform), about: .topLeading)
  }

  /// Turns the view about an axis. It is drawn without perspective, and reports so where that would show.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> some View {
    let vector = SIMD3<Double>(axis.x, axis.y, axis.z)
    let length = (vector * vector).sum().squareRoot()
    let unit = length > 0 ? vector / length : SIMD3(0, 0, 1)
    let (sine, cosine) = PortableMath.sinCos(length > 0 ? angle.radians : 0)
    let shared = unit.x * unit.y * (1 - cosine)
    let map = Transform(
      a: cosine + unit.x * unit.x * (1 - cosine), b: shared + unit.z * sine, c: shared - unit.z * sine,
      d: cosine + unit.y * unit.y * (1 - cosine))
    return transforming("3D rotation", angle.degrees.brief + "°", map, about: anchor).diagnosing(
      "rotation3DEffect", "is drawn without perspective.", if: perspective != 0 && abs(abs(map.determinant) - 1) > 1e-6)
  }

  /// Mirrors the view's picture in a right-to-left layout.
  public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
    withEnvironment { environment in
      if enabled && environment.isRightToLeft {
        self.environment(\.layoutDirection, .leftToRight).scaleEffect(x: -1)
      } else {
        self
      }
    }
  }
}

extension Node {
  fileprivate func place(_ placement: Placement, under map: Transform) -> Output {
    var inner = placement
    inner.clip = nil
    var output = place(inner)
    output.commands = [.transform(map, output.commands)]
    output.record.transform(by: map, within: placement.clip)
    return output
  }
}
