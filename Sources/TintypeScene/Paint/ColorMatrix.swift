/// An affine map of colours, applied to gamma-encoded components with straight alpha.
package struct ColorMatrix: Hashable, Sendable {
  /// Each row weighs the input's red, green, blue and alpha to give one output component.
  package var red: SIMD4<Double>
  package var green: SIMD4<Double>
  package var blue: SIMD4<Double>
  package var alpha: SIMD4<Double>
  package var bias: SIMD4<Double>

  package init(
    red: SIMD4<Double> = [1, 0, 0, 0], green: SIMD4<Double> = [0, 1, 0, 0], blue: SIMD4<Double> = [0, 0, 1, 0],
    alpha: SIMD4<Double> = [0, 0, 0, 1], bias: SIMD4<Double> = .zero
  ) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
    self.bias = bias
  }

  /// Scales the distance from grey: 0 gives greyscale and 1 changes nothing.
  package init(saturation: Double) {
    let grey = SIMD4<Double>(0.2126, 0.7152, 0.0722, 0) * (1 - saturation)
    self.init(
      red: grey + [saturation, 0, 0, 0], green: grey + [0, saturation, 0, 0], blue: grey + [0, 0, saturation, 0])
  }
}
