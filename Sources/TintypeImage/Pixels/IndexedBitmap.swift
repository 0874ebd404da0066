/// An opaque picture of at most 256 colours, which is a third as much to compress as a `Bitmap`.
package struct IndexedBitmap: Sendable {
  package let width: Int
  package let height: Int
  /// Colours as `Bitmap` pixels.
  package let palette: [UInt32]
  package var indices: [UInt8]

  package init(width: Int, height: Int, palette: [UInt32], indices: [UInt8]) {
    precondition(indices.count == width * height, "\(indices.count) pixels do not make \(width) x \(height)")
    precondition((1...256).contains(palette.count), "A palette cannot have \(palette.count) colours")
    self.width = width
    self.height = height
    self.palette = palette
    self.indices = indices
  }
}
