import TintypeScene

extension ParagraphLayout {
  /// Draws the text with its top left corner at `origin`. A run whose paint is not in `paints` draws nothing.
  package func commands(at origin: Point, paints: [Paint]) -> [DrawCommand] {
    var commands: [DrawCommand] = []
    for (line, baseline) in zip(rows, baselines) {
      var rest = ShapedText.inVisualOrder(visibleClusters(of: line, keepsSpaces: line.ending != .wrap))[...]
      while let first = rest.first {
        let stretch = rest.prefix { $0.cluster.run == first.cluster.run }
        rest = rest.dropFirst(stretch.count)
        let run = text.runs[first.cluster.run]
        let font = text.fonts[first.cluster.run]
        let start = origin + Point(x: left(of: line), y: baseline - style.rounded(run.baselineOffset * text.scale))
        let span = (left: start.x + first.start, right: start.x + stretch[stretch.endIndex - 1].end)
        let thickness = max(style.rounded(font.metrics.underlineThickness), 1 / style.pixelsPerPoint)

        func decorate(with decoration: Decoration?, below offset: Double) {
          guard let decoration, paints.indices.contains(decoration.paint ?? run.paint) else { return }
          let y = start.y + style.rounded(offset) + thickness / 2
          let rule = Outline(elements: [.move(Point(x: span.left, y: y)), .line(Point(x: span.right, y: y))])
          let pen = Pen(width: thickness, dash: decoration.pattern.lengths.map { $0 * thickness })
          commands.append(.stroke(rule, pen, paints[decoration.paint ?? run.paint]))
        }

        decorate(with: run.underline, below: font.metrics.underlineOffset - thickness / 2)
        var items: [GlyphRun.Item] = []
        var pictures: [(PlacedColorGlyph, Point)] = []
        for (cluster, left, right) in stretch {
          // From right to left, kerning is part of a glyph's offset, even where the line ends before its partner.
          let place = start + Point(x: cluster.isRightToLeft ? right - cluster.advance - cluster.kerning : left, y: 0)
          items += cluster.ink.items.map { GlyphRun.Item(glyph: $0.glyph, origin: place + $0.origin * font.size) }
          pictures += cluster.ink.pictures.map { ($0, place) }
        }
        if font.size > 0, paints.indices.contains(run.paint) {
          if !items.isEmpty { commands.append(.glyphs(GlyphRun(size: font.size, items: items), paints[run.paint])) }
          commands += pictures.map { $0.command(size: font.size, at: $1, paint: paints[run.paint]) }
        }
        decorate(with: run.strikethrough, below: -(font.metrics.xHeight + thickness) / 2)
      }
    }
    return commands
  }
}

extension Decoration.Pattern {
  /// Drawn and skipped lengths, in thicknesses of the line.
  fileprivate var lengths: [Double] {
    switch self {
    case .solid: []
    case .dot: [3, 3]
    case .dash: [10, 5]
    case .dashDot: [10, 3, 3, 3]
    case .dashDotDot: [10, 3, 3, 3, 3, 3]
    }
  }
}
