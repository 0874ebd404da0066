import TintypeImage

/// Lays ink on one area of a surface.
struct Brush {
  /// The coverage of a run of pixels.
  private enum Cover {
    case flat(UInt32)
    case varying(UnsafePointer<UInt8>)

    @inline(__always) subscript(index: Int) -> UInt32 {
      switch self {
      case .flat(let level): level
      case .varying(let levels): UInt32(levels[index])
      }
    }
  }

  var surface: Surface
  /// Within the surface's bounds.
  var area: PixelRect
  /// Room for one row of a shader's colours.
  let shaded: UnsafeMutablePointer<UInt32>

  /// Fills the whole surface, hidden or not: memory that is not yet in the cache is quickest written in one sweep.
  func clear(to pixel: UInt32) { PixelRun.fill(surface.base, count: surface.bounds.area, with: pixel) }

  func fill(_ mask: SharedMask, with ink: Ink, except occluder: SharedMask?) {
    if case .solid(let color, let alpha) = ink {
      forEachRun(of: mask, except: occluder) { x, y, count, cover in
        let pixels = surface.pixels(x: x, y: y)
        switch cover {
        case .flat(let level): PixelRun.mix(pixels, count: count, toward: color, amount: Pixel.product(level, alpha))
        case .varying(let levels): PixelRun.mix(pixels, count: count, toward: color, coverage: levels, alpha: alpha)
        }
      }
    } else {
      forEachRun(of: mask, except: occluder) { shade(x: $0, y: $1, count: $2, cover: $3, ink: ink) }
    }
  }

  func fill(_ glyphs: [PlacedGlyph], with ink: Ink) {
    for index in glyphs.indices {
      let visible = glyphs[index].bounds.intersection(area)
      if visible.isEmpty { continue }
      let glyph = glyphs[index]
      let stride = glyphs[index].bounds.width
      glyph.mask.levels.withUnsafeBufferPointer { levels in
        guard var row = levels.baseAddress else { return }
        row += (visible.minY - glyph.bounds.minY) * stride + visible.minX - glyph.bounds.minX
        for y in visible.rows {
          if case .solid(let color, let alpha) = ink {
            let pixels = surface.pixels(x: visible.minX, y: y)
            PixelRun.mix(pixels, count: visible.width, toward: color, coverage: row, alpha: alpha)
          } else {
            shade(x: visible.minX, y: y, count: visible.width, cover: .varying(row), ink: ink)
          }
          row += stride
        }
      }
    }
  }

  /// Copies the pixels that a clip does not wholly let through.
  ///
  /// A clip's content is painted freely and the outside put back afterwards, which costs nothing on the inside and
  /// lets no lower shape show through at the edge.
  func save(outside clip: SharedMask, to saved: Surface) {
    for y in area.rows {
      forEachPart(outside: clip.coverage.row(at: y).opaque) { minX, maxX in
        saved.pixels(x: minX, y: y).update(from: surface.pixels(x: minX, y: y), count: maxX - minX)
      }
    }
  }

  func restore(outside clip: SharedMask, from saved: Surface) {
    forEachRun(of: clip, except: clip) { x, y, count, cover in
      let before = saved.pixels(x: x, y: y)
      let after = surface.pixels(x: x, y: y)
      for index in 0..<count { before[index] = Pixel.mix(before[index], after[index], cover[index]) }
    }
    Brush(surface: saved, area: area, shaded: shaded).save(outside: clip, to: surface)
  }

  private func shade(x: Int, y: Int, count: Int, cover: Cover, ink: Ink) {
    let pixels = surface.pixels(x: x, y: y)
    switch ink {
    case .solid: break
    case .shaded(let shader):
      shader.shade(x: x, y: y, count: count, into: shaded)
      if case .flat(let level) = cover { return PixelRun.over(pixels, count: count, source: shaded, alpha: level) }
      for index in 0..<count { pixels[index] = Pixel.over(Pixel.mix(0, shaded[index], cover[index]), pixels[index]) }
    case .replacing(let shader):
      if case .flat(255) = cover { return shader.shade(x: x, y: y, count: count, into: pixels) }
      shader.shade(x: x, y: y, count: count, into: shaded)
      for index in 0..<count { pixels[index] = Pixel.mix(pixels[index], shaded[index], cover[index]) }
    }
  }

  /// Calls `body` with the area's columns on each side of a hole.
  @inline(__always) private func forEachPart(outside hole: Range<Int>?, _ body: (_ minX: Int, _ maxX: Int) -> Void) {
    guard let hole, !hole.isEmpty else { return body(area.minX, area.maxX) }
    if area.minX < hole.lowerBound { body(area.minX, min(hole.lowerBound, area.maxX)) }
    if hole.upperBound < area.maxX { body(max(hole.upperBound, area.minX), area.maxX) }
  }

  @inline(__always) private func forEachRun(
    of mask: SharedMask, except occluder: SharedMask?, _ body: (_ x: Int, _ y: Int, _ count: Int, Cover) -> Void
  ) {
    mask.coverage.spans.withUnsafeBufferPointer { spans in
      mask.coverage.samples.withUnsafeBufferPointer { samples in
        for y in area.rows {
          let row = mask.coverage.row(at: y)
          forEachPart(outside: occluder?.coverage.row(at: y).opaque) { minX, maxX in
            for index in row.spans {
              let span = spans[index]
              let start = max(span.minX, minX)
              let end = min(span.maxX, maxX)
              if start >= end { continue }
              if span.isFlat {
                body(start, y, end &- start, .flat(UInt32(span.level)))
              } else if let base = samples.baseAddress {
                body(start, y, end &- start, .varying(base + (span.firstSample &+ start &- span.minX)))
              }
            }
          }
        }
      }
    }
  }
}
