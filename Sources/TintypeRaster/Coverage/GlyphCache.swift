import TintypeBase
import TintypeImage
import TintypeScene

/// A glyph's coverage, with a level for every pixel.
final class GlyphMask: Sendable {
  /// Relative to the pixel that holds the glyph's origin. The width is a multiple of four, as the blending loop likes.
  let bounds: PixelRect
  let levels: [UInt8]

  init(_ coverage: CoverageMask) {
    var box = coverage.bounds
    box.maxX = box.minX + (box.width + 3) & ~3
    var dense = [UInt8](repeating: 0, count: box.area)
    dense.withUnsafeMutableBufferPointer { dense in
      guard let base = dense.baseAddress else { return }
      for y in box.rows { coverage.copyRow(at: y, to: base + (y - box.minY) * box.width) }
    }
    bounds = box
    levels = dense
  }
}

/// Glyph masks, shared by all threads. A mask depends only on its key, so the cache's state never shows in a picture.
final class GlyphCache: Sendable {
  struct Key: Hashable {
    /// Held, so that no other glyph can take over its address.
    let glyph: Glyph
    /// From ems to pixels. It moves the origin only by the part of a pixel that is its phase.
    let transform: Transform

    static func == (a: Key, b: Key) -> Bool { a.glyph === b.glyph && a.transform == b.transform }

    func hash(into hasher: inout Hasher) {
      hasher.combine(ObjectIdentifier(glyph))
      hasher.combine(transform.a + transform.b * 3 + transform.tx / 64 + transform.ty / 1024)
    }
  }

  /// Masks in use move to `recent`. When that is full it replaces `older`, whose other masks are dropped.
  private struct Generations {
    var recent: [Key: GlyphMask] = [:]
    var older: [Key: GlyphMask] = [:]
    var recentBytes: Int = 0
  }

  static let shared: GlyphCache = GlyphCache(capacity: 32 << 20)
  /// Origins are rounded to this many places in a pixel, along each axis.
  static let phases: Int = 4
  /// Glyphs that reach further from their origin, in pixels, are filled as outlines.
  static let largestReach: Int = 320
  private static let bytesPerEntry: Int = 256

  private let capacity: Int
  private let generations: Locked<Generations> = Locked(Generations())

  init(capacity: Int) { self.capacity = capacity }

  var count: Int { generations.withLock { $0.recent.count + $0.older.count } }

  func mask(for key: Key) -> GlyphMask {
    if let mask = generations.withLock({ $0.recent[key] }) { return mask }
    let reach = Self.largestReach + 1
    let box = PixelRect(minX: -reach, minY: -reach, maxX: reach, maxY: reach)
    let mask =
      generations.withLock { $0.older.removeValue(forKey: key) }
      ?? GlyphMask(CoverageMask(filling: key.glyph.outline, rule: .nonZero, transform: key.transform, within: box))
    generations.withLock { state in
      let bytes = mask.levels.count + Self.bytesPerEntry
      if state.recentBytes + bytes > capacity / 2 { state = Generations(older: state.recent) }
      if state.recent.updateValue(mask, forKey: key) == nil { state.recentBytes += bytes }
    }
    return mask
  }
}
