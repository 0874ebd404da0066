/// A contour that can be cut by arc length.
struct MeasuredContour {
  /// A stretch of one segment, short enough for quadrature to measure it.
  private struct Piece {
    var segment: Int
    var low: Double
    var high: Double
    var startDistance: Double
    var endDistance: Double
  }

  private static let piecesPerCurve: Int = 16

  let contour: Contour
  private var pieces: [Piece] = []

  init(_ contour: Contour) {
    self.contour = contour
    for (index, segment) in contour.segments.enumerated() {
      let count = segment.isLine ? 1 : Self.piecesPerCurve
      for step in 0..<count {
        let low = Double(step) / Double(count)
        let high = Double(step + 1) / Double(count)
        let end = length + segment.length(from: low, to: high)
        pieces.append(Piece(segment: index, low: low, high: high, startDistance: length, endDistance: end))
      }
    }
  }

  var length: Double { pieces.last?.endDistance ?? 0 }

  /// The open contour between two distances from the start.
  func part(from startDistance: Double, to endDistance: Double) -> Contour {
    guard !pieces.isEmpty else { return Contour(start: contour.start) }
    // A cut that misses a corner only by rounding must not leave a sliver there, which would get a whole join.
    let slack = length * 1e-12
    let first = position(at: startDistance, inPieceAt: startDistance + slack)
    let last = position(at: endDistance, inPieceAt: endDistance - slack)
    let opening = contour.segments[first.segment]
    var part = Contour(start: opening.point(at: first.t), heading: opening.tangent(at: first.t))
    guard endDistance - startDistance > 2 * slack, first.segment <= last.segment else { return part }
    for index in first.segment...last.segment {
      let low = index == first.segment ? first.t : 0
      let high = index == last.segment ? last.t : 1
      part.append(contour.segments[index].part(from: low, to: high))
    }
    return part
  }

  private func position(at distance: Double, inPieceAt probe: Double) -> (segment: Int, t: Double) {
    var low = 0
    var high = pieces.count - 1
    while low < high {
      let middle = (low + high) / 2
      if pieces[middle].endDistance < probe { low = middle + 1 } else { high = middle }
    }
    let piece = pieces[low]
    let wanted = distance - piece.startDistance
    guard wanted > 0 else { return (piece.segment, piece.low) }
    guard distance < piece.endDistance else { return (piece.segment, piece.high) }
    let segment = contour.segments[piece.segment]
    var t = piece.low + (piece.high - piece.low) * wanted / (piece.endDistance - piece.startDistance)
    for _ in 0..<(segment.isLine ? 0 : 5) {
      let better = t - (segment.length(from: piece.low, to: t) - wanted) / segment.velocity(at: t).length
      if better.isFinite { t = min(max(better, (piece.low + t) / 2), (piece.high + t) / 2) }
    }
    return (piece.segment, t)
  }
}

extension Segment {
  /// Three-point Gauss-Legendre quadrature of the speed.
  fileprivate func length(from low: Double, to high: Double) -> Double {
    if isLine { return (end - start).length * (high - low) }
    let middle = (low + high) / 2
    let half = (high - low) / 2
    let reach = half * 0.6.squareRoot()
    let outer = velocity(at: middle - reach).length + velocity(at: middle + reach).length
    return half * (5 * outer + 8 * velocity(at: middle).length) / 9
  }
}
