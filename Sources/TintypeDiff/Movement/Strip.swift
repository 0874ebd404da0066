import TintypeBase
import TintypeImage

/// Part of a picture seen as a sequence of lines: rows when it is vertical, and columns when it is not.
struct Strip {
  let isVertical: Bool
  /// Line 0 is the first of these.
  let along: Range<Int>
  let across: Range<Int>

  /// Takes in one more line at each end, which shows the edges of what moved.
  init(isVertical: Bool, along: Range<Int>, across: Range<Int>) {
    self.isVertical = isVertical
    self.across = across
    self.along = max(along.lowerBound - 1, 0)..<along.upperBound + 1
  }

  func area(_ lines: Range<Int>) -> PixelRect {
    let span = along.lowerBound + lines.lowerBound..<along.lowerBound + lines.upperBound
    return isVertical ? PixelRect(columns: across, rows: span) : PixelRect(columns: span, rows: across)
  }

  func hashes(of bitmap: Bitmap) -> [UInt64] {
    let lines = along.clamped(to: 0..<(isVertical ? bitmap.height : bitmap.width))
    if isVertical {
      return lines.map { y in
        bitmap.pixels[(y * bitmap.width + across.lowerBound)...].prefix(across.count).withUnsafeBytes {
          Digest(of: $0).word
        }
      }
    }
    var hashes = [UInt64](repeating: 0, count: lines.count)
    hashes.withUnsafeMutableBufferPointer { hashes in
      bitmap.pixels.withUnsafeBufferPointer { pixels in
        for y in across {
          let start = y * bitmap.width + lines.lowerBound
          for index in hashes.indices {
            let mixed = (hashes[index] &+ UInt64(pixels[start &+ index]) &+ 1) &* 0x9E37_79B9_7F4A_7C15
            hashes[index] = mixed ^ mixed >> 29
          }
        }
      }
    }
    return hashes
  }

  /// Whether every line of the picture from this one on is the same.
  func isBlank(_ bitmap: Bitmap, after line: Int) -> Bool {
    let first = along.lowerBound + line
    if isVertical {
      return (first..<bitmap.height).allSatisfy { bitmap.matches(bitmap, row: $0, otherRow: first, columns: across) }
    }
    return across.allSatisfy { y in (first..<bitmap.width).allSatisfy { bitmap[$0, y] == bitmap[first, y] } }
  }

  /// Puts a run's old lines where they are now.
  func copy(_ run: LineAlignment.Run, from old: Bitmap, to target: inout Bitmap) {
    let place = area(run.lines)
    let (dx, dy) = isVertical ? (0, run.offset) : (run.offset, 0)
    for y in place.rows {
      let to = y * target.width + place.x
      let from = (y - dy) * old.width + place.x - dx
      target.pixels.replaceSubrange(to..<to + place.width, with: old.pixels[from..<from + place.width])
    }
  }
}
