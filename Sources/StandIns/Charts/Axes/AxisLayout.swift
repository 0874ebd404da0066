/// One set of axis marks, with its labels made and measured.
@MainActor
struct AxisLayout {
  struct Item {
    let part: _AxisPart
    let datum: Datum
    /// The value after it, which a centred part lies halfway to.
    let next: Datum?
  }

  struct Label {
    let item: Item
    let options: AxisLabelOptions
    let view: FreeformPart
    let size: CGSize
  }

  let axis: Axis
  let edge: Edge
  let preset: AxisMarkPreset
  let look: ChartLook
  /// Whether the labels are inside the plot.
  let isInset: Bool
  private(set) var lines: [Item] = []
  private(set) var labels: [Label] = []
  /// The greatest length of a label, across the axis.
  private(set) var longestLabel: Double = 0
  private var labelRoom: Double = 0

  init(_ set: _AxisMarkSet, ticks: [Datum], scale: Scale, name: String, parts: FreeformParts) {
    axis = scale.axis
    preset = set.preset
    look = parts.environment.chartLook
    let listsRows = axis == .vertical && scale.kind == .category
    isInset = preset == .inset || (listsRows && preset == .automatic)
    if axis == .horizontal {
      edge = set.position == .top ? .top : .bottom
    } else {
      edge = set.position == .leading || (listsRows && set.position != .trailing) ? .leading : .trailing
    }
    let wording = Datum.wording(for: ticks)
    for (index, datum) in ticks.enumerated() where scale.contains(datum) {
      let value = AxisValue(datum: datum, index: index, count: ticks.count)
      for (slot, part) in (set.content?(value) ?? stockParts(stroke: set.stroke)).enumerated() {
        let item = Item(part: part, datum: datum, next: ticks.dropFirst(index + 1).first)
        guard case .label(let options) = part.kind else {
          lines.append(item)
          continue
        }
        let content = options.content?(datum) ?? AnyView(set.format?(datum) ?? wording(datum))
        let view = parts.make("\(name) \(index) \(slot)") { Self.dressed(content, as: part, options: options) }
        labels.append(Label(item: item, options: options, view: view, size: view.size()))
      }
    }
    longestLabel = labels.map { $0.size.length(along: scale.axis.crossing) }.max() ?? 0
    labelRoom = findLabelRoom()
  }

  /// The room that it needs beside the plot.
  var thickness: Double {
    let ticks = lines.compactMap { if case .tick(let length) = $0.part.kind { tickLength(length) } else { nil } }
    return max(labelRoom, isInset ? 0 : ticks.max() ?? 0)
  }

  /// The room at the top of each category's band that its label takes.
  var bandHeading: Double {
    guard isInset, axis == .vertical else { return 0 }
    return labels.filter { $0.options.offsetsMarks ?? true }.map { $0.size.height + ChartLook.labelGap }.max() ?? 0
  }

  private func findLabelRoom() -> Double {
    guard !isInset else { return 0 }
    let margin = axis == .horizontal ? look.labelMarginBelow : 0
    let shown = labels.filter { $0.size.width > 0 }
    return shown.map { gap(before: $0) + $0.size.length(along: axis.crossing).rounded(.up) + margin }.max() ?? 0
  }

  /// Between the plot's edge and a label.
  func gap(before label: Label) -> Double {
    axis == .horizontal
      ? label.options.verticalSpacing?.native ?? look.labelGapBelow
      : label.options.horizontalSpacing?.native ?? ChartLook.labelGap
  }

  func tickLength(_ length: AxisTick.Length) -> Double {
    let besideLabel = max(ChartLook.tickLength, labelRoom - 1)
    return switch length.base {
    case .nothing: length.extra
    case .label: besideLabel + length.extra
    case .automatic: axis == .horizontal && preset != .aligned ? besideLabel : ChartLook.tickLength
    }
  }

  private func stockParts(stroke: StrokeStyle?) -> [_AxisPart] {
    let tick = axis == .horizontal ? AxisTick(stroke: stroke)._parts : []
    return AxisGridLine(stroke: stroke)._parts + tick + AxisValueLabel()._parts
  }

  @ViewBuilder
  private static func dressed(_ content: AnyView, as part: _AxisPart, options: AxisLabelOptions) -> some View {
    let label = VStack(spacing: 0) { content }
      .font(part.font ?? ChartLook.labelFont)
      .foregroundStyle(part.style ?? AnyShapeStyle(Color.secondary))
      .lineLimit(options.content == nil ? 1 : nil)
      .accessibilityHidden(true)
      .faded(to: part.opacity)
    switch options.orientation {
    case .vertical: label.turned(clockwise: true)
    case .verticalReversed: label.turned(clockwise: false)
    default: label
    }
  }
}

extension View {
  @ViewBuilder func faded(to opacity: Double) -> some View { if opacity == 1 { self } else { self.opacity(opacity) } }

  /// The view on its side, taking the room that it then covers.
  func turned(clockwise: Bool) -> some View {
    SidewaysLayout { fixedSize().rotationEffect(.degrees(clockwise ? 90 : -90)) }
  }
}

private struct SidewaysLayout: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let upright = subviews.first?.sizeThatFits(.unspecified) ?? .zero
    return CGSize(width: upright.height, height: upright.width)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews.first?.place(at: bounds.center, anchor: .center, proposal: .unspecified)
  }
}
