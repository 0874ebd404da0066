/// Turns figures into views, and places them in the plot.
@MainActor
final class MarkPainter {
  private let geometry: MarkGeometry
  private let parts: FreeformParts
  private let sheet: FreeformSheet
  /// The whole chart, in the plot's coordinates.
  private let chart: CGRect
  /// Whether marks end at the plot's edge, as they do when it scrolls.
  private let clips: Bool
  private var masks: [ObjectIdentifier: Path] = [:]
  private var partCount: Int = 0

  init(geometry: MarkGeometry, parts: FreeformParts, sheet: FreeformSheet, chart: CGRect, clips: Bool) {
    self.geometry = geometry
    self.parts = parts
    self.sheet = sheet
    self.chart = chart
    self.clips = clips
  }

  func paint(_ marks: [Mark]) {
    let figures = geometry.figures(for: marks)
    for figure in figures {
      paint(figure)
      if figure.lead.kind == .line { paintSymbols(of: figure) }
    }
    for member in figures.flatMap(\.members) where isInSight(member.frame) { annotate(member) }
  }

  private func paint(_ figure: Figure) {
    let mark = figure.lead
    let speech = figure.speech(in: parts.environment)
    func described(_ view: some View) -> some View {
      view.recorded(as: mark.kind.rawValue, title: figure.title, settings: figure.settings(in: parts.environment))
        .accessibilityElement().accessibilityLabel(speech.label).accessibilityValue(speech.value)
    }
    if mark.kind == .point, let symbol = mark.symbolView {
      return place(described(ZStack { symbol }), of: mark, around: figure.members[0].frame.center)
    }
    let reach = (figure.stroke?.lineWidth ?? 0) / 2
    let covered =
      figure.path.isEmpty ? figure.members[0].frame : figure.path.boundingRect.insetBy(dx: -reach, dy: -reach)
    let frame = frame(of: mark, covering: covered)
    let path = figure.path.offsetBy(dx: -frame.minX, dy: -frame.minY)
    var view = figure.stroke.map { AnyView(path.stroke(ForegroundStyle(), style: $0)) } ?? AnyView(path.fill())
    let holes = figure.members.compactMap { mark.kind == .line ? hole(in: $0) : nil }
    if !holes.isEmpty {
      var outside = Path(frame.insetBy(dx: -reach, dy: -reach))
      for hole in holes { outside.addPath(hole) }
      view = AnyView(view.clipShape(outside.offsetBy(dx: -frame.minX, dy: -frame.minY), style: FillStyle(eoFill: true)))
    }
    place(described(view), of: mark, in: frame)
  }

  /// The inside of a hollow symbol, where its line does not show.
  private func hole(in member: Figure.Member) -> Path? {
    let inset = ChartLook.hollowSymbolLineWidth / 2
    guard let symbol = member.mark.symbol, symbol.isHollowOnLines, member.frame.width > 4 * inset else { return nil }
    return symbol.path(filling: member.frame.insetBy(dx: inset, dy: inset))
  }

  private func paintSymbols(of line: Figure) {
    for member in line.members {
      if let view = member.mark.symbolView {
        place(view, of: member.mark, around: member.frame.center)
      } else if let symbol = member.mark.symbol, !member.frame.isEmpty {
        let outline = StrokeStyle(lineWidth: ChartLook.hollowSymbolLineWidth)
        let path = hole(in: member)?.strokedPath(outline) ?? symbol.path(filling: member.frame)
        let frame = frame(of: member.mark, covering: member.frame)
        place(path.offsetBy(dx: -frame.minX, dy: -frame.minY).fill().recorded(as: "Symbol"), of: member.mark, in: frame)
      }
    }
  }

  private func annotate(_ member: Figure.Member) {
    for annotation in member.mark.annotations {
      let part = make { annotation.content(AnnotationContext(targetSize: member.frame.size)) }
      let fills = annotation.position == .overlay && [.bar, .rectangle].contains(member.mark.kind)
      let proposal = fills ? ProposedViewSize(member.frame.size) : .unspecified
      let origin = annotation.origin(
        of: part.size(for: proposal), beside: member.frame, plot: geometry.bounds, chart: chart)
      sheet.place(part, at: origin, proposal: proposal)
    }
  }

  /// What a mark's gradient spans. It is on whole pixels, so that placing it does not move the outline.
  private func frame(of mark: Mark, covering covered: CGRect) -> CGRect {
    guard !mark.alignsStyleWithPlot else { return geometry.bounds }
    let scale = parts.environment.displayScale
    func snapped(_ span: Span) -> Span {
      Span((span.start * scale).rounded() / scale, (span.end * scale).rounded() / scale)
    }
    return CGRect(x: snapped(covered.span(along: .horizontal)), y: snapped(covered.span(along: .vertical)))
  }

  private func isInSight(_ frame: CGRect) -> Bool {
    !clips || geometry.bounds.insetBy(dx: -1, dy: -1).intersects(frame.insetBy(dx: -1, dy: -1))
  }

  private func place(_ view: some View, of mark: Mark, around center: CGPoint) {
    guard isInSight(CGRect(origin: center, size: .zero)) else { return }
    let part = make { styled(view, as: mark) }
    sheet.place(part, at: CGRect(center: center, size: part.size()).origin, proposal: .unspecified)
  }

  private func place(_ view: some View, of mark: Mark, in frame: CGRect) {
    guard isInSight(frame) else { return }
    let limits = [mark.mask.map(path), clips ? Path(geometry.bounds) : nil].compactMap { $0 }
    let clipped = limits.reduce(styled(view, as: mark)) {
      AnyView($0.clipShape($1.offsetBy(dx: -frame.minX, dy: -frame.minY)))
    }
    sheet.place(make { clipped }, at: frame.origin, proposal: ProposedViewSize(frame.size))
  }

  private func styled(_ view: some View, as mark: Mark) -> AnyView {
    let own = view.foregroundStyle(mark.style ?? AnyShapeStyle(ForegroundStyle()))
    // A level such as `.secondary` is a level of the chart's own colour.
    let base = parts.environment.hasForegroundStyle ? AnyView(own) : AnyView(own.foregroundStyle(Color.accentColor))
    return mark.effects.reduce(base) { $1($0) }
  }

  private func path(of mask: Mark.Mask) -> Path {
    if let known = masks[ObjectIdentifier(mask)] { return known }
    let figures = geometry.figures(for: mask.marks.prepared(in: parts.environment.calendar))
    let path = Path { path in for figure in figures { path.addPath(figure.outline) } }
    masks[ObjectIdentifier(mask)] = path
    return path
  }

  private func make(@ViewBuilder _ view: () -> some View) -> FreeformPart {
    partCount += 1
    return parts.make("part \(partCount)", view: view)
  }
}
