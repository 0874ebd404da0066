import TintypeScene

/// A paragraph broken into lines for one proposal. Positions are in points from its top left corner.
package struct ParagraphLayout: Sendable {
  package let width: Double
  package let height: Double

  let text: ShapedText
  let style: ParagraphStyle
  let rows: [Line]
  let baselines: [Double]

  init(text: ShapedText, lines: [Line], style: ParagraphStyle, proposedWidth: Double) {
    self.text = text
    self.style = style
    rows = lines
    width = style.roundedUp(min(lines.reduce(0) { max($0, $1.fullWidth) }, proposedWidth))

    let first = style.rounded(lines[0].ascent)
    var drop = 0.0
    var baselines = [first]
    for (above, line) in zip(lines, lines.dropFirst()) {
      drop += above.descent + style.gap(forLeading: above.leading) + line.ascent
      baselines.append(style.roundedUp(first + drop))
    }
    self.baselines = baselines

    let font = text.fonts[0].metrics
    let pitch = font.lineHeight + style.gap(forLeading: font.extraLeading)
    let reserved = Double(max(0, style.reservedLines - lines.count)) * pitch
    height = style.roundedUp(lines[0].ascent + drop + lines[lines.count - 1].descent + reserved)
  }

  package var firstBaseline: Double { baselines[0] }
  package var lastBaseline: Double { baselines[baselines.count - 1] }
  package var isTruncated: Bool { rows[rows.count - 1].ending == .truncated }
  /// How far the text was shrunk to fit, where 1 is not at all.
  package var scaleFactor: Double { text.scale }

  package var lineFrames: [Rect] {
    zip(rows, baselines).map { line, baseline in
      Rect(x: left(of: line), y: baseline - line.ascent, width: line.width, height: line.ascent + line.descent)
    }
  }

  /// What each line shows, with its ellipsis and without spaces at its end. U+FFFC stands for an attachment.
  package var lines: [String] {
    rows.map { String(visibleClusters(of: $0, keepsSpaces: false).map(\.cluster.character).filter { $0 != "\u{AD}" }) }
  }

  /// The words that were too long for a line and had to be split.
  package var brokenWords: [String] {
    var words: [Range<Int>] = []
    for line in rows where line.ending == .insideWord && words.last?.contains(line.head.upperBound) != true {
      words.append(text.word(around: line.head.upperBound))
    }
    return words.map { String(text.clusters[$0].map(\.character)) }
  }

  /// Where to draw the attachments that were not truncated away.
  package var attachments: [(run: Int, frame: Rect)] {
    zip(rows, baselines).flatMap { line, baseline in
      ShapedText.inVisualOrder(visibleClusters(of: line, keepsSpaces: line.ending != .wrap)).compactMap {
        cluster, start, end in
        let run = text.runs[cluster.run]
        guard case .attachment(_, let height, let descent) = run.content, cluster.kind == .ideograph else { return nil }
        let top = baseline + (descent - height - run.baselineOffset) * text.scale
        return (cluster.run, Rect(x: left(of: line) + start, y: top, width: end - start, height: height * text.scale))
      }
    }
  }

  func left(of line: Line) -> Double {
    switch style.alignment {
    case .left: 0
    case .center: max(0, width - line.width) / 2
    case .right: max(0, width - line.width)
    }
  }

  func visibleClusters(of line: Line, keepsSpaces: Bool) -> [(cluster: Cluster, start: Double, end: Double)] {
    var placed = text.placedClusters(of: line)
    while !keepsSpaces, placed.last?.cluster.kind == .space { placed.removeLast() }
    return placed
  }
}
