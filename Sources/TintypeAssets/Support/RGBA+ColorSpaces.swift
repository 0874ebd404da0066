import TintypeBase
import TintypeScene

extension RGBA {
  init(clipping rgb: SIMD3<Double>, alpha: Double = 1) {
    self.init(red: rgb.x.unit, green: rgb.y.unit, blue: rgb.z.unit, alpha: alpha.unit)
  }

  init(linear: SIMD3<Double>, alpha: Double = 1) {
    self.init(clipping: SIMD3((0..<3).map { SRGBCurve.encode(linear[$0].unit) }), alpha: alpha)
  }

  init(displayP3 rgb: SIMD3<Double>, alpha: Double = 1) {
    let wide = RGBA(unclippedP3: rgb, alpha: alpha)
    self.init(clipping: SIMD3(wide.red, wide.green, wide.blue), alpha: alpha)
  }

  /// A colour outside sRGB keeps its excess, so that whoever clips it can say so.
  init(unclippedP3 rgb: SIMD3<Double>, alpha: Double) {
    var linear = SRGBCurve.decode(rgb.x) * SIMD3(1.224_940_2, -0.042_057, -0.019_637_6)
    linear += SRGBCurve.decode(rgb.y) * SIMD3(-0.224_940_2, 1.042_057, -0.078_636)
    linear.z += SRGBCurve.decode(rgb.z) * 1.098_273_6
    let encoded = (0..<3).map { linear[$0].isFinite ? SRGBCurve.encode(linear[$0]) : linear[$0].unit }
    self.init(red: encoded[0], green: encoded[1], blue: encoded[2], alpha: alpha.unit)
  }
}

extension Double {
  /// The number held between 0 and 1; 0 if it is not a number.
  var unit: Double { self > 0 ? min(self, 1) : 0 }
}
