import TintypeBase
import TintypeImage
import TintypeRaster
import TintypeScene

/// Bitmaps to draw into again. The first touch of fresh memory costs more than drawing a screen does.
enum Canvases {
  /// What is kept between pictures, in all: an iPad's screen for each of the most threads there can be.
  private static let pixelBudget: Int = 48_000_000
  private static let spare: Locked<[Bitmap]> = Locked([])

  static func draw(_ list: DisplayList, then use: (Bitmap) -> Void) {
    var bitmap = spare.withLock { $0.popLast() } ?? Bitmap(width: 0, height: 0)
    Rasterizer.render(list, into: &bitmap)
    use(bitmap)
    spare.withLock { [bitmap = consume bitmap] spare in
      if spare.reduce(bitmap.pixels.capacity, { $0 + $1.pixels.capacity }) <= pixelBudget { spare.append(bitmap) }
    }
  }
}
