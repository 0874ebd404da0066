/// The key to a chart's styles and symbols.
struct Legend: View {
  private struct Entry {
    let datum: Datum
    var style: AnyShapeStyle = AnyShapeStyle(Color.secondary)
    var symbol: AnyChartSymbolShape = AnyChartSymbolShape(Circle())
  }

  private let entries: [Entry]
  private let ramp: (gradient: Gradient, ends: [Datum])?
  private let isColumn: Bool

  /// Nil if nothing follows the data.
  static func view(for scales: StyleScales, marks: [Mark], isColumn: Bool) -> AnyView? {
    let styled = scales.ramp == nil ? scales.styles.data : []
    var entries = styled.map { Entry(datum: $0, style: scales.style(for: $0)) }
    func index(of datum: Datum) -> Int {
      if let known = entries.firstIndex(where: { $0.datum == datum }) { return known }
      entries.append(Entry(datum: datum))
      return entries.count - 1
    }
    let isOnLines = marks.contains { $0.kind == .line && $0.channels[.symbol] != nil }
    for datum in scales.symbols.data {
      let symbol = scales.symbol(for: datum)
      let isHollow = isOnLines && symbol.isHollowOnLines
      let position = index(of: datum)
      entries[position].symbol =
        isHollow ? AnyChartSymbolShape(symbol.strokeBorder(lineWidth: ChartLook.hollowSymbolLineWidth)) : symbol
    }
    let ordered = scales.styles.data.filter { $0.magnitude?.isFinite ?? false }
      .sorted { $0.magnitude ?? 0 < $1.magnitude ?? 0 }
    let ramp = scales.ramp.map { (gradient: $0, ends: [ordered[0], ordered[ordered.count - 1]]) }
    return entries.isEmpty && ramp == nil ? nil : AnyView(Legend(entries: entries, ramp: ramp, isColumn: isColumn))
  }

  var body: some View {
    LegendGrid(isColumn: isColumn) {
      if let ramp {
        let wording = Datum.wording(for: ramp.ends)
        HStack(spacing: ChartLook.swatchGap) {
          wording(ramp.ends[0])
          Capsule().fill(.linearGradient(ramp.gradient, startPoint: .leading, endPoint: .trailing))
            .frame(width: ChartLook.legendRampSize.width, height: ChartLook.legendRampSize.height)
          wording(ramp.ends[1])
        }
      }
      let wording = Datum.wording(for: entries.map(\.datum))
      ForEach(entries, id: \.datum) { entry in
        HStack(spacing: ChartLook.swatchGap) {
          entry.symbol.fill(entry.style).frame(width: ChartLook.swatchSize, height: ChartLook.swatchSize)
            .recorded(as: "Swatch")
          wording(entry.datum)
        }
      }
    }
    .lineLimit(1)
  }
}

/// As many columns as fit, each as wide as its widest entry.
private struct LegendGrid: Layout {
  let isColumn: Bool

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    frames(of: subviews, within: proposal.width).reduce(CGRect.zero) { $0.union($1) }.size
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (subview, frame) in zip(subviews, frames(of: subviews, within: proposal.width)) {
      let start = CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.midY)
      subview.place(at: start, anchor: .leading, proposal: ProposedViewSize(frame.size))
    }
  }

  private func frames(of subviews: Subviews, within limit: CGFloat?) -> [CGRect] {
    let sizes = subviews.map { $0.sizeThatFits(ProposedViewSize(width: limit, height: nil)) }
    let gap = ChartLook.legendGap
    func widths(count: Int) -> [Double] {
      (0..<count).map { stride(from: $0, to: sizes.count, by: count).map { sizes[$0].width.native }.max() ?? 0 }
    }
    let mostColumns = min(Double(sizes.count), (limit?.native ?? .infinity) / gap)
    var count = isColumn ? 1 : max(1, Int(mostColumns))
    while count > 1, widths(count: count).reduce(-gap, { $0 + $1 + gap }) > limit?.native ?? .infinity { count -= 1 }
    let columns = widths(count: count)
    let height = max(ChartLook.legendRowHeight, sizes.map(\.height.native).max() ?? 0)
    return sizes.indices.map { index in
      let (row, column) = index.quotientAndRemainder(dividingBy: count)
      let x = columns[..<column].reduce(0) { $0 + $1 + gap }
      return CGRect(x: x, y: Double(row) * (height + gap), width: columns[column], height: height)
    }
  }
}
