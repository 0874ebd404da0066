/// A chart in one pass: its scales, and the room that its axes, titles and legend take around the plot.
@MainActor
struct ChartLayout: FreeformPlan {
  private struct PlacedCaption {
    let view: FreeformPart
    /// Nil lays it over the plot.
    let edge: Edge?
    let alignment: Alignment
    let spacing: Double
    /// Whether it is aligned with the plot, and not with the whole chart.
    let followsPlot: Bool
  }

  private let plot: PlotLayout
  private let plotView: FreeformPart
  /// From the outermost inwards.
  private var captions: [PlacedCaption] = []

  init(marks: [Mark], parts: FreeformParts) {
    let settings = parts.environment.chartSettings
    let plot = PlotLayout(marks: marks, parts: parts)
    let content = ChartPlotContent(plot: Freeform("Plot") { PlotPlan(layout: plot, parts: $0) })
    self.plot = plot
    plotView = parts.make("plot") { settings.plotStyle?(content) ?? AnyView(content) }

    func add(_ caption: Caption, named name: String, stock: AnnotationPosition, alignment: Alignment, gap: Double) {
      guard let content = caption.content else { return }
      let position = caption.position == .automatic ? stock : caption.position
      let isTitle = name != "legend"
      let view = parts.make(name) {
        let dressed = content.font(ChartLook.labelFont).foregroundStyle(Color.secondary)
        if isTitle, position == .leading || position == .trailing { dressed.turned(clockwise: true) } else { dressed }
      }
      captions.append(
        PlacedCaption(
          view: view, edge: position.edge, alignment: caption.alignment ?? position.cornerAlignment ?? alignment,
          spacing: caption.spacing?.native ?? gap, followsPlot: isTitle && position.edge != .top))
    }
    if settings.legendVisibility != .hidden {
      var legend = settings.legend
      let isColumn = legend.position == .leading || legend.position == .trailing
      legend.content = legend.content ?? Legend.view(for: plot.styles, marks: plot.marks, isColumn: isColumn)
      add(legend, named: "legend", stock: .bottom, alignment: .topLeading, gap: ChartLook.legendSpacing)
    }
    if let title = settings.x.title {
      add(title, named: "x title", stock: .bottom, alignment: .leading, gap: ChartLook.labelGap)
    }
    if let title = settings.y.title {
      let isLeading = plot.axes.contains { $0.edge == .leading }
      add(title, named: "y title", stock: .top, alignment: isLeading ? .leading : .trailing, gap: ChartLook.legendGap)
    }
  }

  func size(for proposal: ProposedViewSize) -> CGSize {
    let insets = insets(for: proposal).plot
    let inner = plotView.size(for: proposal.less(insets))
    return CGSize(
      width: inner.width + insets.leading + insets.trailing, height: inner.height + insets.top + insets.bottom)
  }

  func draw(on sheet: FreeformSheet) {
    let whole = ProposedViewSize(sheet.size)
    let (insets, before) = insets(for: whole)
    plot.chartSheet = sheet
    sheet.place(plotView, at: CGPoint(x: insets.leading, y: insets.top), proposal: whole.less(insets))
    plot.chartSheet = nil
    guard let frame = plot.frame else { return }
    plot.placeAxes(on: sheet, around: frame)
    for (caption, outer) in zip(captions, before) {
      let offer = whole.less(outer)
      let room = CGRect(origin: CGPoint(x: outer.leading, y: outer.top), size: offer.replacingUnspecifiedDimensions())
      let size = caption.view.size(for: offer.offered(toCaptionOn: caption.edge))
      func start(along axis: Axis) -> Double {
        let isAcross = caption.edge?.axisAcross == axis
        let span = (!isAcross && (caption.followsPlot || caption.edge == nil) ? frame : room).span(along: axis)
        let atEdge: Double = caption.edge == .top || caption.edge == .leading ? 0 : 1
        return span.low + (span.length - size.length(along: axis))
          * (isAcross ? atEdge : caption.alignment.share(along: axis))
      }
      let origin = CGPoint(x: start(along: .horizontal), y: start(along: .vertical))
      sheet.place(caption.view, at: origin, proposal: offer.offered(toCaptionOn: caption.edge))
    }
    let proxy = ChartProxy(x: plot.x, y: plot.y, fullTurn: plot.marks.fullTurn, plotAreaFrame: sheet.anchor(for: frame))
    sheet.setPreference(ChartProxy.Key.self, to: proxy)
  }

  /// What is taken from each edge before the plot, and before each caption.
  private func insets(for proposal: ProposedViewSize) -> (plot: EdgeInsets, captions: [EdgeInsets]) {
    var insets = EdgeInsets()
    var before: [EdgeInsets] = []
    for caption in captions {
      before.append(insets)
      guard let edge = caption.edge else { continue }
      let size = caption.view.size(for: proposal.less(insets).offered(toCaptionOn: edge))
      insets.grow(edge, by: size.length(along: edge.axisAcross) + caption.spacing)
    }
    for edge in Edge.allCases {
      insets.grow(edge, by: plot.axes.filter { $0.edge == edge }.map(\.thickness).max() ?? 0)
    }
    return (insets, before)
  }
}

extension Edge {
  fileprivate var axisAcross: Axis { self == .top || self == .bottom ? .vertical : .horizontal }
}

extension EdgeInsets {
  fileprivate mutating func grow(_ edge: Edge, by length: Double) {
    switch edge {
    case .top: top += length
    case .leading: leading += length
    case .bottom: bottom += length
    case .trailing: trailing += length
    }
  }
}

extension ProposedViewSize {
  fileprivate func less(_ insets: EdgeInsets) -> ProposedViewSize {
    ProposedViewSize(
      width: width.map { max(0, $0 - insets.leading - insets.trailing) },
      height: height.map { max(0, $0 - insets.top - insets.bottom) })
  }

  fileprivate func offered(toCaptionOn edge: Edge?) -> ProposedViewSize {
    ProposedViewSize(width: edge?.axisAcross == .horizontal ? nil : width, height: nil)
  }
}

extension AnnotationPosition {
  fileprivate var edge: Edge? {
    if side(along: .vertical) != 0 { return side(along: .vertical) < 0 ? .top : .bottom }
    guard side(along: .horizontal) != 0 else { return nil }
    return self == .leading ? .leading : .trailing
  }

  fileprivate var cornerAlignment: Alignment? {
    guard side(along: .vertical) != 0, side(along: .horizontal) != 0 else { return nil }
    return side(along: .horizontal) < 0 ? .leading : .trailing
  }
}
