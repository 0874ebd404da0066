import TintypeImage
import TintypeScene

/// Any set of a canvas's pixels.
package struct PixelRegion: Equatable, Sendable {
  private let width: Int
  private var rows: [RangeSet<Int>]

  package init(_ rects: [PixelRect], in size: PixelSize) {
    width = size.width
    rows = Array(repeating: RangeSet(), count: size.height)
    for rect in rects {
      for y in rect.rows.clamped(to: rows.indices) { rows[y].insert(contentsOf: rect.columns.clamped(to: 0..<width)) }
    }
  }

  /// The pixels in which two pictures of one size differ.
  package init(between first: Bitmap, and second: Bitmap) {
    self.init([], in: first.size)
    for y in rows.indices where !first.matches(second, row: y, otherRow: y, columns: 0..<width) {
      var start: Int?
      for x in 0...width {
        let differs = x < width && first.pixels[y * width + x] != second.pixels[y * width + x]
        if differs, start == nil { start = x }
        guard !differs, let from = start else { continue }
        rows[y].insert(contentsOf: from..<x)
        start = nil
      }
    }
  }

  package var isEmpty: Bool { rows.allSatisfy(\.isEmpty) }
  package var isWholeCanvas: Bool { !rows.isEmpty && rows.allSatisfy { $0 == RangeSet(0..<width) } }

  /// Disjoint rectangles, from the top. Equal rows share theirs.
  package var rects: [PixelRect] {
    var rects: [PixelRect] = []
    var top = 0
    for y in rows.indices where y + 1 == rows.count || rows[y + 1] != rows[y] {
      rects += rows[y].ranges.map { PixelRect(columns: $0, rows: top..<y + 1) }
      top = y + 1
    }
    return rects
  }

  /// A box around each group of touching rectangles, for people to look at.
  package var outlines: [PixelRect] {
    rects.reduce(into: []) { boxes, rect in
      let reach = rect.outset(x: 1, y: 1)
      let touched = boxes.partition { !$0.intersection(reach).isEmpty }
      boxes[touched...] = [boxes[touched...].reduce(rect) { $0.union($1) }]
    }
  }

  func union(_ other: PixelRegion) -> PixelRegion { combined(with: other) { $0.union($1) } }
  func intersection(_ other: PixelRegion) -> PixelRegion { combined(with: other) { $0.intersection($1) } }
  func subtracting(_ other: PixelRegion) -> PixelRegion { combined(with: other) { $0.subtracting($1) } }

  private func combined(with other: PixelRegion, by combine: (RangeSet<Int>, RangeSet<Int>) -> RangeSet<Int>)
    -> PixelRegion
  {
    var result = self
    result.rows = zip(rows, other.rows).map(combine)
    return result
  }
}

extension Bitmap {
  /// The picture with some of its pixels cleared.
  package func clearing(_ region: PixelRegion) -> Bitmap {
    var cleared = self
    for rect in region.rects {
      for y in rect.rows {
        for x in rect.columns { cleared.pixels[y * width + x] = 0 }
      }
    }
    return cleared
  }
}
