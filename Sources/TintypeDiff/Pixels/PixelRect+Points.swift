import TintypeImage
import TintypeScene

extension PixelRect {
  /// The pixels of a canvas that a rectangle in points touches, or nil when there are none.
  init?(_ rect: Rect, scale: Double, in canvas: PixelSize) {
    // The slack keeps an edge that is on a pixel boundary, but for rounding, from taking in the next pixel.
    func span(_ start: Double, _ end: Double, limit: Int) -> Range<Int>? {
      let low = (start * scale + 0.01).rounded(.down)
      let high = (end * scale - 0.01).rounded(.up)
      return low < high && low < Double(limit) && high > 0 ? Int(max(low, 0))..<Int(min(high, Double(limit))) : nil
    }
    guard let columns = span(rect.x, rect.maxX, limit: canvas.width),
      let rows = span(rect.y, rect.maxY, limit: canvas.height)
    else { return nil }
    self.init(columns: columns, rows: rows)
  }

  package func points(scale: Double) -> Rect {
    Rect(x: Double(x) / scale, y: Double(y) / scale, width: Double(width) / scale, height: Double(height) / scale)
  }
}
