/// The legend, and views around the plot. Each takes Swift Charts' arguments and means the same.
extension View {
  public func chartLegend(_ visibility: Visibility) -> some View { changingChart { $0.legendVisibility = visibility } }

  public func chartLegend(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil
  )
    -> some View
  {
    changingChart { $0.legend = Caption(position: position, alignment: alignment, spacing: spacing) }
  }

  public func chartLegend(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let legend = Caption(position: position, alignment: alignment, spacing: spacing, content: AnyView(content()))
    return changingChart { $0.legend = legend }
  }

  public func chartPlotStyle(@ViewBuilder content: @escaping (ChartPlotContent) -> some View) -> some View {
    changingChart { $0.plotStyle = { AnyView(content($0)) } }
  }

  public func chartOverlay(alignment: Alignment = .center, @ViewBuilder content: @escaping (ChartProxy) -> some View)
    -> some View
  {
    overlayPreferenceValue(ChartProxy.Key.self, alignment: alignment) { $0.map(content) }
  }

  public func chartBackground(alignment: Alignment = .center, @ViewBuilder content: @escaping (ChartProxy) -> some View)
    -> some View
  {
    backgroundPreferenceValue(ChartProxy.Key.self, alignment: alignment) { $0.map(content) }
  }
}

/// Scrolling. A chart shows its visible domain, from its scroll position.
extension View {
  public func chartScrollableAxes(_ axes: Axis.Set) -> some View {
    changingChart { settings in
      settings.x.isScrollable = axes.contains(.horizontal)
      settings.y.isScrollable = axes.contains(.vertical)
    }
  }

  public func chartXVisibleDomain(length: some Plottable & Numeric) -> some View {
    changingChart { $0.x.visibleLength = Datum(length).magnitude }
  }

  public func chartYVisibleDomain(length: some Plottable & Numeric) -> some View {
    changingChart { $0.y.visibleLength = Datum(length).magnitude }
  }

  public func chartScrollPosition(initialX: some Plottable) -> some View {
    changingChart { $0.x.scrollPosition = Datum(initialX) }
  }

  public func chartScrollPosition(initialY: some Plottable) -> some View {
    changingChart { $0.y.scrollPosition = Datum(initialY) }
  }

  public func chartScrollPosition(x: Binding<some Plottable>) -> some View {
    chartScrollPosition(initialX: x.wrappedValue)
  }
  public func chartScrollPosition(y: Binding<some Plottable>) -> some View {
    chartScrollPosition(initialY: y.wrappedValue)
  }
  public func chartScrollTargetBehavior(_ behavior: some ChartScrollTargetBehavior) -> some View { self }
}

/// Selecting. Nothing touches a chart, so these leave their bindings as they are.
extension View {
  public func chartXSelection<Value: Plottable>(value: Binding<Value?>) -> some View { self }
  public func chartYSelection<Value: Plottable>(value: Binding<Value?>) -> some View { self }
  public func chartAngleSelection<Value: Plottable>(value: Binding<Value?>) -> some View { self }
  public func chartXSelection<Value: Plottable>(range: Binding<ClosedRange<Value>?>) -> some View { self }
  public func chartYSelection<Value: Plottable>(range: Binding<ClosedRange<Value>?>) -> some View { self }
  public func chartGesture(_ gesture: @escaping (ChartProxy) -> some Gesture) -> some View { self }
}

/// Where a chart comes to rest after a swipe, which no picture shows.
public protocol ChartScrollTargetBehavior: ScrollTargetBehavior {}

extension PagingScrollTargetBehavior: ChartScrollTargetBehavior {}

/// Scrolling that comes to rest on a value.
public struct ValueAlignedChartScrollTargetBehavior: ChartScrollTargetBehavior {}

/// How far one swipe may go.
@nonexhaustive public enum ValueAlignedLimitBehavior: Sendable { case automatic, always, never }

/// The values that a swipe comes to rest on.
public struct MajorValueAlignment<Value> {
  public static var page: Self { Self() }
  public static func unit(_ unit: Value) -> Self where Value: Numeric { Self() }
  public static func matching(_ components: DateComponents) -> Self where Value == Date { Self() }
}

extension ChartScrollTargetBehavior where Self == ValueAlignedChartScrollTargetBehavior {
  public static func valueAligned<Value: Plottable & Numeric>(
    unit: Value, majorAlignment: MajorValueAlignment<Value>? = nil,
    limitBehavior: ValueAlignedLimitBehavior = .automatic
  ) -> Self { Self() }

  public static func valueAligned(
    matching components: DateComponents, majorAlignment: MajorValueAlignment<Date>? = nil,
    limitBehavior: ValueAlignedLimitBehavior = .automatic
  ) -> Self { Self() }
}
