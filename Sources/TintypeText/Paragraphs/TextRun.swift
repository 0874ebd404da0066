/// A line under or through text.
package struct Decoration: Hashable, Sendable {
  package enum Pattern: Hashable, Sendable { case solid, dot, dash, dashDot, dashDotDot }

  package var pattern: Pattern
  /// Nil means the text's own paint.
  package var paint: Int?

  package init(pattern: Pattern = .solid, paint: Int? = nil) {
    self.pattern = pattern
    self.paint = paint
  }
}

/// A piece of a paragraph with one set of attributes.
package struct TextRun: Hashable, Sendable {
  package enum Content: Hashable, Sendable {
    case string(String)
    /// Room for a picture that the caller draws, reaching `descent` below the baseline.
    case attachment(width: Double, height: Double, descent: Double)
  }

  package var content: Content
  package var font: FontRequest
  /// An index into the paints that are passed when the text is drawn.
  package var paint: Int
  /// Points added after each glyph.
  package var kerning: Double
  /// Points added after each character. Unless zero, it replaces `kerning` and turns ligatures off.
  package var tracking: Double
  /// Positive raises the text.
  package var baselineOffset: Double
  package var underline: Decoration?
  package var strikethrough: Decoration?

  package init(
    content: Content, font: FontRequest, paint: Int = 0, kerning: Double = 0, tracking: Double = 0,
    baselineOffset: Double = 0, underline: Decoration? = nil, strikethrough: Decoration? = nil
  ) {
    self.content = content
    self.font = font
    self.paint = paint
    self.kerning = kerning
    self.tracking = tracking
    self.baselineOffset = baselineOffset
    self.underline = underline
    self.strikethrough = strikethrough
  }

  /// The same run with every length finite, so that sums of them are too.
  var bounded: TextRun {
    let limit = 1e6
    var run = self
    run.kerning = kerning.clamped(to: -limit...limit)
    run.tracking = tracking.clamped(to: -limit...limit)
    run.baselineOffset = baselineOffset.clamped(to: -limit...limit)
    if case .attachment(let width, let height, let descent) = content {
      run.content = .attachment(
        width: width.clamped(to: 0...limit), height: height.clamped(to: 0...limit),
        descent: descent.clamped(to: -limit...limit))
    }
    return run
  }
}
