import TintypeScene

/// The rules for content that does not fit.
extension Screen {
  /// The views that choose their label's column themselves, so that only their own width is a team's choice.
  private static let labelledKinds: Set<ViewOrigin.Stock> = [
    .toggle, .stepper, .slider, .picker, .datePicker, .colorPicker, .progressView, .labeledContent, .label,
    .disclosureGroup,
  ]

  func truncation(of view: ListedView) -> Fault? {
    guard let text = view.record.facts.text, text.isTruncated else { return nil }
    // A bar cuts its titles on iOS too, and a field scrolls as it is edited.
    let isStock = view.isInSystemPart || view.surroundingTraits.contains(.textField)
    let lines = text.lineFrames.count
    return Fault(
      .truncatedText, in: view, isWarning: isStock, extent: text.pointSize,
      "cut short after \(lines) \(lines == 1 ? "line" : "lines") at \(text.pointSize.short) pt")
  }

  func brokenWord(in view: ListedView) -> Fault? {
    guard let text = view.record.facts.text, !text.brokenWords.isEmpty else { return nil }
    let owner = view.ancestors.lazy.map { views.all[$0].record }.first { $0.origin.isAny(of: Self.labelledKinds) }
    let width = view.record.frame.width
    // A line ends up to a letter short of its column. A column of most of a phone's width cannot be much wider.
    let isWide = (owner?.frame.width ?? width) + text.pointSize / 2 >= min(settings.width, 375) * 0.65
    let words = text.brokenWords.prefix(3).map { String($0.prefix(40)).quoted }.joined(separator: ", ")
    return Fault(
      .brokenWord, in: view, isWarning: isWide || view.isInSystemPart, extent: text.pointSize,
      "\(words) split at \(text.pointSize.short) pt in a column \(width.short) pt wide")
  }

  func clippedContent(among texts: [DrawnText]) -> [Fault] {
    let cutTexts = texts.compactMap { clipping(of: $0.view, box: $0.inkBounds, allowance: Point(x: 1, y: 1)) }
    let controls = views.inUse.filter { control in
      control.isControl
        && !cutTexts.contains { $0.viewIndex == control.index || control.contains(views.all[$0.viewIndex]) }
    }
    return cutTexts
      + controls.compactMap { control in
        let box = control.record.frame
        return clipping(of: control, box: box, allowance: Point(x: max(2, box.width / 10), y: max(2, box.height / 10)))
      }
  }

  private func clipping(of view: ListedView, box: Rect, allowance: Point) -> Fault? {
    guard let clip = view.record.facts.clip, !box.isEmpty else { return nil }
    let shown = box.intersection(clip)
    let lost = Point(x: box.width - shown.width, y: box.height - shown.height)
    guard lost.x > allowance.x || lost.y > allowance.y else { return nil }
    // Out of sight and silent, it was put away on purpose, as a closed drawer is.
    if shown.isEmpty && view.isHiddenFromVoiceOver { return nil }
    let (length, whole, side) = lost.y > allowance.y ? (lost.y, box.height, "height") : (lost.x, box.width, "width")
    return Fault(
      .clippedContent, in: view, isWarning: view.isInSystemPart, extent: length,
      shown.isEmpty ? "wholly out of view" : "\(length.short) pt of its \(whole.short) pt \(side) is out of view")
  }

  func overlaps(among texts: [DrawnText]) -> [Fault] {
    let sorted = texts.map { (text: $0, box: $0.inkBounds) }.sorted { $0.box.y < $1.box.y }
    var faults: [Int: Fault] = [:]
    for (place, upper) in sorted.enumerated() {
      for lower in sorted[(place + 1)...].prefix(while: { $0.box.y < upper.box.maxY }) {
        guard !upper.box.intersection(lower.box).isEmpty else { continue }
        // A copy just behind a text is its shadow or outline.
        let offset = Point(x: upper.box.x - lower.box.x, y: upper.box.y - lower.box.y)
        if upper.text.view.record.title == lower.text.view.record.title, offset.length <= 4 { continue }
        let shared = upper.text.overlap(with: lower.text)
        guard !shared.isEmpty else { continue }
        let pair = [upper.text.view, lower.text.view].sorted { $0.index < $1.index }
        var subject = pair[1]
        subject.waivers.merge(pair[0].waivers) { own, _ in own }
        faults[subject.index] = Fault(
          .overlappingText, in: subject, frame: upper.box.union(lower.box),
          isWarning: pair.allSatisfy(\.isInSystemPart),
          extent: shared.width * shared.height,
          "overlaps \(pair[0].description) by \(shared.width.short) x \(shared.height.short) pt")
      }
    }
    return Array(faults.values)
  }
}

extension DrawnText {
  /// Around the places where letters of both show.
  fileprivate func overlap(with other: DrawnText) -> Rect {
    var overlap = Rect.zero
    for own in runs {
      for theirs in other.runs where !own.drawn.bounds.intersection(theirs.drawn.bounds).isEmpty {
        let moveTogether = own.drawn.scrollers == theirs.drawn.scrollers
        guard moveTogether || own.reading.isAtRest && theirs.reading.isAtRest else { continue }
        let boxes = theirs.plainBoxes
        for box in own.plainBoxes {
          for shared in boxes.map(box.intersection) where min(shared.width, shared.height) > 1 {
            overlap = overlap.union(shared)
          }
        }
      }
    }
    return overlap
  }
}

extension DrawnText.Run {
  /// The glyphs that nothing covers, even in part.
  fileprivate var plainBoxes: [Rect] {
    let counts = reading.samples.filter(\.isPlain).reduce(into: [Int: Int]()) { $0[$1.glyph, default: 0] += 1 }
    return drawn.glyphBoxes.indices.filter { counts[$0] == TextProbe.spots.count }.map { drawn.glyphBoxes[$0] }
  }
}
