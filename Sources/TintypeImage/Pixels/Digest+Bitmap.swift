import TintypeBase

extension Digest {
  /// The digest of a picture's pixels and its shape.
  package init(of bitmap: Bitmap) {
    self = bitmap.pixels.withUnsafeBytes { Digest(of: $0, seed: UInt64(bitmap.width)) }
  }
}
