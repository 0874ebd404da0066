/// Styling marks. Each takes Swift Charts' arguments and means the same, and the innermost of a kind wins.
extension ChartContent {
  func changingMarks(_ change: @escaping @MainActor (inout Mark) -> Void) -> AnyChartContent {
    AnyChartContent { collector in
      var marks = collector.marks(of: self)
      for index in marks.indices { change(&marks[index]) }
      return marks
    }
  }

  private func setting<Value>(_ property: WritableKeyPath<Mark, Value?>, to value: Value) -> AnyChartContent {
    changingMarks { $0[keyPath: property] = $0[keyPath: property] ?? value }
  }

  private func applying(_ effect: @escaping @MainActor (AnyView) -> some View) -> AnyChartContent {
    changingMarks { $0.effects.append { AnyView(effect($0)) } }
  }

  public func foregroundStyle(_ style: some ShapeStyle) -> some ChartContent {
    changingMarks { if $0.channels[.style] == nil { $0.style = $0.style ?? AnyShapeStyle(style) } }
  }

  public func foregroundStyle(by value: PlottableValue<some Plottable>) -> some ChartContent {
    setting(\.channels[.style], to: value.field)
  }

  public func position(by value: PlottableValue<some Plottable>, axis: Axis? = nil, span: MarkDimension = .automatic)
    -> some ChartContent
  {
    setting(\.channels[.position], to: value.field).setting(\.grouping, to: (axis, span))
  }

  public func lineStyle(_ style: StrokeStyle) -> some ChartContent { setting(\.lineStyle, to: style) }

  public func lineStyle(by value: PlottableValue<some Plottable>) -> some ChartContent {
    setting(\.channels[.lineStyle], to: value.field)
  }

  public func interpolationMethod(_ method: InterpolationMethod) -> some ChartContent {
    setting(\.interpolation, to: method)
  }

  public func symbol(_ symbol: some ChartSymbolShape) -> some ChartContent {
    setting(\.symbol, to: AnyChartSymbolShape(symbol))
  }

  public func symbol(by value: PlottableValue<some Plottable>) -> some ChartContent {
    setting(\.channels[.symbol], to: value.field)
  }

  public func symbol(@ViewBuilder symbol: () -> some View) -> some ChartContent {
    setting(\.symbolView, to: AnyView(symbol()))
  }

  public func symbolSize(_ area: CGFloat) -> some ChartContent { symbolSize(CGSize(symbolArea: area)) }
  public func symbolSize(_ size: CGSize) -> some ChartContent { setting(\.symbolSize, to: size) }

  public func symbolSize(by value: PlottableValue<some Plottable>) -> some ChartContent {
    setting(\.channels[.symbolSize], to: value.field)
  }

  public func cornerRadius(_ radius: CGFloat, style: RoundedCornerStyle = .continuous) -> some ChartContent {
    setting(\.corners, to: (radius, style))
  }

  public func zIndex(_ value: Double) -> some ChartContent { setting(\.zIndex, to: value) }

  public func alignsMarkStylesWithPlotArea(_ aligns: Bool = true) -> some ChartContent {
    changingMarks { $0.alignsStyleWithPlot = aligns }
  }

  public func offset(_ value: CGSize) -> some ChartContent { offset(x: value.width, y: value.height) }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some ChartContent {
    offset(xStart: x, xEnd: x, yStart: y, yEnd: y)
  }

  @_disfavoredOverload
  public func offset(x: CGFloat = 0, yStart: CGFloat = 0, yEnd: CGFloat = 0) -> some ChartContent {
    offset(xStart: x, xEnd: x, yStart: yStart, yEnd: yEnd)
  }

  @_disfavoredOverload
  public func offset(xStart: CGFloat = 0, xEnd: CGFloat = 0, y: CGFloat = 0) -> some ChartContent {
    offset(xStart: xStart, xEnd: xEnd, yStart: y, yEnd: y)
  }

  @_disfavoredOverload
  public func offset(xStart: CGFloat = 0, xEnd: CGFloat = 0, yStart: CGFloat = 0, yEnd: CGFloat = 0)
    -> some ChartContent
  {
    changingMarks { mark in
      mark.offsets.xStart += xStart
      mark.offsets.xEnd += xEnd
      mark.offsets.yStart += yStart
      mark.offsets.yEnd += yEnd
    }
  }

  public func mask(@ChartContentBuilder content: () -> some ChartContent) -> some ChartContent {
    let shapes = content()
    return AnyChartContent { collector in
      collector.marks(of: setting(\.mask, to: Mark.Mask(collector.marks(of: shapes))))
    }
  }

  public func opacity(_ value: Double) -> some ChartContent { applying { $0.opacity(value) } }
  public func blur(radius: CGFloat) -> some ChartContent { applying { $0.blur(radius: radius) } }

  public func shadow(color: Color = .black.opacity(0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
    -> some ChartContent
  {
    applying { $0.shadow(color: color, radius: radius, x: x, y: y) }
  }

  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some ChartContent {
    applying { $0.clipShape(shape, style: style) }
  }

  public func compositingLayer() -> some ChartContent {
    applying { $0.diagnosing("compositingLayer", "is passed over: each mark is drawn by itself.") }
  }

  public func accessibilityHidden(_ hidden: Bool) -> some ChartContent { applying { $0.accessibilityHidden(hidden) } }

  public func accessibilityIdentifier(_ identifier: String) -> some ChartContent {
    applying { $0.accessibilityIdentifier(identifier) }
  }

  public func accessibilityLabel(_ label: Text) -> some ChartContent { setting(\.spokenLabel, to: label) }
  public func accessibilityLabel(_ key: LocalizedStringKey) -> some ChartContent { accessibilityLabel(Text(key)) }

  @_disfavoredOverload
  public func accessibilityLabel(_ label: some StringProtocol) -> some ChartContent { accessibilityLabel(Text(label)) }

  public func accessibilityValue(_ value: Text) -> some ChartContent { setting(\.spokenValue, to: value) }
  public func accessibilityValue(_ key: LocalizedStringKey) -> some ChartContent { accessibilityValue(Text(key)) }

  @_disfavoredOverload
  public func accessibilityValue(_ value: some StringProtocol) -> some ChartContent { accessibilityValue(Text(value)) }
}
