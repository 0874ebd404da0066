/// The sRGB transfer curve, which Display P3 shares. It is mirrored for negative values, as in extended sRGB.
package enum SRGBCurve {
  /// The linear light of an encoded component.
  package static func decode(_ encoded: Double) -> Double {
    if encoded < 0 { return -decode(-encoded) }
    return encoded <= 0.04045 ? encoded / 12.92 : PortableMath.pow((encoded + 0.055) / 1.055, 2.4)
  }

  /// The encoded component for an amount of linear light.
  package static func encode(_ linear: Double) -> Double {
    if linear < 0 { return -encode(-linear) }
    return linear <= 0.0031308 ? linear * 12.92 : 1.055 * PortableMath.pow(linear, 1 / 2.4) - 0.055
  }
}
