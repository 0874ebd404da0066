extension AxisLayout {
  private var isAtEnd: Bool { edge == .bottom || edge == .trailing }

  /// The grid lines, or else the ticks, in the plot's coordinates.
  func strokes(ticks wantsTicks: Bool, scale: Scale, plot: CGSize, pixel: Double) -> [AnyView] {
    let depth = plot.length(along: axis.crossing)
    return lines.flatMap { item -> [AnyView] in
      var reach = Span(0, depth)
      if case .tick(let length) = item.part.kind {
        guard wantsTicks else { return [] }
        let outwards = isInset ? -tickLength(length) : tickLength(length)
        reach = isAtEnd ? Span(depth, depth + outwards) : Span(-outwards, 0)
      } else if wantsTicks {
        return []
      }
      guard let band = band(of: item, on: scale) else { return [] }
      let isCentered = item.part.isCentered ?? (preset == .aligned && scale.kind == .category)
      var places = [(position: isCentered ? band.middle : band.start, opacity: look.gridOpacity)]
      if !isCentered, scale.kind == .category, item.next == nil { places.append((band.end, look.closingLineOpacity)) }
      return places.map { place in
        line(item.part, at: (place.position / pixel).rounded() * pixel, over: reach, opacity: place.opacity)
      }
    }
  }

  private func line(_ part: _AxisPart, at position: Double, over reach: Span, opacity: Double) -> AnyView {
    // A tick carries on its grid line's dashes.
    let stock = StrokeStyle(
      lineWidth: ChartLook.gridLineWidth, dash: axis == .horizontal ? ChartLook.gridDash : [],
      dashPhase: ChartLook.gridDashPhase + max(0, reach.start))
    let ends = [reach.start, reach.end].map { CGPoint(along: axis, position, across: $0) }
    let path = Path { $0.addLines(ends) }.offsetBy(dx: part.offset.width, dy: part.offset.height)
    let style = part.style ?? AnyShapeStyle(Color.secondary.opacity(opacity))
    return AnyView(path.stroke(style, style: part.stroke ?? stock).faded(to: part.opacity))
  }

  /// A category's band, or the stretch from a value to the next.
  private func band(of item: Item, on scale: Scale) -> Span? {
    guard let own = scale.span(of: item.datum) else { return nil }
    guard scale.kind != .category else { return own }
    if let next = item.next.flatMap({ scale.span(of: $0) }) { return Span(own.start, next.start) }
    return Span(own.start, scale.position(of: scale.domain.high))
  }

  /// Places the labels that there is room for.
  func placeLabels(on sheet: FreeformSheet, plot: CGRect, scale: Scale) {
    let bounds = CGRect(origin: .zero, size: sheet.size).span(along: axis)
    var taken: [CGRect] = []
    let ranked = labels.sorted { $0.options.collisions.priority > $1.options.collisions.priority }
    for label in ranked {
      guard label.size.width > 0, let band = band(of: label.item, on: scale) else { continue }
      let isContinuous = scale.kind != .category
      if isContinuous, label.item.part.isCentered == true, band.length < 0.5 { continue }
      let rule = label.options.collisions.rule
      let truncates = axis == .horizontal && (rule == .truncate || (rule == .automatic && !isContinuous))
      let proposal = ProposedViewSize(width: truncates ? band.length : nil, height: nil)
      let size = label.view.size(for: proposal)
      let along = plot.span(along: axis).low + start(of: label, size: size, in: band, isContinuous: isContinuous)
      let origin = CGPoint(along: axis, along, across: start(of: label, size: size, beside: plot))
      let frame = CGRect(origin: origin, size: size)
        .offsetBy(dx: label.item.part.offset.width, dy: label.item.part.offset.height)
      if rule != .disabled, !truncates {
        let hangs = axis == .horizontal && preset != .aligned && label.options.anchor == nil
        let spacing = label.options.collisions.minimumSpacing ?? (axis == .horizontal ? ChartLook.labelGap : 0)
        let room = axis == .horizontal ? frame.insetBy(dx: -spacing, dy: 0) : frame.insetBy(dx: 0, dy: -spacing)
        if (hangs && frame.maxX > bounds.high + 1) || taken.contains(where: room.intersects) { continue }
        taken.append(frame)
      }
      sheet.place(label.view, at: frame.origin, proposal: proposal)
    }
  }

  /// Where a label starts along the axis, from the plot's edge.
  private func start(of label: Label, size: CGSize, in band: Span, isContinuous: Bool) -> Double {
    let length = size.length(along: axis)
    let headsBand = axis == .vertical && isInset && !isContinuous
    if headsBand { return band.low + ChartLook.labelGap }
    let isCentered = label.item.part.isCentered ?? !isContinuous
    let position = isCentered ? band.middle : band.start
    if let anchor = label.options.anchor { return position - length * (axis == .horizontal ? anchor.x : anchor.y) }
    if isCentered || preset == .aligned { return position - length / 2 }
    if axis == .horizontal { return position + (label.options.horizontalSpacing?.native ?? ChartLook.labelGap) }
    return isInset ? position - length : position - length / 2
  }

  /// Where a label starts across the axis.
  private func start(of label: Label, size: CGSize, beside plot: CGRect) -> Double {
    let span = plot.span(along: axis.crossing)
    let length = size.length(along: axis.crossing)
    let gap = gap(before: label)
    if isInset { return isAtEnd ? span.high - gap - length : span.low + gap }
    let share = label.options.alignment?.share(along: axis.crossing) ?? (isAtEnd ? 0 : 1)
    return (isAtEnd ? span.high + gap : span.low - gap - longestLabel) + (longestLabel - length) * share
  }
}
