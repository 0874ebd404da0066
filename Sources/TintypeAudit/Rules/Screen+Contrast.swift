import TintypeScene

extension Screen {
  /// Where WCAG's large text starts, in typographic points.
  private static let largeSize: Double = 18
  private static let largeBoldSize: Double = 14
  /// WCAG2ICT takes an iOS point for a CSS pixel, of which 96 make the 72 points of an inch.
  private static let pointsPerTypographicPoint: Double = 96 / 72

  /// The fault of the text's worst run, where one in a team's own colours comes before one in the system's.
  func lowContrast(of text: DrawnText) -> Fault? {
    guard !text.view.surroundingTraits.contains(.disabled) else { return nil }
    let faults = text.runs.compactMap { lowContrast(of: $0, in: text.view) }
    let errors = faults.filter { !$0.isWarning }
    return (errors.isEmpty ? faults : errors).max { $0.extent < $1.extent }
  }

  private func lowContrast(of run: DrawnText.Run, in view: ListedView) -> Fault? {
    // Where an edge or a shadow crosses the run, the rest of it tells its colour.
    guard let leastVeil = run.reading.samples.map(\.veil).min() else { return nil }
    let rated = run.reading.samples.filter { $0.veil <= leastVeil + 2 }
      .map { (sample: $0, ratio: settings.vision.seeing($0.ink).contrast(with: settings.vision.seeing($0.background))) }
      .sorted { $0.ratio < $1.ratio }
    // A few specks of a photograph do not make a line unreadable.
    let (sample, ratio) = rated[rated.count / 10]
    let size = run.drawn.pointSize + 1e-6
    let isBold = view.record.facts.text?.isBold == true
    let largeSize = isBold ? Self.largeBoldSize : Self.largeSize
    let needed = size >= largeSize * Self.pointsPerTypographicPoint ? 3 : 4.5
    // Many read WCAG's sizes as iOS points, by which this text would pass.
    let isDisputed = size >= largeSize && ratio >= 3
    guard ratio < needed else { return nil }
    // WCAG allows no rounding up.
    let shown = (ratio * 100).rounded(.down) / 100
    return Fault(
      .lowContrast, in: view, frame: run.drawn.bounds,
      isWarning: isDisputed || isStock(sample, ratio: ratio, run.drawn.paint, in: view),
      extent: needed / ratio,
      "\(shown):1, under \(needed.short):1 (\(sample.ink.hexString) on \(sample.background.hexString) at \(size.short) pt)"
    )
  }

  private func isStock(_ sample: TextProbe.Sample, ratio: Double, _ paint: Paint, in view: ListedView) -> Bool {
    // A wheel fades the rows around the chosen one.
    if view.isInSystemPart, view.surroundingTraits.contains(.adjustable) { return true }
    let stock = settings.stockColors
    let isLegible = ratio >= 2
    var colors = stock.labels
    // A bare label in a hue as pale as yellow on white is a team's choice, not the look of any control.
    if view.isOnStockPlate || view.surroundingTraits.isControl && isLegible { colors += stock.tints }
    if view.surroundingTraits.contains(.textField) { colors += stock.placeholders }
    if view.isInSystemPart { colors += stock.barLabels }
    guard case .solid(let color) = paint, colors.contains(where: { $0.pixel == color.pixel }),
      PixelColor(color, over: sample.background).distance(to: sample.ink) <= 2
    else { return false }
    return view.isInSystemPart && isLegible || stock.isBackground(sample.background, mayBeTinted: view.isOnStockPlate)
  }
}
