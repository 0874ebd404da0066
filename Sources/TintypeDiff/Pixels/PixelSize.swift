import TintypeImage

/// The size of a picture.
package struct PixelSize: Hashable, Sendable, Codable, CustomStringConvertible {
  package var width: Int
  package var height: Int

  package init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }

  package var description: String { "\(width) x \(height)" }
}

extension Bitmap {
  package var size: PixelSize { PixelSize(width: width, height: height) }
}
