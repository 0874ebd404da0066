/// A symbol at a position.
public struct PointMark {
  private let mark: Mark

  public init<X: Plottable, Y: Plottable>(x: PlottableValue<X>, y: PlottableValue<Y>) {
    mark = Mark(kind: .point, x: .at(x), y: .at(y))
  }

  public init<X: Plottable>(x: PlottableValue<X>, y: CGFloat? = nil) {
    mark = Mark(kind: .point, x: .at(x), y: .at(y))
  }

  public init<Y: Plottable>(x: CGFloat? = nil, y: PlottableValue<Y>) {
    mark = Mark(kind: .point, x: .at(x), y: .at(y))
  }
}

extension PointMark: ChartContent {
  public var body: some ChartContent { AnyChartContent(mark: mark) }
}

/// A horizontal or vertical line.
public struct RuleMark {
  private let mark: Mark

  public init<Y: Plottable>(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<Y>) {
    mark = Mark(kind: .rule, x: .between(xStart, xEnd), y: .at(y))
  }

  public init<X: Plottable>(x: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
    mark = Mark(kind: .rule, x: .at(x), y: .between(yStart, yEnd))
  }

  public init<X: Plottable, Y: Plottable>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>) {
    mark = Mark(kind: .rule, x: .between(xStart, xEnd), y: .at(y))
  }

  public init<X: Plottable, Y: Plottable>(x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    mark = Mark(kind: .rule, x: .at(x), y: .between(yStart, yEnd))
  }

  public init<X: Plottable>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: CGFloat? = nil) {
    mark = Mark(kind: .rule, x: .between(xStart, xEnd), y: .at(y))
  }

  public init<Y: Plottable>(x: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    mark = Mark(kind: .rule, x: .at(x), y: .between(yStart, yEnd))
  }
}

extension RuleMark: ChartContent {
  public var body: some ChartContent { AnyChartContent(mark: mark) }
}

/// A slice of a pie or a ring.
public struct SectorMark {
  private let mark: Mark

  public init(
    angle: PlottableValue<some Plottable>, innerRadius: MarkDimension = .automatic,
    outerRadius: MarkDimension = .automatic, angularInset: CGFloat? = nil
  ) {
    let sector = Mark.Sector(
      angle: angle.field, innerRadius: innerRadius, outerRadius: outerRadius, inset: angularInset ?? 0)
    mark = Mark(kind: .sector, sector: sector)
  }
}

extension SectorMark: ChartContent {
  public var body: some ChartContent { AnyChartContent(mark: mark) }
}
