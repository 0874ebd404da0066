import TintypeImage

/// How much of each pixel a shape covers, as runs. Neighbouring rows that are equal share their runs.
struct CoverageMask: Hashable {
  /// A run of pixels with one level, or with a sample each.
  struct Span: Hashable {
    var minX: Int
    var maxX: Int
    /// Zero when the run has samples, since uncovered runs are not stored.
    var level: UInt8
    var firstSample: Int = 0

    var isFlat: Bool { level != 0 }
  }

  struct Row: Hashable {
    var spans: Range<Int> = 0..<0
    /// The longest stretch that is wholly covered.
    var opaque: Range<Int> = 0..<0
  }

  var bounds: PixelRect = .empty
  /// One for each row of the bounds.
  var rows: [Row] = []
  var spans: [Span] = []
  var samples: [UInt8] = []

  var isEmpty: Bool { rows.isEmpty }

  @inline(__always) func row(at y: Int) -> Row { y >= bounds.minY && y < bounds.maxY ? rows[y &- bounds.minY] : Row() }

  func movedDown(by count: Int) -> CoverageMask {
    isEmpty ? self : CoverageMask(bounds: bounds.offset(x: 0, y: count), rows: rows, spans: spans, samples: samples)
  }

  /// Writes one row's levels, from the left of the bounds, over zeros.
  func copyRow(at y: Int, to levels: UnsafeMutablePointer<UInt8>) {
    samples.withUnsafeBufferPointer { samples in
      for span in spans[row(at: y).spans] {
        let start = levels + (span.minX - bounds.minX)
        let count = span.maxX - span.minX
        if span.isFlat {
          start.update(repeating: span.level, count: count)
        } else if let base = samples.baseAddress {
          start.update(from: base + span.firstSample, count: count)
        }
      }
    }
  }
}
