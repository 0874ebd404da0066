import TintypeBase
import TintypeImage

/// A change that is mostly content moving, and what differs once that is allowed for.
struct MovedContent {
  struct Move {
    var isVertical: Bool
    /// Where it was in the old picture.
    var source: PixelRect
    var offset: Int
    /// Whether all that follows, across the whole picture, moved with it.
    var isEverything: Bool

    func sentence(scale: Double?) -> String {
      func number(_ pixels: Int) -> String { Wording.number(Double(pixels) / (scale ?? 1)) }
      let unit = scale == nil ? "px" : "pt"
      let directions = isVertical ? (ahead: "down", back: "up") : (ahead: "right", back: "left")
      let direction = offset > 0 ? directions.ahead : directions.back
      let subject =
        isEverything
        ? "everything \(isVertical ? "below y = \(number(source.y))" : "right of x = \(number(source.x))") \(unit)"
        : "the \(number(source.width)) x \(number(source.height)) \(unit) at (\(number(source.x)), \(number(source.y)))"
      return "\(subject) moved \(direction) \(number(abs(offset))) \(unit)"
    }
  }

  private(set) var moves: [Move] = []
  private(set) var remainder: ChangeMap

  /// Tries whole rows, then the rows and the columns of just the changed area. Nil when none explains half the change.
  init?(old: Bitmap, new: Bitmap, direct: ChangeMap, regions: [PixelRect], tolerance: Tolerance, ignored: [PixelRect]) {
    guard let first = regions.first else { return nil }
    let changed = regions.reduce(first) { $0.union($1) }
    var strips: [Strip] = []
    if old.width == new.width {
      strips.append(Strip(isVertical: true, along: changed.rows, across: 0..<new.width))
      if changed.width < new.width {
        strips.append(Strip(isVertical: true, along: changed.rows, across: changed.columns))
      }
    }
    if old.height == new.height {
      strips.append(Strip(isVertical: false, along: changed.columns, across: changed.rows))
    }
    for strip in strips {
      guard let found = MovedContent(old: old, new: new, strip: strip, tolerance: tolerance, ignored: ignored),
        found.remainder.changedCount < direct.changedCount / 2
      else { continue }
      self = found
      return
    }
    return nil
  }

  private init?(old: Bitmap, new: Bitmap, strip: Strip, tolerance: Tolerance, ignored: [PixelRect]) {
    let oldLines = strip.hashes(of: old)
    let newLines = strip.hashes(of: new)
    let runs = LineAlignment(old: oldLines, new: newLines).runs
    let spansPicture = strip.across.count == (strip.isVertical ? new.width : new.height)
    for run in runs where run.offset != 0 {
      // Blank lines match at any offset, so they are no evidence.
      let edges = run.lines.dropFirst().filter {
        newLines[$0] != newLines[$0 - 1] && newLines[$0] == oldLines[$0 - run.offset]
      }
      guard let firstEdge = edges.first else { continue }
      let start = run.lines.lowerBound - run.offset
      let startsBlank = start > 0 && oldLines[start] == oldLines[start - 1]
      let source = (startsBlank ? firstEdge - run.offset : start)..<run.lines.upperBound - run.offset
      let isLast = runs.last?.lines == run.lines && strip.isBlank(new, after: newLines.count - 1)
      moves.append(
        Move(
          isVertical: strip.isVertical, source: strip.area(source), offset: run.offset,
          isEverything: spansPicture && isLast))
    }
    guard !moves.isEmpty else { return nil }

    var aligned = new
    for run in runs { strip.copy(run, from: old, to: &aligned) }
    remainder = ChangeMap(old: aligned, new: new, tolerance: tolerance, ignoring: ignored)
    markSeams(between: runs, old: oldLines, new: newLines, strip: strip)
  }

  /// Marks inserted lines as a band and removed ones as a seam, except for blank room that makes up for an earlier move.
  private mutating func markSeams(between runs: [LineAlignment.Run], old: [UInt64], new: [UInt64], strip: Strip) {
    var previous = LineAlignment.Run(lines: 0..<0, offset: 0)
    for run in runs {
      let start = run.lines.lowerBound
      let inserted = previous.lines.upperBound..<start
      let removed = old[previous.lines.upperBound - previous.offset..<start - run.offset]
      let makesUp = abs(run.offset) < abs(previous.offset)
      if !inserted.isEmpty, !(makesUp && Set(new[inserted]).count == 1) {
        remainder.mark(strip.area(inserted), as: .band)
      }
      if !removed.isEmpty, !(makesUp && Set(removed).count == 1) {
        remainder.mark(strip.area(start - 1..<start + 1), as: .changed)
      }
      previous = run
    }
    let rest = previous.lines.upperBound..<new.count
    if Set(new[rest]).count > 1 || previous.offset >= 0 { remainder.mark(strip.area(rest), as: .band) }
  }
}
