/// Axes and position scales. Each takes Swift Charts' arguments and means the same.
extension View {
  public func chartXAxis(_ visibility: Visibility) -> some View { changingChart { $0.x.visibility = visibility } }

  public func chartXAxis(@AxisContentBuilder content: () -> some AxisContent) -> some View {
    let marks = content()._sets
    return changingChart { $0.x.marks = marks }
  }

  public func chartXAxisLabel(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let title = Caption(position: position, alignment: alignment, spacing: spacing, content: AnyView(content()))
    return changingChart { $0.x.title = title }
  }

  public func chartXAxisLabel(
    _ labelKey: LocalizedStringKey, position: AnnotationPosition = .automatic, alignment: Alignment? = nil,
    spacing: CGFloat? = nil
  ) -> some View {
    chartXAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(labelKey) }
  }

  @_disfavoredOverload
  public func chartXAxisLabel(
    _ label: some StringProtocol, position: AnnotationPosition = .automatic, alignment: Alignment? = nil,
    spacing: CGFloat? = nil
  ) -> some View {
    chartXAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(label) }
  }

  public func chartXScale(type: ScaleType? = nil) -> some View { changingChart { $0.x.type = type ?? $0.x.type } }

  public func chartXScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
    chartXScale(type: type).changingChart { $0.x.domain = domain._domain }
  }

  public func chartXScale(range: some PositionScaleRange, type: ScaleType? = nil) -> some View {
    chartXScale(type: type).changingChart { $0.x.range = range._range }
  }

  public func chartXScale(domain: some ScaleDomain, range: some PositionScaleRange, type: ScaleType? = nil) -> some View
  {
    chartXScale(domain: domain, type: type).chartXScale(range: range)
  }

  public func chartYAxis(_ visibility: Visibility) -> some View { changingChart { $0.y.visibility = visibility } }

  public func chartYAxis(@AxisContentBuilder content: () -> some AxisContent) -> some View {
    let marks = content()._sets
    return changingChart { $0.y.marks = marks }
  }

  public func chartYAxisLabel(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let title = Caption(position: position, alignment: alignment, spacing: spacing, content: AnyView(content()))
    return changingChart { $0.y.title = title }
  }

  public func chartYAxisLabel(
    _ labelKey: LocalizedStringKey, position: AnnotationPosition = .automatic, alignment: Alignment? = nil,
    spacing: CGFloat? = nil
  ) -> some View {
    chartYAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(labelKey) }
  }

  @_disfavoredOverload
  public func chartYAxisLabel(
    _ label: some StringProtocol, position: AnnotationPosition = .automatic, alignment: Alignment? = nil,
    spacing: CGFloat? = nil
  ) -> some View {
    chartYAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(label) }
  }

  public func chartYScale(type: ScaleType? = nil) -> some View { changingChart { $0.y.type = type ?? $0.y.type } }

  public func chartYScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
    chartYScale(type: type).changingChart { $0.y.domain = domain._domain }
  }

  public func chartYScale(range: some PositionScaleRange, type: ScaleType? = nil) -> some View {
    chartYScale(type: type).changingChart { $0.y.range = range._range }
  }

  public func chartYScale(domain: some ScaleDomain, range: some PositionScaleRange, type: ScaleType? = nil) -> some View
  {
    chartYScale(domain: domain, type: type).chartYScale(range: range)
  }
}
