import TintypeImage

/// What became of each pixel, on a canvas large enough for both pictures.
struct ChangeMap: Sendable {
  enum Mark: UInt8, Sendable {
    case same, tolerated, changed
    /// Room that was inserted or removed, whatever is drawn there.
    case band
  }

  let size: PixelSize
  /// Empty for a row in which nothing differs, as most are.
  private(set) var rows: [[Mark]]
  private(set) var changedCount: Int = 0
  private(set) var toleratedCount: Int = 0
  private(set) var largestChannelDelta: Int = 0

  /// Compares pixels at equal positions. Those that only one picture has are changed, whatever the tolerance.
  init(old: Bitmap, new: Bitmap, tolerance: Tolerance, ignoring ignored: [PixelRect]) {
    size = PixelSize(width: max(old.width, new.width), height: max(old.height, new.height))
    rows = Array(repeating: [], count: size.height)
    let judge = PixelJudge(old: old, new: new, tolerance: tolerance)
    let shared = PixelSize(width: min(old.width, new.width), height: min(old.height, new.height))
    for y in 0..<size.height {
      if y < shared.height, !old.matches(new, row: y, otherRow: y, columns: 0..<shared.width) {
        compare(row: y, width: shared.width, judge: judge, ignoring: ignored.filter { $0.rows.contains(y) })
      }
      let widths = (y < old.height ? old.width : 0, y < new.height ? new.width : 0)
      let unshared = min(widths.0, widths.1)..<max(widths.0, widths.1)
      guard !unshared.isEmpty else { continue }
      mark(PixelRect(columns: unshared, rows: y..<y + 1), as: .band)
      changedCount += unshared.count
    }
  }

  /// Marks the pixels of an area that have no other mark.
  mutating func mark(_ area: PixelRect, as mark: Mark) {
    for y in area.rows.clamped(to: 0..<size.height) {
      if rows[y].isEmpty { rows[y] = Array(repeating: .same, count: size.width) }
      for x in area.columns.clamped(to: 0..<size.width) where rows[y][x] == .same { rows[y][x] = mark }
    }
  }

  private mutating func compare(row y: Int, width: Int, judge: PixelJudge, ignoring ignored: [PixelRect]) {
    var marks = [Mark](repeating: .same, count: size.width)
    let old = judge.old.pixels[(y * judge.old.width)...]
    let new = judge.new.pixels[(y * judge.new.width)...]
    var last = (old: UInt32(0), new: UInt32(0), delta: 0)
    let isExact =
      judge.tolerance.channelDelta == 0 && judge.tolerance.threshold == nil && !judge.tolerance.ignoresAntialiasing
    for x in 0..<width {
      let a = old[old.startIndex &+ x]
      let b = new[new.startIndex &+ x]
      // The colour under a clear pixel is no part of the picture.
      guard a != b, (a | b) >> 24 != 0, !ignored.contains(where: { $0.columns.contains(x) }) else { continue }
      if a != last.old || b != last.new {
        last = (a, b, PixelJudge.channelDelta(a >> 24 == 0 ? b & 0xFF_FFFF : a, b >> 24 == 0 ? a & 0xFF_FFFF : b))
        largestChannelDelta = max(largestChannelDelta, last.delta)
      }
      if !isExact, judge.tolerates(x: x, y: y, channelDelta: last.delta) {
        marks[x] = .tolerated
        toleratedCount += 1
      } else {
        marks[x] = .changed
        changedCount += 1
      }
    }
    rows[y] = marks
  }
}

extension Bitmap {
  /// Whether part of a row holds the same values as that part of a row in another picture.
  func matches(_ other: Bitmap, row: Int, otherRow: Int, columns: Range<Int>) -> Bool {
    pixels[row * width + columns.lowerBound..<row * width + columns.upperBound].withUnsafeBufferPointer { mine in
      other.pixels[(otherRow * other.width + columns.lowerBound)...].prefix(mine.count).withUnsafeBufferPointer {
        theirs in
        guard let a = mine.baseAddress, let b = theirs.baseAddress, mine.count == theirs.count else { return true }
        // Without an early exit the loop is vectorised.
        var difference: UInt32 = 0
        for index in 0..<mine.count { difference |= a[index] ^ b[index] }
        return difference == 0
      }
    }
  }
}
