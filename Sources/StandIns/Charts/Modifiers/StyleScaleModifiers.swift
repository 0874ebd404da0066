/// Scales of styles, symbols and sizes. Each takes Swift Charts' arguments and means the same.
extension View {
  public func chartForegroundStyleScale<Value: Plottable, S: ShapeStyle>(_ mapping: KeyValuePairs<Value, S>)
    -> some View
  {
    chartForegroundStyleScale(domain: mapping.map(\.key), range: mapping.map(\.value))
  }

  public func chartForegroundStyleScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
    spacingEvenly(type).changingChart { $0.styles.domain = domain._domain.values }
  }

  public func chartForegroundStyleScale<S: ShapeStyle>(range: [S], type: ScaleType? = nil) -> some View {
    spacingEvenly(type).changingChart { settings in
      settings.styles.range = range.map { AnyShapeStyle($0) }
      settings.gradient = (range as? [Color]).map(Gradient.init(colors:))
    }
  }

  public func chartForegroundStyleScale<S: ShapeStyle>(domain: some ScaleDomain, range: [S], type: ScaleType? = nil)
    -> some View
  {
    chartForegroundStyleScale(domain: domain, type: type).chartForegroundStyleScale(range: range)
  }

  public func chartForegroundStyleScale<Value: Plottable, S: ShapeStyle>(mapping: @escaping (Value) -> S) -> some View {
    changingChart { $0.styles.mapping = { $0.value(as: Value.self).map { AnyShapeStyle(mapping($0)) } } }
  }

  public func chartForegroundStyleScale<Domain: Collection, S: ShapeStyle>(
    domain: Domain, mapping: @escaping (Domain.Element) -> S
  ) -> some View where Domain.Element: Plottable {
    chartForegroundStyleScale(domain: Array(domain)).chartForegroundStyleScale(mapping: mapping)
  }

  public func chartSymbolScale<Value: Plottable, S: ChartSymbolShape>(_ mapping: KeyValuePairs<Value, S>) -> some View {
    chartSymbolScale(domain: mapping.map(\.key), range: mapping.map(\.value))
  }

  public func chartSymbolScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
    spacingEvenly(type).changingChart { $0.symbols.domain = domain._domain.values }
  }

  public func chartSymbolScale<S: ChartSymbolShape>(range: [S], type: ScaleType? = nil) -> some View {
    spacingEvenly(type).changingChart { $0.symbols.range = range.map { AnyChartSymbolShape($0) } }
  }

  public func chartSymbolScale<S: ChartSymbolShape>(domain: some ScaleDomain, range: [S], type: ScaleType? = nil)
    -> some View
  {
    chartSymbolScale(domain: domain, type: type).chartSymbolScale(range: range)
  }

  public func chartSymbolScale<Value: Plottable, S: ChartSymbolShape>(mapping: @escaping (Value) -> S) -> some View {
    changingChart { $0.symbols.mapping = { $0.value(as: Value.self).map { AnyChartSymbolShape(mapping($0)) } } }
  }

  public func chartSymbolScale<Domain: Collection, S: ChartSymbolShape>(
    domain: Domain, mapping: @escaping (Domain.Element) -> S
  ) -> some View where Domain.Element: Plottable {
    chartSymbolScale(domain: Array(domain)).chartSymbolScale(mapping: mapping)
  }

  public func chartLineStyleScale<Value: Plottable>(_ mapping: KeyValuePairs<Value, StrokeStyle>) -> some View {
    chartLineStyleScale(domain: mapping.map(\.key), range: mapping.map(\.value))
  }

  public func chartLineStyleScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
    spacingEvenly(type).changingChart { $0.lineStyles.domain = domain._domain.values }
  }

  public func chartLineStyleScale(range: [StrokeStyle], type: ScaleType? = nil) -> some View {
    spacingEvenly(type).changingChart { $0.lineStyles.range = range }
  }

  public func chartLineStyleScale(domain: some ScaleDomain, range: [StrokeStyle], type: ScaleType? = nil) -> some View {
    chartLineStyleScale(domain: domain, type: type).chartLineStyleScale(range: range)
  }

  public func chartLineStyleScale<Value: Plottable>(mapping: @escaping (Value) -> StrokeStyle) -> some View {
    changingChart { $0.lineStyles.mapping = { $0.value(as: Value.self).map(mapping) } }
  }

  public func chartLineStyleScale<Domain: Collection>(
    domain: Domain, mapping: @escaping (Domain.Element) -> StrokeStyle
  ) -> some View where Domain.Element: Plottable {
    chartLineStyleScale(domain: Array(domain)).chartLineStyleScale(mapping: mapping)
  }

  public func chartSymbolSizeScale<Value: Plottable>(_ mapping: KeyValuePairs<Value, CGFloat>) -> some View {
    chartSymbolSizeScale(domain: mapping.map(\.key), range: mapping.map(\.value))
  }

  public func chartSymbolSizeScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
    spacingEvenly(type).changingChart { $0.symbolAreas.domain = domain._domain.values }
  }

  public func chartSymbolSizeScale(range: [CGFloat], type: ScaleType? = nil) -> some View {
    spacingEvenly(type).changingChart { $0.symbolAreas.range = range }
  }

  public func chartSymbolSizeScale(domain: some ScaleDomain, range: [CGFloat], type: ScaleType? = nil) -> some View {
    chartSymbolSizeScale(domain: domain, type: type).chartSymbolSizeScale(range: range)
  }

  public func chartSymbolSizeScale<Value: Plottable>(mapping: @escaping (Value) -> CGFloat) -> some View {
    changingChart { $0.symbolAreas.mapping = { $0.value(as: Value.self).map(mapping) } }
  }

  public func chartSymbolSizeScale<Domain: Collection>(domain: Domain, mapping: @escaping (Domain.Element) -> CGFloat)
    -> some View where Domain.Element: Plottable
  {
    chartSymbolSizeScale(domain: Array(domain)).chartSymbolSizeScale(mapping: mapping)
  }

  public func chartForegroundStyleScale(range: Gradient, type: ScaleType? = nil) -> some View {
    spacingEvenly(type).changingChart { $0.gradient = range }
  }

  public func chartForegroundStyleScale(domain: some ScaleDomain, range: Gradient, type: ScaleType? = nil) -> some View
  {
    chartForegroundStyleScale(domain: domain, type: type).chartForegroundStyleScale(range: range)
  }

  public func chartSymbolSizeScale(range: ClosedRange<CGFloat>, type: ScaleType? = nil) -> some View {
    spacingEvenly(type).changingChart { $0.symbolAreaLimits = range.lowerBound.native...range.upperBound.native }
  }

  public func chartSymbolSizeScale(domain: some ScaleDomain, range: ClosedRange<CGFloat>, type: ScaleType? = nil)
    -> some View
  {
    chartSymbolSizeScale(domain: domain, type: type).chartSymbolSizeScale(range: range)
  }

  private func spacingEvenly(_ type: ScaleType?) -> some View {
    diagnosing(
      "Chart", "spaces its styles and symbols linearly, whatever their scale's type.",
      if: (type ?? .linear).curve != .linear)
  }
}
