import TintypeBase

/// One shape of a font. Fonts hand out the same instance each time, so its identity keys the cache of drawn masks.
package final class Glyph: Sendable {
  /// In ems, with the origin on the baseline and y growing downwards. Filled by non-zero winding.
  package let outline: Outline
  /// The outline's bounds.
  package let bounds: Rect
  /// Of the outline, worked out once for all the scenes that show it.
  let digest: Digest

  package init(outline: Outline) {
    self.outline = outline
    bounds = outline.bounds
    digest = outline.digest
  }
}

/// Glyphs of one size, each at its own place.
package struct GlyphRun: Sendable {
  package struct Item: Sendable {
    package var glyph: Glyph
    package var origin: Point

    package init(glyph: Glyph, origin: Point) {
      self.glyph = glyph
      self.origin = origin
    }
  }

  /// The length of an em.
  package var size: Double
  package var items: [Item]

  package init(size: Double, items: [Item]) {
    self.size = size
    self.items = items
  }
}

extension GlyphRun {
  /// The bounds of each glyph, where it is drawn.
  package var glyphBoxes: [Rect] {
    items.map { Transform(a: size, d: size).apply(to: $0.glyph.bounds).offset(by: $0.origin) }
  }
}
