/// What is drawn for one mark, or for the marks of one series.
struct Figure {
  struct Member {
    let mark: Mark
    /// What its annotations go beside, and its symbol in.
    let frame: CGRect
  }

  var members: [Member]
  var path: Path
  /// Nil fills the path.
  var stroke: StrokeStyle?

  /// The mark whose style it takes.
  var lead: Mark { members[0].mark }
  var outline: Path { stroke.map(path.strokedPath) ?? path }
}

extension MarkGeometry {
  private struct SeriesKey: Hashable {
    let kind: Mark.Kind
    let values: [Datum?]
  }

  /// The figures from back to front. A series lies where its first mark does.
  func figures(for marks: [Mark]) -> [Figure] {
    var runs: [[Mark]] = []
    var series: [SeriesKey: Int] = [:]
    for mark in marks {
      var index = runs.count
      if mark.kind == .line || mark.kind == .area {
        let key = SeriesKey(kind: mark.kind, values: mark.seriesFields.map { $0?.datum })
        index = series[key] ?? index
        series[key] = index
      }
      if index == runs.count { runs.append([mark]) } else { runs[index].append(mark) }
    }
    let fullTurn = marks.fullTurn
    var total = 0.0
    let figures = runs.compactMap { run -> Figure? in
      guard let sector = run[0].sector else { return figure(for: run) }
      guard let amounts = sector.amounts(after: total), fullTurn > 0, fullTurn.isFinite else { return nil }
      total = max(total, amounts.end)
      return figure(for: run[0], sector: sector, shares: Span(amounts.start / fullTurn, amounts.end / fullTurn))
    }
    return figures.sorted { $0.lead.zIndex ?? 0 < $1.lead.zIndex ?? 0 }
  }

  private func figure(for run: [Mark]) -> Figure? {
    let placed = run.compactMap { mark -> (mark: Mark, x: Span, y: Span)? in
      if let x = span(of: mark, along: .horizontal), let y = span(of: mark, along: .vertical) { return (mark, x, y) }
      EnvironmentValues.report(
        mark.kind.rawValue,
        "is left out: a value is not finite, is not in its scale's domain, or is of another kind than the axis's first."
      )
      return nil
    }
    guard let (mark, x, y) = placed.first else { return nil }
    let frame = CGRect(x: x, y: y)
    let curve = (mark.interpolation ?? .linear).curve
    let stroke = mark.lineStyle ?? ChartLook.lineStyle
    let ends = placed.map { CGPoint(x: $0.x.end, y: $0.y.end) }
    let members = zip(placed, ends).map {
      Figure.Member(mark: $0.mark, frame: CGRect(center: $1, size: $0.mark.symbolFrameSize))
    }
    var path = Path()
    switch mark.kind {
    case .bar, .rectangle, .sector:
      return Figure(members: [Figure.Member(mark: mark, frame: frame)], path: box(of: mark, x: x, y: y))
    case .rule:
      path.addLines([CGPoint(x: x.start, y: y.start), ends[0]])
      let reach = stroke.lineWidth / 2
      let covered = frame.insetBy(dx: x.length > 0 ? 0 : -reach, dy: y.length > 0 ? 0 : -reach)
      return Figure(members: [Figure.Member(mark: mark, frame: covered)], path: path, stroke: stroke)
    case .point:
      return Figure(
        members: members, path: (mark.symbol ?? AnyChartSymbolShape(.circle)).path(filling: members[0].frame))
    case .line:
      path.addCurve(through: ends, along: mark.valueAxis.crossing, curve: curve)
      return Figure(members: members, path: path, stroke: stroke)
    case .area:
      let starts = placed.map { CGPoint(x: $0.x.start, y: $0.y.start) }
      path.addCurve(through: ends, along: mark.valueAxis.crossing, curve: curve)
      path.addCurve(through: starts.reversed(), along: mark.valueAxis.crossing, curve: curve.reversed)
      path.closeSubpath()
      return Figure(members: members, path: path)
    }
  }

  private func figure(for mark: Mark, sector: Mark.Sector, shares: Span) -> Figure {
    let room = min(x.length, y.length) / 2
    let outer = min(room, sector.outerRadius.length(in: room, automatic: room, sides: 1))
    let turn = Span(-.pi / 2, 3 * .pi / 2)
    let wedge = Wedge(
      center: CGPoint(x: bounds.midX + mark.offsets.xEnd, y: bounds.midY + mark.offsets.yEnd),
      angles: Span(turn.point(at: shares.start), turn.point(at: shares.end)),
      radii: Span(sector.innerRadius.length(in: outer, automatic: 0, sides: 1), outer), inset: max(0, sector.inset),
      cornerRadius: mark.corners?.radius.native ?? 0)
    return Figure(
      members: [Figure.Member(mark: mark, frame: CGRect(origin: wedge.middle, size: .zero))], path: wedge.path)
  }
}

extension Mark {
  /// What tells one line or area from another.
  var seriesFields: [Field?] {
    if let series = channels[.series] { return [series] }
    return [channels[.style], channels[.symbol], channels[.lineStyle], channels[.position]]
  }

  fileprivate var symbolFrameSize: CGSize {
    kind == .point || symbol != nil ? symbolSize ?? CGSize(symbolArea: ChartLook.symbolArea) : .zero
  }
}
