/// What a team has said of how data become styles, symbols or sizes.
struct StyleScale<Output> {
  var domain: [Datum]?
  var range: [Output]?
  var mapping: ((Datum) -> Output?)?
}

/// The values that one channel has in a chart, in order.
struct ChannelValues {
  private(set) var data: [Datum] = []
  private var indices: [Datum: Int] = [:]
  /// Set if the values are numbers or dates.
  private(set) var span: Span?

  init(_ channel: Mark.Channel, of marks: [Mark], domain: [Datum]? = nil) {
    let used = marks.compactMap { $0.channels[channel]?.datum }
    guard !used.isEmpty || domain != nil else { return }
    for datum in (domain ?? []) + used where indices[datum] == nil {
      indices[datum] = data.count
      data.append(datum)
    }
    let magnitudes = (domain ?? used).compactMap(\.magnitude).filter(\.isFinite)
    if let low = magnitudes.min(), let high = magnitudes.max() { span = Span(low, high) }
  }

  func index(of datum: Datum) -> Int { indices[datum] ?? 0 }

  /// From 0 for the least or the first to 1 for the greatest or the last.
  func share(of datum: Datum) -> Double {
    guard let span, let value = datum.magnitude else {
      return Double(index(of: datum)) / Double(max(1, data.count - 1))
    }
    return span.length > 0 && value.isFinite ? max(0, min((value - span.low) / span.length, 1)) : 1
  }

  func output<Output>(for datum: Datum, on scale: StyleScale<Output>) -> Output? {
    if let mapped = scale.mapping?(datum) { return mapped }
    guard let range = scale.range, !range.isEmpty else { return nil }
    return range[index(of: datum) % range.count]
  }
}

/// Gives marks the styles, symbols and sizes that follow from their data.
@MainActor
struct StyleScales {
  let styles: ChannelValues
  let symbols: ChannelValues
  let groups: ChannelValues
  let lineStyles: ChannelValues
  private let sizes: ChannelValues
  private let settings: ChartSettings

  init(_ marks: [Mark], settings: ChartSettings) {
    self.settings = settings
    styles = ChannelValues(.style, of: marks, domain: settings.styles.domain)
    symbols = ChannelValues(.symbol, of: marks, domain: settings.symbols.domain)
    sizes = ChannelValues(.symbolSize, of: marks, domain: settings.symbolAreas.domain)
    lineStyles = ChannelValues(.lineStyle, of: marks, domain: settings.lineStyles.domain)
    groups = ChannelValues(.position, of: marks)
  }

  /// The colours that numbers are spread over, unless each value has a style of its own.
  var ramp: Gradient? {
    guard styles.span != nil, settings.styles.mapping == nil else { return nil }
    return settings.gradient ?? (settings.styles.range == nil ? ChartLook.continuousColors : nil)
  }

  func style(for datum: Datum) -> AnyShapeStyle {
    if let ramp { return AnyShapeStyle(ramp.color(at: styles.share(of: datum))) }
    if let chosen = styles.output(for: datum, on: settings.styles) { return chosen }
    if let gradient = settings.gradient { return AnyShapeStyle(gradient.color(at: styles.share(of: datum))) }
    return AnyShapeStyle(ChartLook.palette[styles.index(of: datum) % ChartLook.palette.count])
  }

  func symbol(for datum: Datum) -> AnyChartSymbolShape {
    let stock = BasicChartSymbolShape.all
    return symbols.output(for: datum, on: settings.symbols)
      ?? AnyChartSymbolShape(stock[symbols.index(of: datum) % stock.count])
  }

  func lineStyle(for datum: Datum) -> StrokeStyle {
    var stock = ChartLook.lineStyle
    stock.dash = ChartLook.dashes[lineStyles.index(of: datum) % ChartLook.dashes.count]
    return lineStyles.output(for: datum, on: settings.lineStyles) ?? stock
  }

  func styled(_ original: Mark) -> Mark {
    var mark = original
    mark.style = mark.style ?? mark.channels[.style].map { style(for: $0.datum) }
    mark.symbol = mark.symbol ?? mark.channels[.symbol].map { symbol(for: $0.datum) }
    mark.lineStyle = mark.lineStyle ?? mark.channels[.lineStyle].map { lineStyle(for: $0.datum) }
    mark.symbolSize = mark.symbolSize ?? mark.channels[.symbolSize].map { CGSize(symbolArea: area(for: $0.datum)) }
    return mark
  }

  private func area(for datum: Datum) -> Double {
    let limits = settings.symbolAreaLimits
    return sizes.output(for: datum, on: settings.symbolAreas)?.native
      ?? Span(limits.lowerBound, limits.upperBound).point(at: sizes.share(of: datum))
  }
}

extension Gradient {
  fileprivate func color(at share: Double) -> Color {
    guard let next = stops.firstIndex(where: { $0.location >= share }) else { return stops.last?.color ?? .clear }
    guard next > 0 else { return stops[0].color }
    let before = stops[next - 1]
    return before.color.mix(
      with: stops[next].color, by: (share - before.location) / (stops[next].location - before.location))
  }
}
