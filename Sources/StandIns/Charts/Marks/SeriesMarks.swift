/// A point of a line, which joins the marks of one series.
public struct LineMark {
  private let mark: Mark

  public init<X: Plottable, Y: Plottable>(x: PlottableValue<X>, y: PlottableValue<Y>) {
    mark = Mark(kind: .line, x: .at(x), y: .at(y))
  }

  public init<X: Plottable, Y: Plottable, S: Plottable>(
    x: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<S>
  ) {
    mark = Mark(kind: .line, x: .at(x), y: .at(y), channels: [.series: series.field])
  }
}

extension LineMark: ChartContent {
  public var body: some ChartContent { AnyChartContent(mark: mark) }
}

/// A point of a filled area, which joins the marks of one series.
public struct AreaMark {
  private let mark: Mark

  public init<X: Plottable, Y: Plottable>(
    x: PlottableValue<X>, y: PlottableValue<Y>, stacking: MarkStackingMethod = .standard
  ) {
    mark = Mark(kind: .area, x: .at(x), y: .at(y), stacking: stacking)
  }

  public init<X: Plottable, Y: Plottable, S: Plottable>(
    x: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<S>, stacking: MarkStackingMethod = .standard
  ) {
    mark = Mark(kind: .area, x: .at(x), y: .at(y), stacking: stacking, channels: [.series: series.field])
  }

  public init<X: Plottable, Y: Plottable>(x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    mark = Mark(kind: .area, x: .at(x), y: .between(yStart, yEnd))
  }

  public init<X: Plottable, Y: Plottable, S: Plottable>(
    x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, series: PlottableValue<S>
  ) {
    mark = Mark(kind: .area, x: .at(x), y: .between(yStart, yEnd), channels: [.series: series.field])
  }

  public init<X: Plottable, Y: Plottable>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>) {
    mark = Mark(kind: .area, x: .between(xStart, xEnd), y: .at(y))
  }

  public init<X: Plottable, Y: Plottable, S: Plottable>(
    xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<S>
  ) {
    mark = Mark(kind: .area, x: .between(xStart, xEnd), y: .at(y), channels: [.series: series.field])
  }
}

extension AreaMark: ChartContent {
  public var body: some ChartContent { AnyChartContent(mark: mark) }
}
