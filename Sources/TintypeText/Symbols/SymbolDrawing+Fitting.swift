import TintypeScene

extension SymbolDrawing {
  /// A drawing is stretched no further than this along one axis, compared with the other.
  static let greatestStretch: Double = 1.5
  /// Centre lines that span less than this have no size of their own to stretch: it is the pen's.
  private static let leastSpan: Double = 6

  /// With its centre lines moved so that its ink fills a box. The pen stays round and keeps its width.
  func fitted(to box: Rect, pen: Double, isFilled: Bool) -> SymbolDrawing {
    let zoom: Point = zoom(toFill: box, pen: pen, isFilled: isFilled)
    let across: Double = min(zoom.x, zoom.y * Self.greatestStretch)
    let down: Double = min(zoom.y, zoom.x * Self.greatestStretch)
    let drawing: SymbolDrawing = stretched(by: Point(x: across, y: down))
    let offset: Point = box.middle - drawing.inkBounds(pen: pen, isFilled: isFilled).middle
    return drawing.moved(by: Transform(tx: offset.x, ty: offset.y))
  }

  /// The factors on its centre lines that make its ink as large as a box.
  func zoom(toFill box: Rect, pen: Double, isFilled: Bool) -> Point {
    let lines: Rect = inkBounds(pen: 0.01, isFilled: isFilled)
    var zoom: Point = Point(x: 1, y: 1)
    // Which part is outermost, and so how much the pen adds, can change with the zoom.
    for _ in 0..<4 {
      let ink: Rect = stretched(by: zoom).inkBounds(pen: pen, isFilled: isFilled)
      zoom.x += (box.width - ink.width) / max(lines.width, Self.leastSpan)
      zoom.y += (box.height - ink.height) / max(lines.height, Self.leastSpan)
      if lines.width < Self.leastSpan { zoom.x = zoom.y }
      if lines.height < Self.leastSpan || isRow { zoom.y = zoom.x }
    }
    return zoom
  }

  /// A round pen reaches equally far all around a centre line, so nothing need be stroked.
  func inkBounds(pen: Double, isFilled: Bool) -> Rect {
    let hidden: Set<Role> = [.gap, isFilled ? .outlined : .filled]
    return parts.filter { $0.roles.isDisjoint(with: hidden) && !(isFilled && !isLinear && $0.roles.contains(.mark)) }
      .reduce(Rect.zero) { $0.union($1.path.bounds.outset(by: pen * $1.pressure / 2)) }
  }

  /// Whether it is only circles side by side, which no zoom makes taller without making them wider.
  private var isRow: Bool {
    parts.allSatisfy { $0.isRound && abs($0.path.bounds.midY - parts[0].path.bounds.midY) < 1 }
  }

  /// Dots and discs stay round.
  private func stretched(by zoom: Point) -> SymbolDrawing {
    let map: Transform = Transform(a: zoom.x, d: zoom.y)
    var drawing: SymbolDrawing = moved(by: map)
    let size: Double = abs(zoom.x * zoom.y).squareRoot()
    for (index, part) in parts.enumerated() where part.isRound {
      let from: Point = part.path.bounds.middle
      let to: Point = map.apply(to: from)
      drawing.parts[index].path = part.path.transformed(
        by: Transform(a: size, d: size, tx: to.x - from.x * size, ty: to.y - from.y * size))
    }
    return drawing
  }
}
