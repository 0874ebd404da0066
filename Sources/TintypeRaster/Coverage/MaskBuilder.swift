import Foundation
import TintypeImage

/// Collects a mask from the top row down, and each row from the left.
struct MaskBuilder {
  /// Shorter runs of one level are quicker to paint as samples.
  private static let shortestFlatRun: Int = 24

  private var mask: CoverageMask = CoverageMask()
  private var y: Int
  private var firstSpan: Int = 0
  private var firstSample: Int

  /// Spans that are added whole may refer to `samples`.
  init(firstRow: Int, samples: [UInt8] = []) {
    y = firstRow
    mask.samples = samples
    firstSample = samples.count
  }

  var finished: CoverageMask { mask }

  mutating func add(_ span: CoverageMask.Span) {
    if span.minX < span.maxX { mask.spans.append(span) }
  }

  mutating func add(level: UInt8, from minX: Int, to maxX: Int) {
    guard level != 0, minX < maxX else { return }
    let last = mask.spans.count - 1
    if last >= firstSpan && mask.spans[last].maxX == minX && mask.spans[last].level == level {
      mask.spans[last].maxX = maxX
    } else {
      mask.spans.append(CoverageMask.Span(minX: minX, maxX: maxX, level: level))
    }
  }

  /// Adds a level for each pixel, finding the flat runs among them.
  mutating func add(levels: UnsafePointer<UInt8>, count: Int, at x: Int) {
    @inline(__always) func isFlat(eightFrom index: Int) -> Bool {
      UnsafeRawPointer(levels + index).loadUnaligned(as: UInt64.self) == UInt64(levels[index]) &* 0x0101_0101_0101_0101
    }
    var pending = 0
    var probe = 0
    // A run is worth taking if it is long, and so has eight equal levels at a probe, or if it is clear or solid at an end.
    while probe < count {
      let level = levels[probe]
      let isPlainEnd = (probe == 0 || probe == count &- 1) && (level == 0 || level == 255)
      var start = probe
      var end = probe &+ 1
      if isPlainEnd || probe &+ 8 <= count && isFlat(eightFrom: probe) {
        while start > pending && levels[start &- 1] == level { start &-= 1 }
        while end &+ 7 <= count && isFlat(eightFrom: end &- 1) { end &+= 7 }
        while end < count && levels[end] == level { end &+= 1 }
        if end &- start >= Self.shortestFlatRun || (start == 0 || end == count) && (level == 0 || level == 255) {
          addSamples(levels + pending, count: start - pending, at: x + pending)
          add(level: level, from: x + start, to: x + end)
          pending = end
        }
      }
      probe = max(end, min(probe &+ Self.shortestFlatRun &- 8, count &- 1))
    }
    addSamples(levels + pending, count: count - pending, at: x + pending)
  }

  /// Ends the row, which stands for `count` equal ones.
  mutating func endRow(count: Int = 1) {
    defer {
      y += count
      firstSpan = mask.spans.count
      firstSample = mask.samples.count
    }
    guard firstSpan < mask.spans.count else { return }
    var row = CoverageMask.Row(spans: firstSpan..<mask.spans.count)
    let box = PixelRect(
      minX: mask.spans[firstSpan].minX, minY: y, maxX: mask.spans[mask.spans.count - 1].maxX, maxY: y + count)
    if let last = mask.rows.last, isEqual(last, row) {
      mask.spans.removeLast(row.spans.count)
      mask.samples.removeLast(mask.samples.count - firstSample)
      row = last
    } else {
      for index in row.spans where mask.spans[index].level == 255 {
        let span = mask.spans[index]
        if span.maxX - span.minX > row.opaque.count { row.opaque = span.minX..<span.maxX }
      }
    }
    if !mask.isEmpty && y > mask.bounds.maxY {
      mask.rows.append(contentsOf: repeatElement(CoverageMask.Row(), count: y - mask.bounds.maxY))
    }
    if count == 1 { mask.rows.append(row) } else { mask.rows.append(contentsOf: repeatElement(row, count: count)) }
    mask.bounds = mask.bounds.union(box)
  }

  private mutating func addSamples(_ levels: UnsafePointer<UInt8>, count: Int, at x: Int) {
    guard count > 0 else { return }
    mask.spans.append(CoverageMask.Span(minX: x, maxX: x + count, level: 0, firstSample: mask.samples.count))
    mask.samples.append(contentsOf: UnsafeBufferPointer(start: levels, count: count))
  }

  private func isEqual(_ first: CoverageMask.Row, _ second: CoverageMask.Row) -> Bool {
    guard first.spans.count == second.spans.count else { return false }
    for offset in 0..<first.spans.count {
      let a = mask.spans[first.spans.lowerBound + offset]
      let b = mask.spans[second.spans.lowerBound + offset]
      guard a.minX == b.minX, a.maxX == b.maxX, a.level == b.level else { return false }
      let isSame =
        a.isFlat
        || mask.samples.withUnsafeBytes { samples in
          samples.baseAddress.map { memcmp($0 + a.firstSample, $0 + b.firstSample, a.maxX - a.minX) == 0 } ?? true
        }
      if !isSame { return false }
    }
    return true
  }
}
