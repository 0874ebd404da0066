import TintypeScene

/// The rules that compare a view at two text sizes.
extension Screen {
  /// A view as it is here, and at the smaller and the larger text size.
  private struct Pair {
    var view: ListedView
    var small: ViewRecord
    var large: ViewRecord

    var textGrowth: Double? {
      guard let before = small.facts.text?.pointSize, let after = large.facts.text?.pointSize else { return nil }
      return after / before
    }
  }

  /// A picture larger than this is no icon, and one larger than `iconSide` may be a portrait or a thumbnail.
  private static let largestIconSide: Double = 72
  private static let iconSide: Double = 32
  /// Text of this size is as large as the largest title, and legible without growing.
  private static let displaySize: Double = 34

  func growthFaults(comparedWith other: ViewList, isLarger: Bool) -> [Fault] {
    let twins = Dictionary(other.inUse.map { ($0.identity, $0.record) }) { first, _ in first }
    let pairs = views.inUse.filter { !$0.isInSystemPart }.compactMap { view in
      twins[view.identity].map {
        Pair(view: view, small: isLarger ? view.record : $0, large: isLarger ? $0 : view.record)
      }
    }
    let texts = pairs.filter { $0.textGrowth != nil && !$0.view.record.title.allSatisfy(\.isWhitespace) }
    let growing = texts.filter { $0.textGrowth ?? 1 >= 1.3 }
    return texts.compactMap(fixedTextSize)
      + pairs.filter { $0.view.record.origin == .stock(.image) }.compactMap { unscaledIcon($0, among: growing) }
  }

  private func fixedTextSize(_ text: Pair) -> Fault? {
    guard text.textGrowth ?? 1 < 1.01, let size = text.large.facts.text?.pointSize else { return nil }
    return Fault(
      .fixedTextSize, in: text.view, isWarning: size >= Self.displaySize,
      "stays at \(size.short) pt as the text size grows")
  }

  private func unscaledIcon(_ icon: Pair, among texts: [Pair]) -> Fault? {
    let before = icon.small.frame
    let after = icon.large.frame
    let side = max(before.width, before.height)
    guard !icon.view.isInBackground, !before.isEmpty, side <= Self.largestIconSide + 0.5,
      max(after.width, after.height) < side * 1.05
    else { return nil }
    let beside = texts.filter { text in
      let frame = text.small.frame
      let sharesRow = frame.y < before.maxY && before.y < frame.maxY
      return text.view.scrollers == icon.view.scrollers && (sharesRow || frame.distance(to: before) <= 24)
    }
    guard let text = beside.min(by: { $0.small.frame.distance(to: before) < $1.small.frame.distance(to: before) }),
      let growth = text.textGrowth
    else { return nil }
    return Fault(
      .unscaledIcon, in: icon.view, isWarning: side > Self.iconSide + 0.5, extent: growth,
      "stays at \(side.short) pt while \(text.view.description) grows \(growth.short) times")
  }
}
