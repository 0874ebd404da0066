import TintypeImage

/// Blurs silhouettes into shadows, and remembers them: the cards of one picture tend to fold to the same corners.
struct ShadowCaster {
  private struct Request: Hashable {
    var silhouette: CoverageMask
    var blur: GaussianBlur
    var opacity: Float

    func hash(into hasher: inout Hasher) {
      hasher.combine(silhouette.bounds)
      silhouette.samples.withUnsafeBytes { hasher.combine(bytes: $0) }
    }
  }

  private var shadows: [Request: CoverageMask] = [:]
  /// The last shadow, and its request before folding, both moved to start at row 0.
  private var last: (request: Request, offsetX: Int, shadow: CoverageMask)?

  /// The blurred silhouette, faded by `opacity` and moved by whole pixels.
  mutating func shadow(of silhouette: CoverageMask, blur: GaussianBlur, opacity: Float, offset: (x: Int, y: Int))
    -> CoverageMask
  {
    guard !silhouette.isEmpty else { return silhouette }
    let top = silhouette.bounds.minY
    let request = Request(silhouette: silhouette.movedDown(by: -top), blur: blur, opacity: opacity)
    if let last, last.request == request, last.offsetX == offset.x { return last.shadow.movedDown(by: top + offset.y) }
    let shadow = foldedShadow(of: request.silhouette, blur: blur, opacity: opacity, offsetX: offset.x)
    last = (request, offset.x, shadow)
    return shadow.movedDown(by: top + offset.y)
  }

  private mutating func foldedShadow(of silhouette: CoverageMask, blur: GaussianBlur, opacity: Float, offsetX: Int)
    -> CoverageMask
  {
    let columns = Folding(
      origin: silhouette.bounds.minX, repeats: silhouette.repeatedColumns, support: blur.horizontal.support)
    let rows = Folding(origin: silhouette.bounds.minY, repeats: silhouette.repeatedRows, support: blur.vertical.support)
    let request = Request(silhouette: silhouette.folded(columns: columns, rows: rows), blur: blur, opacity: opacity)
    let shadow = shadows[request] ?? request.silhouette.blurred(by: blur, opacity: opacity)
    shadows[request] = shadow
    return shadow.unfolded(columns: columns, rows: rows, offsetX: offsetX)
  }
}

extension CoverageMask {
  fileprivate var repeatedRows: [Bool] { rows.indices.map { $0 > 0 && rows[$0].spans == rows[$0 - 1].spans } }

  fileprivate var repeatedColumns: [Bool] {
    var repeats = [Bool](repeating: true, count: bounds.width + 1)
    for span in spans {
      let start = span.minX - bounds.minX
      let end = span.maxX - bounds.minX
      for x in start..<(span.isFlat ? start + 1 : end) { repeats[x] = false }
      repeats[end] = false
    }
    repeats.removeLast()
    return repeats
  }

  fileprivate func folded(columns: Folding, rows rowFolding: Folding) -> CoverageMask {
    var builder = MaskBuilder(firstRow: 0, samples: samples)
    forEachStretchOfEqualRows { row, lines in
      for var span in spans[row.spans] {
        span.minX = columns.folded(span.minX)
        span.maxX = columns.folded(span.maxX)
        builder.add(span)
      }
      builder.endRow(count: rowFolding.folded(lines.upperBound) - rowFolding.folded(lines.lowerBound))
    }
    return builder.finished
  }

  fileprivate func unfolded(columns: Folding, rows rowFolding: Folding, offsetX: Int) -> CoverageMask {
    var builder = MaskBuilder(firstRow: rowFolding.unfolded(bounds.minY), samples: samples)
    func place(_ x: Int) -> Int { columns.unfolded(x) + offsetX }
    forEachStretchOfEqualRows { row, lines in
      for index in row.spans {
        var rest = spans[index]
        columns.forEachCrease(in: rest.minX..<(rest.isFlat ? rest.minX : rest.maxX)) { x in
          let sample = rest.firstSample + x - rest.minX
          builder.add(Span(minX: place(rest.minX), maxX: place(x), level: 0, firstSample: rest.firstSample))
          builder.add(level: samples[sample], from: place(x), to: place(x + 1))
          rest.minX = x + 1
          rest.firstSample = sample + 1
        }
        rest.minX = place(rest.minX)
        rest.maxX = place(rest.maxX)
        builder.add(rest)
      }
      builder.endRow(count: rowFolding.unfolded(lines.upperBound) - rowFolding.unfolded(lines.lowerBound))
    }
    return builder.finished
  }

  fileprivate func blurred(by blur: GaussianBlur, opacity: Float) -> CoverageMask {
    let target = blur.spread(of: bounds)
    let levels = Scratch<UInt8>(count: bounds.width)
    var builder = MaskBuilder(firstRow: target.minY)
    blur.run(from: bounds, to: target, channels: 1, gain: opacity) { y in
      levels.base.update(repeating: 0, count: levels.count)
      copyRow(at: y, to: levels.base)
      return UnsafePointer(levels.base)
    } write: { _, blurred in
      builder.add(levels: blurred, count: target.width, at: target.minX)
      builder.endRow()
    }
    return withExtendedLifetime(levels) { builder.finished }
  }

  private func forEachStretchOfEqualRows(_ body: (Row, Range<Int>) -> Void) {
    var start = 0
    for index in rows.indices where index + 1 == rows.count || rows[index + 1].spans != rows[index].spans {
      body(rows[index], bounds.minY + start..<bounds.minY + index + 1)
      start = index + 1
    }
  }
}
