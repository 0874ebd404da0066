/// What the modifiers around a chart have set.
struct ChartSettings: EnvironmentKey {
  static var defaultValue: ChartSettings { ChartSettings() }

  var x: AxisSettings = AxisSettings()
  var y: AxisSettings = AxisSettings()
  var styles: StyleScale<AnyShapeStyle> = StyleScale()
  var gradient: Gradient?
  var symbols: StyleScale<AnyChartSymbolShape> = StyleScale()
  var lineStyles: StyleScale<StrokeStyle> = StyleScale()
  var symbolAreas: StyleScale<CGFloat> = StyleScale()
  var symbolAreaLimits: ClosedRange<Double> = ChartLook.symbolAreas
  var legend: Caption = Caption()
  var legendVisibility: Visibility = .automatic
  var plotStyle: (@MainActor (ChartPlotContent) -> AnyView)?
}

struct AxisSettings {
  var visibility: Visibility = .automatic
  var marks: [_AxisMarkSet]?
  var title: Caption?
  var domain: AutomaticScaleDomain = .automatic
  var range: PlotDimensionScaleRange = .plotDimension
  var type: ScaleType = .linear
  var isScrollable: Bool = false
  var visibleLength: Double?
  var scrollPosition: Datum?

  var shownMarks: [_AxisMarkSet] { visibility == .hidden ? [] : marks ?? [_AxisMarkSet()] }
}

/// A legend or an axis's title.
struct Caption {
  var position: AnnotationPosition = .automatic
  var alignment: Alignment?
  var spacing: CGFloat?
  var content: AnyView?
}

extension EnvironmentValues {
  var chartSettings: ChartSettings {
    get { self[ChartSettings.self] }
    set { self[ChartSettings.self] = newValue }
  }
}

extension View {
  func changingChart(_ change: @escaping (inout ChartSettings) -> Void) -> some View {
    transformEnvironment(\.chartSettings, transform: change)
  }
}
