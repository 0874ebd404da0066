/// The marks of a chart with their scales and axes. It learns its frame when the plot is placed.
@MainActor
final class PlotLayout {
  let marks: [Mark]
  let styles: StyleScales
  private(set) var x: Scale
  private(set) var y: Scale
  private(set) var axes: [AxisLayout] = []
  /// Set while the chart places the plot.
  var chartSheet: FreeformSheet?
  /// In the chart's coordinates.
  private(set) var frame: CGRect?

  private let parts: FreeformParts

  init(marks collected: [Mark], parts: FreeformParts) {
    let settings = parts.environment.chartSettings
    let calendar = parts.environment.calendar
    let styles = StyleScales(collected, settings: settings)
    let marks = collected.prepared(in: calendar).map(styles.styled)
    let across = Scale.fitted(to: marks, along: .horizontal, settings: settings.x, calendar: calendar)
    let down = Scale.fitted(to: marks, along: .vertical, settings: settings.y, calendar: calendar)
    self.parts = parts
    self.styles = styles
    self.marks = marks
    x = across.scale
    y = down.scale
    for (fit, sets) in [(across, settings.x.shownMarks), (down, settings.y.shownMarks)] {
      for (set, ticks) in zip(sets, fit.ticks) {
        axes.append(AxisLayout(set, ticks: ticks, scale: fit.scale, name: "axis \(axes.count)", parts: parts))
      }
    }
    if y.kind == .category { y.bandHeading = axes.map(\.bandHeading).max() ?? 0 }
  }

  func draw(on sheet: FreeformSheet, parts inner: FreeformParts) {
    x.length = sheet.size.width
    y.length = sheet.size.height
    frame = chartSheet?.bounds(of: sheet)
    let bounds = CGRect(origin: .zero, size: sheet.size)
    let settings = parts.environment.chartSettings
    let painter = MarkPainter(
      geometry: MarkGeometry(x: x, y: y, groups: styles.groups), parts: inner, sheet: sheet,
      chart: chartSheet.map(sheet.bounds) ?? bounds, clips: settings.x.isScrollable || settings.y.isScrollable)
    painter.paint(marks)
    // The grid comes after the marks in the view tree, so that a changed datum is named before what follows from it.
    place(strokes(ticks: false), named: "AxisGridLines", in: bounds, on: sheet, parts: inner)
  }

  func placeAxes(on sheet: FreeformSheet, around frame: CGRect) {
    place(strokes(ticks: true), named: "AxisTicks", in: frame, on: sheet, parts: parts)
    for axis in axes { axis.placeLabels(on: sheet, plot: frame, scale: axis.axis == .horizontal ? x : y) }
  }

  private func strokes(ticks: Bool) -> [AnyView] {
    let size = CGSize(width: x.length, height: y.length)
    return axes.flatMap {
      $0.strokes(ticks: ticks, scale: $0.axis == .horizontal ? x : y, plot: size, pixel: parts.environment.pixelLength)
    }
  }

  private func place(
    _ lines: [AnyView], named name: String, in frame: CGRect, on sheet: FreeformSheet, parts: FreeformParts
  ) {
    guard !lines.isEmpty else { return }
    let view = parts.make(name) {
      ZStack { ForEach(lines.indices, id: \.self) { lines[$0].recorded(as: "Line") } }.recorded(as: name)
    }
    sheet.place(view, at: frame.origin, proposal: ProposedViewSize(frame.size), isBehind: true)
  }
}

/// The plot as a container, inside whatever `chartPlotStyle` puts around it.
struct PlotPlan: FreeformPlan {
  let layout: PlotLayout
  let parts: FreeformParts

  func size(for proposal: ProposedViewSize) -> CGSize {
    proposal.replacingUnspecifiedDimensions(by: ChartLook.idealPlotSize)
  }

  func draw(on sheet: FreeformSheet) {
    guard sheet.size.width.isFinite, sheet.size.height.isFinite else { return }
    layout.draw(on: sheet, parts: parts)
  }
}
