import TintypeScene

/// One variant of a view, ready to be audited.
package struct Screen: Sendable {
  package struct Settings: Sendable {
    /// The width that the view was offered.
    package var width: Double
    package var isRightToLeft: Bool = false
    package var minimumTargetSize: Double = 24
    package var vision: ColorVision = .typical
    package var stockColors: StockColors = StockColors()

    package init(width: Double) { self.width = width }
  }

  let settings: Settings
  let views: ViewList
  let speech: AccessibilityTree
  let drawing: TaggedDrawing

  /// The display list must have been drawn with tags.
  package init(tree: ViewRecord, list: DisplayList, scale: Double, settings: Settings) {
    self.settings = settings
    views = ViewList(tree)
    drawing = TaggedDrawing(list, scale: scale)
    speech = AccessibilityTree(tree, isRightToLeft: settings.isRightToLeft)
  }

  /// Every fault, by rule and then in the order of the tree.
  ///
  /// - Parameter otherSize: The same view at another text size, which shows what fails to grow.
  package func faults(comparedWith otherSize: (tree: ViewRecord, isLarger: Bool)?) -> [Fault] {
    let texts = drawnTexts()
    var faults = texts.flatMap { [truncation(of: $0.view), brokenWord(in: $0.view), lowContrast(of: $0)] }.compactMap {
      $0
    }
    faults += clippedContent(among: texts) + overlaps(among: texts) + smallTargets() + namingFaults()
    if let otherSize { faults += growthFaults(comparedWith: ViewList(otherSize.tree), isLarger: otherSize.isLarger) }
    return AccessibilityRule.allCases.flatMap { rule in
      faults.filter { $0.rule == rule }.sorted { $0.viewIndex < $1.viewIndex }
    }
  }

  private func drawnTexts() -> [DrawnText] {
    let readings = TextProbe(drawing: drawing).readings()
    var byTag: [Int: [DrawnText.Run]] = [:]
    for (run, reading) in zip(drawing.runs, readings) where !run.bounds.isEmpty {
      if case .solid(let color) = run.paint, color.alpha <= 0 { continue }
      byTag[run.textTag, default: []].append(DrawnText.Run(drawn: run, reading: reading))
    }
    return views.inUse.compactMap { view in
      view.record.facts.tag.flatMap { byTag[$0] }.map { DrawnText(view: view, runs: $0) }
    }
  }
}
