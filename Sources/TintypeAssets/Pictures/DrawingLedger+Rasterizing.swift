import TintypeScene

/// A few bytes can ask for millions of dashes, or for edges that each cross the whole picture.
extension DrawingLedger {
  /// The price of an edge as long as the picture.
  private static let crossingCost: Double = 100
  /// The price of a turn with a pen as wide as the picture, which sweeps out hundreds of such edges.
  private static let widestTurnCost: Double = 20_000

  /// Pays for what the rasterizer will have to do. `map` takes the picture to the unit square.
  func spend(onDrawing commands: [DrawCommand], under map: Transform) throws {
    for command in commands {
      switch command {
      case .fill(let outline, _, _), .clip(let outline, _, _): try spend(along: outline, pen: nil, under: map)
      case .stroke(let outline, let pen, _): try spend(along: outline, pen: pen, under: map)
      case .mask(let mask, _): try spend(onDrawing: mask, under: map)
      case .transform(let own, let content):
        try spend(onDrawing: content, under: own.then(map))
        continue
      default: break
      }
      try spend(onDrawing: command.content ?? [], under: map)
    }
  }

  private func spend(along outline: Outline, pen: Pen?, under map: Transform) throws {
    let stretch = max(Point(x: map.a, y: map.b).length, Point(x: map.c, y: map.d).length)
    let lengths = outline.contours.flatMap(\.segments).map {
      ($0.control1 - $0.start).length + ($0.control2 - $0.control1).length + ($0.end - $0.control2).length
    }
    var work = lengths.reduce(0) { $0 + ($1 * stretch).unit } * Self.crossingCost
    if let pen {
      let period = pen.dash.reduce(0, +)
      let width = (pen.width * stretch).unit
      let dashes = period > 0 ? lengths.reduce(0, +) / period * Double(pen.dash.count) : 0
      work += dashes * (Double(Self.segmentCost) + width * Self.crossingCost)
      work += Double(lengths.count) * width * width.squareRoot() * Self.widestTurnCost
    }
    try spend(work < Double(Limits.work) ? Int(work) : Limits.work)
  }
}
