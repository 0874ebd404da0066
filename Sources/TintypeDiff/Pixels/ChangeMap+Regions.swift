import TintypeImage

extension ChangeMap {
  /// More boxes than this would hide the picture.
  private static let mostRegions: Int = 24

  /// Boxes around clusters of marked pixels, in reading order. Marks under `gap` pixels apart share a box.
  func regions(includingTolerated: Bool, gap: Int) -> [PixelRect] {
    var cell = max(gap, 1)
    var boxes = cells(side: cell, from: includingTolerated ? .tolerated : .changed)
    while true {
      boxes = Self.clusters(of: boxes, cell: cell)
      if boxes.count <= Self.mostRegions { break }
      cell *= 2
    }
    var regions: [PixelRect] = []
    for var box in boxes {
      while let index = regions.firstIndex(where: { !$0.outset(x: gap, y: gap).intersection(box).isEmpty }) {
        box = box.union(regions.remove(at: index))
      }
      regions.append(box)
    }
    return regions.sorted { ($0.y, $0.x) < ($1.y, $1.x) }
  }

  /// The bounds of the marks in each square of a grid that has any.
  private func cells(side: Int, from lowest: Mark) -> [PixelRect] {
    var boxes: [PixelRect] = []
    for top in stride(from: 0, to: size.height, by: side) {
      let marked = (top..<min(top + side, size.height)).filter { !rows[$0].isEmpty }
      guard !marked.isEmpty else { continue }
      var strip = [PixelRect?](repeating: nil, count: (size.width + side - 1) / side)
      for y in marked {
        rows[y].withUnsafeBufferPointer { marks in
          for column in strip.indices {
            var first = column * side
            var last = min((column + 1) * side, marks.count) - 1
            while first <= last, marks[first].rawValue < lowest.rawValue { first += 1 }
            guard first <= last else { continue }
            while marks[last].rawValue < lowest.rawValue { last -= 1 }
            let span = PixelRect(columns: first..<last + 1, rows: y..<y + 1)
            strip[column] = strip[column]?.union(span) ?? span
          }
        }
      }
      boxes += strip.compactMap { $0 }
    }
    return boxes
  }

  /// Joins the boxes whose corners lie in the same or in touching squares of a grid.
  private static func clusters(of boxes: [PixelRect], cell: Int) -> [PixelRect] {
    let columns = (boxes.map(\.x).max() ?? 0) / cell + 3
    var grid = [PixelRect?](repeating: nil, count: columns * ((boxes.map(\.y).max() ?? 0) / cell + 3))
    for box in boxes {
      let index = (box.y / cell + 1) * columns + box.x / cell + 1
      grid[index] = grid[index]?.union(box) ?? box
    }
    let steps = [-columns - 1, -columns, -columns + 1, -1, 1, columns - 1, columns, columns + 1]
    var clusters: [PixelRect] = []
    for start in grid.indices {
      guard var cluster = grid[start].take() else { continue }
      var pending = [start]
      while let index = pending.popLast() {
        for step in steps {
          guard let box = grid[index + step].take() else { continue }
          cluster = cluster.union(box)
          pending.append(index + step)
        }
      }
      clusters.append(cluster)
    }
    return clusters
  }
}
