import TintypeBase
import TintypeScene

/// Styled text, shaped once, that answers layout proposals as SwiftUI's `Text` does.
package struct Paragraph: Sendable {
  /// Shrinking tries the scale factors that are whole multiples of one over this.
  private static let scaleSteps: Double = 200

  /// What will not look as it does on iOS.
  package let diagnostics: [String]

  private let style: ParagraphStyle
  private let text: ShapedText
  /// Tracking and optical size change with the point size, so each scale factor is shaped by itself.
  private let shrunk: Locked<[Int: ShapedText]>?

  package init(runs: [TextRun], style: ParagraphStyle) {
    self.style = style.bounded
    let runs = runs.isEmpty ? [TextRun(content: .string(""), font: FontRequest(size: 0))] : runs.map(\.bounded)
    text = ShapingCache.text(of: runs, fonts: style.fonts)
    diagnostics = text.diagnostics
    shrunk = self.style.minimumScaleFactor < 1 ? Locked([:]) : nil
  }

  /// Wraps, then shrinks, then truncates the text to fit a proposal, where nil sets no limit.
  package func layout(width: Double?, height: Double?) -> ParagraphLayout {
    let width = Self.limit(width)
    let height = Self.limit(height)
    let whole = layout(text, width: width, height: height)
    guard let shrunk, !whole.fits else { return whole.layout }

    func attempt(_ step: Int) -> (layout: ParagraphLayout, fits: Bool) {
      let scale = max(Double(step) / Self.scaleSteps, style.minimumScaleFactor)
      let shaped = shrunk.entry(for: step) { ShapedText(runs: text.runs, fonts: style.fonts, scale: scale) }
      return layout(shaped, width: width, height: height)
    }
    var low = Int(style.minimumScaleFactor * Self.scaleSteps)
    var high = Int(Self.scaleSteps)
    var best = attempt(low)
    while best.fits, high - low > 1 {
      let middle = (low + high) / 2
      let candidate = attempt(middle)
      if candidate.fits {
        low = middle
        best = candidate
      } else {
        high = middle
      }
    }
    return best.layout
  }

  private static func limit(_ proposal: Double?) -> Double {
    proposal?.clamped(to: 0...Double.infinity, fallback: .infinity) ?? .infinity
  }

  private func layout(_ text: ShapedText, width: Double, height: Double) -> (layout: ParagraphLayout, fits: Bool) {
    var lines: [Line] = []
    var start = 0
    var bottom = 0.0
    var isComplete = false
    while !isComplete, lines.count < style.lineLimit ?? .max {
      let longest = text.line(from: start, width: width)
      let line = text.withHeight(text.avoidingOrphan(after: longest, width: width, share: style.widestJoinedLine))
      let next = bottom + (lines.last.map { style.gap(forLeading: $0.leading) } ?? 0) + line.ascent + line.descent
      if !lines.isEmpty, next > height + ParagraphStyle.slack { break }
      lines.append(line)
      start = line.head.upperBound + (line.ending == .newline ? 1 : 0)
      bottom = next
      isComplete = line.ending == .endOfText
    }
    // A final line feed that finds no room hides nothing.
    let hidesText = start < text.clusters.count
    if hidesText {
      let from = lines.removeLast().head.lowerBound
      lines.append(text.withHeight(text.truncatedLine(from: from, width: width, mode: style.truncation)))
    }
    // Measured: text shrinks before it cuts a word, but not before it hyphenates one.
    let fits =
      !hidesText && !lines.contains { $0.ending == .insideWord && $0.insert == nil }
      && bottom <= height + ParagraphStyle.slack
      && lines.allSatisfy { $0.ending != .endOfText || $0.head.count > 1 || $0.width <= width + ParagraphStyle.slack }
    return (ParagraphLayout(text: text, lines: lines, style: style, proposedWidth: width), fits)
  }
}
