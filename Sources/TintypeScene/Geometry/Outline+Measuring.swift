extension Outline {
  /// Where the next element would start.
  package var currentPoint: Point? {
    switch elements.last {
    case nil: return nil
    case .move(let point), .line(let point), .quad(_, let point), .cubic(_, _, let point): return point
    case .close:
      for case .move(let point) in elements.reversed() { return point }
      return firstPoint
    }
  }

  /// The smallest rectangle around the curves themselves, or `.zero` without any. Non-finite contours are left out.
  package var bounds: Rect {
    var low = Point(x: .infinity, y: .infinity)
    var high = Point(x: -.infinity, y: -.infinity)
    func include(_ point: Point) {
      low = Point(x: min(low.x, point.x), y: min(low.y, point.y))
      high = Point(x: max(high.x, point.x), y: max(high.y, point.y))
    }
    func isInside(_ point: Point) -> Bool {
      point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y
    }
    for contour in contours where contour.isFinite {
      include(contour.start)
      for segment in contour.segments {
        include(segment.end)
        if isInside(segment.control1) && isInside(segment.control2) { continue }
        for t in segment.turningPoints(of: \.x) + segment.turningPoints(of: \.y) { include(segment.point(at: t)) }
      }
    }
    return low.isFinite ? Rect(minX: low.x, minY: low.y, maxX: high.x, maxY: high.y) : .zero
  }

  /// Whether filling the outline covers a point.
  package func contains(_ point: Point, rule: FillRule) -> Bool {
    var winding = 0
    for contour in contours where contour.isFinite {
      for segment in contour.segments { winding += segment.crossings(rightOf: point) }
      winding += Segment(from: contour.end, to: contour.start).crossings(rightOf: point)
    }
    return rule == .nonZero ? winding != 0 : winding & 1 != 0
  }

  /// The stretch between two fractions of the whole length, closing segments included.
  package func trimmed(from start: Double, to end: Double) -> Outline {
    guard start < end else { return Outline() }
    if start <= 0 && end >= 1 { return self }
    let measured = contours.map(MeasuredContour.init).filter { $0.length.isFinite }
    let total = measured.reduce(0) { $0 + $1.length }
    var result = Outline()
    var passed = 0.0
    for contour in measured {
      let low = max(start * total - passed, 0)
      let high = min(end * total - passed, contour.length)
      passed += contour.length
      guard low < high else { continue }
      result.append(low == 0 && high == contour.length ? contour.contour : contour.part(from: low, to: high))
    }
    return result
  }

  package func translated(by vector: Point) -> Outline { transformed(by: Transform(tx: vector.x, ty: vector.y)) }
}

extension Segment {
  /// Downward crossings less upward ones, of the ray that goes right from a point.
  fileprivate func crossings(rightOf origin: Point) -> Int {
    let stops = [0] + turningPoints(of: \.y).sorted() + [1]
    var sum = 0
    for (first, last) in zip(stops, stops.dropFirst()) {
      let startsAbove = point(at: first).y <= origin.y
      guard startsAbove != (point(at: last).y <= origin.y) else { continue }
      var low = first
      var high = last
      for _ in 0..<48 {
        let middle = (low + high) / 2
        if (point(at: middle).y <= origin.y) == startsAbove { low = middle } else { high = middle }
      }
      if point(at: low).x > origin.x { sum += startsAbove ? 1 : -1 }
    }
    return sum
  }
}
