extension Scale {
  /// A scale for some marks, and the values of each of its sets of axis marks.
  static func fitted(to marks: [Mark], along axis: Axis, settings: AxisSettings, calendar: Calendar)
    -> (scale: Scale, ticks: [[Datum]])
  {
    var data = marks.flatMap { $0[axis].data }.filter { $0.magnitude?.isFinite ?? true }
    let listed = settings.shownMarks.flatMap { $0.values.listed }
    if data.first?.magnitude != nil { data += listed }
    let wanted = settings.domain
    let given = wanted.values ?? wanted.modify?(Scale(axis: axis, data: data).summary(of: data))
    var scale = Scale(axis: axis, data: given?.first?.magnitude == nil ? given ?? data : data + (given ?? []))
    scale.range = settings.range
    scale.curve = scale.kind == .category ? .linear : settings.type.curve
    guard let domain = scale.domain(of: data, given: given, includesZero: wanted.includesZero ?? true) else {
      return (scale, settings.shownMarks.map { _ in [] })
    }
    scale.domain = domain
    let window = settings.isScrollable ? settings.visibleLength : nil
    let finder = TickFinder(scale: scale, visibleLength: window, calendar: calendar)
    let ticks = settings.shownMarks.map { finder.ticks(for: $0.values, mayWiden: given == nil) }
    if given == nil, scale.kind != .category {
      let all = ticks.joined().compactMap { scale.magnitudes(of: $0)?.start } + [domain.start, domain.end]
      scale.domain = Span(all.min() ?? 0, all.max() ?? 1)
    }
    if let window, window > 0, window < scale.domain.length {
      let start = settings.scrollPosition.flatMap { scale.magnitudes(of: $0)?.start } ?? scale.domain.low
      let first = max(scale.domain.low, min(start, scale.domain.high - window))
      scale.domain = Span(first, first + window)
    }
    if wanted.isReversed { scale.domain = Span(scale.domain.end, scale.domain.start) }
    return (scale, ticks)
  }

  /// The categories, or the least and the greatest value.
  private func summary(of data: [Datum]) -> [Datum] {
    guard kind != .category else { return categories.map(Datum.category) }
    let values = data.compactMap(\.magnitude)
    return [values.min(), values.max()].compactMap { $0.flatMap(datum) }
  }

  private func domain(of data: [Datum], given: [Datum]?, includesZero: Bool) -> Span? {
    guard kind != .category else { return Span(0, Double(categories.count)) }
    func usable(_ data: [Datum]) -> [Double] {
      data.compactMap { magnitudes(of: $0)?.start }.filter { curve != .log || $0 > 0 }
    }
    if let ends = given.map(usable), ends.count > 1 { return Span(ends[0], ends[ends.count - 1]) }
    let values = usable(data)
    guard var low = values.min(), var high = values.max() else { return nil }
    if kind == .date || curve == .log { return Span(low, high) }
    if includesZero {
      low = min(low, 0)
      high = max(high, 0)
    }
    guard low == high else { return Span(low, high) }
    return low == 0 ? Span(0, 1) : Span(low - 1, high + 1)
  }
}

extension Extent {
  /// What its scale must cover.
  fileprivate var data: [Datum] {
    guard let stacked else { return fields.flatMap { [$0.datum] + ($0.end.map { [$0] } ?? []) } }
    let ends = [stacked.base, stacked.top]
    let isWhole = fields.allSatisfy(\.datum.isInteger) && ends.allSatisfy { $0 == $0.rounded() }
    return ends.map(isWhole ? Datum.integer : Datum.number)
  }
}
