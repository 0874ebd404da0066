/// Cuts contours into dashes.
struct DashPattern {
  /// The most dashes in one outline. A finer pattern is drawn solid.
  static let maximumDashCount: Double = 100_000

  /// Drawn and skipped lengths in turn, an even number of them.
  private let lengths: [Double]
  private let period: Double
  private let phase: Double

  /// Fails for a solid pen, and for a pattern that has no length or a negative one.
  init?(_ pen: Pen) {
    lengths = pen.dash.count.isMultiple(of: 2) ? pen.dash : pen.dash + pen.dash
    period = lengths.reduce(0, +)
    guard period > 0, period.isFinite, lengths.allSatisfy({ $0 >= 0 }) else { return nil }
    let offset = pen.dashPhase.isFinite ? pen.dashPhase.truncatingRemainder(dividingBy: period) : 0
    phase = offset < 0 ? offset + period : offset
  }

  func dashes(of contours: [Contour]) -> [Contour] {
    let measured = contours.map(MeasuredContour.init)
    let count = measured.reduce(0) { $0 + $1.length } / period * Double(lengths.count / 2)
    return count <= Self.maximumDashCount ? measured.flatMap(dashes) : contours
  }

  private func dashes(of path: MeasuredContour) -> [Contour] {
    var stretches = drawnStretches(upTo: path.length)
    guard path.contour.isClosed, let first = stretches.first, let last = stretches.last, first.start == 0,
      last.end >= path.length * (1 - 1e-12)
    else { return stretches.map { path.part(from: $0.start, to: $0.end) } }
    if stretches.count == 1 { return [path.contour] }

    // The last dash runs into the first, so the seam gets a join rather than two caps.
    var acrossSeam = path.part(from: last.start, to: path.length)
    acrossSeam.segments += path.part(from: 0, to: first.end).segments
    stretches.removeLast()
    return stretches.dropFirst().map { path.part(from: $0.start, to: $0.end) } + [acrossSeam]
  }

  private func drawnStretches(upTo length: Double) -> [(start: Double, end: Double)] {
    var stretches: [(start: Double, end: Double)] = []
    var start = -phase
    var index = 0
    while start <= length {
      let end = start + lengths[index]
      let isDot = lengths[index] == 0 || length == 0
      let low = max(start, 0)
      let high = min(end, length)
      if isDot ? low <= high : high - low > length * 1e-12 { stretches.append((low, high)) }
      start = end + lengths[index + 1]
      index = (index + 2) % lengths.count
    }
    return stretches
  }
}
