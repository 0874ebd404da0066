/// The measures of a chart, in points. Those marked as measured are fitted to pictures from iOS 16 and iOS 26.
struct ChartLook {
  /// Between the plot and the labels below it. Measured.
  let labelGapBelow: Double
  /// After those labels. Measured.
  let labelMarginBelow: Double
  /// Of a grid line, in the colour of secondary text. Measured.
  let gridOpacity: Double
  /// Of the line after the last category. Measured.
  let closingLineOpacity: Double

  static let iOS18: ChartLook = Self(
    labelGapBelow: 4, labelMarginBelow: 0, gridOpacity: 0.555, closingLineOpacity: 0.555)
  static let iOS26: ChartLook = Self(labelGapBelow: 6, labelMarginBelow: 2, gridOpacity: 0.35, closingLineOpacity: 0.63)

  // Measured.
  static let labelFont: Font = .caption2
  static let labelGap: Double = 4
  static let gridLineWidth: Double = 0.5
  static let gridDash: [CGFloat] = [2, 2]
  static let gridDashPhase: Double = 0.5
  static let barShare: Double = 0.7
  static let lineStyle: StrokeStyle = StrokeStyle(lineWidth: 2, lineCap: .round, lineJoin: .round)
  static let symbolArea: Double = 50
  static let annotationSpacing: Double = 4
  static let intervalCount: Int = 4
  static let legendSpacing: Double = 5
  static let legendGap: Double = 8
  static let legendRowHeight: Double = 16
  static let swatchSize: Double = 8
  static let swatchGap: Double = 5
  /// Measured, but for the last.
  static let palette: [Color] = [.blue, .green, .orange, .purple, .red, .teal, .yellow]

  // Estimated.
  static let idealPlotSize: CGSize = CGSize(width: 100, height: 100)
  static let barCornerRadius: CGFloat = 2
  /// Of a bar or a rectangle on a continuous scale.
  static let markBreadth: Double = 8
  static let groupShare: Double = 0.8
  static let shareInGroup: Double = 0.85
  static let tickLength: Double = 4
  static let symbolAreas: ClosedRange<Double> = 10...200
  static let hollowSymbolLineWidth: Double = 2
  static let dashes: [[CGFloat]] = [[], [6, 4], [1, 4], [8, 4, 1, 4]]
  static let continuousColors: Gradient = Gradient(colors: [.blue.opacity(0.15), .blue])
  static let legendRampSize: CGSize = CGSize(width: 80, height: 8)
}

extension EnvironmentValues {
  var chartLook: ChartLook { systemLook == .iOS18 ? .iOS18 : .iOS26 }
}
