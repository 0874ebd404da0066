/// What layout learned about a view, beyond its frame.
package struct ViewFacts: Equatable, Sendable {
  /// How a text was set.
  package struct Text: Equatable, Sendable {
    package var pointSize: Double
    package var isBold: Bool
    /// The colours of its runs, with the opacity of enclosing views; empty for a gradient.
    package var colors: [RGBA]
    /// The box of each line's characters, in the picture's points.
    package var lineFrames: [Rect]
    package var isTruncated: Bool
    /// Words that did not fit a line of their own, and so were split.
    package var brokenWords: [String]

    package init(
      pointSize: Double, isBold: Bool, colors: [RGBA], lineFrames: [Rect], isTruncated: Bool, brokenWords: [String]
    ) {
      self.pointSize = pointSize
      self.isBold = isBold
      self.colors = colors
      self.lineFrames = lineFrames
      self.isTruncated = isTruncated
      self.brokenWords = brokenWords
    }
  }

  package var text: Text?
  /// The area that clipping leaves for the view, or nil when nothing clips it.
  package var clip: Rect?
  /// Where a view that only a trait makes a control takes touches: its frame with the padding under that trait.
  package var touchArea: Rect?
  package var isScrollView: Bool = false
  /// Whether iOS lays it out and sizes it by itself, as it does a bar or a segmented control.
  package var isSystemPart: Bool = false
  /// Whether it lies on the plate of one of the system's button styles.
  package var hasStockPlate: Bool = false
  /// Whether it is laid out and not seen: a mask, or a view without opacity.
  package var isInvisible: Bool = false
  /// Whether it lies behind a presentation, where neither VoiceOver nor a touch reaches it.
  package var isCovered: Bool = false
  /// The numbers of what answers a step on it, from the innermost modifier outwards.
  package var responders: [Int] = []
  /// The number of its `DrawingTag`.
  package var tag: Int?
  /// The rules that are waived for it and all inside it, with the reasons.
  package var waivers: [AccessibilityRule: String] = [:]

  package init() {}
}
