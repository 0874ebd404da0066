import TintypeImage
import TintypeScene

extension PixelRect {
  var rect: Rect { Rect(x: Double(minX), y: Double(minY), width: Double(width), height: Double(height)) }
}

extension Double {
  /// The nearest value in a range; NaN becomes its lower end.
  @inline(__always) func clamped(_ low: Double, _ high: Double) -> Double {
    guard self > low else { return low }
    return self < high ? self : high
  }

  /// Rounds a value of moderate size down. Without SSE4, `rounded(.down)` is a call into the C library.
  @inline(__always) var floored: Int {
    let whole = Int(self)
    return Double(whole) > self ? whole - 1 : whole
  }
}

extension Int {
  func dividedRoundingDown(by divisor: Int) -> Int { (self < 0 ? self - divisor + 1 : self) / divisor }
}
