/// A rectangle of whole pixels. The maximums are just outside it.
@usableFromInline package struct PixelRect: Hashable, Sendable {
  @inlinable package static var empty: PixelRect { PixelRect(minX: 0, minY: 0, maxX: 0, maxY: 0) }

  @usableFromInline package var minX: Int
  @usableFromInline package var minY: Int
  @usableFromInline package var maxX: Int
  @usableFromInline package var maxY: Int

  @inlinable package init(minX: Int, minY: Int, maxX: Int, maxY: Int) {
    self.minX = minX
    self.minY = minY
    self.maxX = maxX
    self.maxY = maxY
  }

  package init(x: Int, y: Int, width: Int, height: Int) {
    self.init(minX: x, minY: y, maxX: x + width, maxY: y + height)
  }

  package init(columns: Range<Int>, rows: Range<Int>) {
    self.init(minX: columns.lowerBound, minY: rows.lowerBound, maxX: columns.upperBound, maxY: rows.upperBound)
  }

  @inlinable package var x: Int { minX }
  @inlinable package var y: Int { minY }
  @inlinable package var width: Int { maxX - minX }
  @inlinable package var height: Int { maxY - minY }
  @inlinable package var isEmpty: Bool { minX >= maxX || minY >= maxY }
  @inlinable package var area: Int { width * height }
  @inlinable package var rows: Range<Int> { minY..<maxY }
  @inlinable package var columns: Range<Int> { minX..<maxX }

  @inlinable package func intersection(_ other: PixelRect) -> PixelRect {
    let shared = PixelRect(
      minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX),
      maxY: min(maxY, other.maxY))
    return shared.isEmpty ? .empty : shared
  }

  @inlinable package func union(_ other: PixelRect) -> PixelRect {
    if isEmpty { return other }
    if other.isEmpty { return self }
    return PixelRect(
      minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX),
      maxY: max(maxY, other.maxY))
  }

  @inlinable package func outset(x: Int, y: Int) -> PixelRect {
    isEmpty ? .empty : PixelRect(minX: minX - x, minY: minY - y, maxX: maxX + x, maxY: maxY + y)
  }

  @inlinable package func offset(x: Int, y: Int) -> PixelRect {
    PixelRect(minX: minX + x, minY: minY + y, maxX: maxX + x, maxY: maxY + y)
  }
}

extension PixelRect: Codable {
  /// What results hold. Sums of numbers this narrow cannot overflow, whatever a file says.
  private struct Stored: Codable {
    var x: Int32
    var y: Int32
    var width: UInt32
    var height: UInt32
  }

  @usableFromInline package init(from decoder: any Decoder) throws {
    let stored = try Stored(from: decoder)
    self.init(x: Int(stored.x), y: Int(stored.y), width: Int(stored.width), height: Int(stored.height))
  }

  @usableFromInline package func encode(to encoder: any Encoder) throws {
    try Stored(
      x: Int32(clamping: x), y: Int32(clamping: y), width: UInt32(clamping: width), height: UInt32(clamping: height)
    ).encode(to: encoder)
  }
}
