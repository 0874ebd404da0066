/// Where marks lie in the plot.
struct MarkGeometry {
  let x: Scale
  let y: Scale
  let groups: ChannelValues

  var bounds: CGRect { CGRect(x: 0, y: 0, width: x.length, height: y.length) }

  /// From a mark's start to its end along an axis. Nil if the scale has no place for it.
  func span(of mark: Mark, along axis: Axis) -> Span? {
    guard let span = unmovedSpan(of: mark, along: axis) else { return nil }
    let offsets = mark.offsets
    let moved =
      axis == .horizontal
      ? Span(span.start + offsets.xStart, span.end + offsets.xEnd)
      : Span(span.start + offsets.yStart, span.end + offsets.yEnd)
    return moved.length.isFinite ? moved : nil
  }

  private func unmovedSpan(of mark: Mark, along axis: Axis) -> Span? {
    let scale = axis == .horizontal ? x : y
    let extent = mark[axis]
    let whole = Span(0, scale.length)
    func room(at coordinate: Extent.Coordinate) -> Span? {
      switch coordinate {
      case .points(let position): Span(position, position)
      case .field(let field): scale.span(of: field)
      }
    }
    if let stacked = extent.stacked {
      guard scale.kind == .number || scale.kind == .integer else { return nil }
      return Span(scale.position(of: stacked.base), scale.position(of: stacked.top))
    }
    if extent.isInterval {
      guard let start = extent.start.map(room) ?? Span(0, 0),
        let end = extent.end.map(room) ?? Span(whole.end, whole.end)
      else { return nil }
      return Span(start.middle, end.middle)
    }
    let hasBreadth = mark.kind == .bar || mark.kind == .rectangle
    guard let coordinate = extent.start else {
      let crosses = hasBreadth || (mark.kind == .rule && !mark[axis.crossing].isInterval)
      let slot = slot(of: mark, along: axis, in: whole) ?? whole
      return Span(around: slot.middle, length: crosses ? slot.length : 0)
    }
    guard let band = room(at: coordinate) else { return nil }
    let slot = slot(of: mark, along: axis, in: band)
    guard hasBreadth else { return Span(around: (slot ?? band).middle, length: 0) }
    let room = slot ?? band
    let isRange = extent.fields.first.map { $0.end != nil && $0.unit == nil } ?? false
    var share = slot == nil ? ChartLook.barShare : ChartLook.shareInGroup
    if isRange, mark.kind == .rectangle { share = 1 }
    let length =
      room.length > 0
      ? extent.dimension.length(in: room.length, automatic: room.length * share)
      : extent.dimension.length(in: ChartLook.markBreadth, automatic: ChartLook.markBreadth)
    return Span(around: room.middle, length: length)
  }

  /// The part of a band that `position(by:)` gives a mark.
  private func slot(of mark: Mark, along axis: Axis, in band: Span) -> Span? {
    guard let group = mark.channels[.position], let grouping = mark.grouping,
      (grouping.axis ?? mark.valueAxis.crossing) == axis
    else { return nil }
    let count = Double(max(1, groups.data.count))
    let automatic = band.length > 0 ? band.length * ChartLook.groupShare : ChartLook.markBreadth * count
    let all = Span(around: band.middle, length: grouping.span.length(in: band.length, automatic: automatic))
    let index = Double(groups.index(of: group.datum))
    return Span(all.point(at: index / count), all.point(at: (index + 1) / count))
  }

  /// A bar or a rectangle. A bar that starts from zero is rounded only at the far end of its pile.
  func box(of mark: Mark, x: Span, y: Span) -> Path {
    let frame = CGRect(x: x, y: y)
    let radius = max(0, mark.corners?.radius ?? (mark.kind == .bar ? ChartLook.barCornerRadius : 0))
    let style = mark.corners?.style ?? .continuous
    guard let stacked = mark[mark.valueAxis].stacked else {
      return Path(roundedRect: frame, cornerRadius: radius, style: style)
    }
    guard stacked.isOutermost else { return Path(frame) }
    let tip = min(radius, frame.width / 2, frame.height / 2)
    let radii: RectangleCornerRadii
    if mark.valueAxis == .vertical {
      radii =
        y.end < y.start ? .init(topLeading: tip, topTrailing: tip) : .init(bottomLeading: tip, bottomTrailing: tip)
    } else {
      radii =
        x.end < x.start ? .init(topLeading: tip, bottomLeading: tip) : .init(bottomTrailing: tip, topTrailing: tip)
    }
    return Path(roundedRect: frame, cornerRadii: radii, style: style)
  }
}
