import TintypeScene

/// How content fades as it scrolls beneath a bar.
@nonexhaustive public enum ScrollEdgeEffectStyle: Hashable, Sendable { case automatic, hard, soft }

/// The veil that iOS 26 draws over content beneath a bar.
struct ScrollEdgeEffect: EnvironmentGroup {
  fileprivate var hardEdges: Edge.Set = []
  fileprivate var hiddenEdges: Edge.Set = []

  /// Veils the part of `window` that lies past `limit`, where the bar begins, in the colour of the ground.
  func commands(
    at edge: VerticalEdge, limit: Double, of window: Rect, ground: Color, in environment: EnvironmentValues
  ) -> [DrawCommand] {
    let isTop = edge == .top
    let side: Edge.Set = isTop ? .top : .bottom
    let outwards: Double = isTop ? -1 : 1
    let end = isTop ? window.y : window.maxY
    // An audit judges text as it is once it has been scrolled clear.
    guard environment.look.bars.areGlass, !environment.isAudited, !hiddenEdges.contains(side),
      (end - limit) * outwards > 0.5
    else { return [] }
    func band(_ start: Double, _ end: Double) -> Outline {
      let whole = Rect(minX: window.x, minY: min(start, end), maxX: window.maxX, maxY: max(start, end))
      return Outline(rect: whole.intersection(window))
    }
    let color = ground.rgba(in: environment)
    if hardEdges.contains(side) {
      environment.log.add("scrollEdgeEffectStyle(.hard)", "is drawn with an estimated blur and tint.")
      let line = Color(system: .separator).rgba(in: environment)
      return [
        .backdrop(band(limit, end), sigma: ScrollEdgeRecipe.hardSigma, ColorMatrix()),
        .fill(band(limit, end), .nonZero, .solid(color.faded(by: ScrollEdgeRecipe.hardOpacity))),
        .fill(band(limit, limit + outwards * environment.pixelLength), .nonZero, .solid(line)),
      ]
    }
    let start = limit - outwards * (isTop ? ScrollEdgeRecipe.reach.top : ScrollEdgeRecipe.reach.bottom)
    let stops = (0...4).map { (index: Int) -> GradientPaint.Stop in
      let place = Double(index) / 4
      let eased = place * place * (3 - 2 * place)
      return GradientPaint.Stop(color: color.faded(by: eased * ScrollEdgeRecipe.softOpacity), location: place)
    }
    let ramp = GradientPaint.Geometry.linear(
      start: Point(x: 0, y: start), end: Point(x: 0, y: limit + outwards * ScrollEdgeRecipe.depth))
    let veil = DrawCommand.fill(band(start, end), .nonZero, .gradient(GradientPaint(geometry: ramp, stops: stops)))
    guard isTop else { return [veil] }
    // Two steps stand for a blur that grows.
    let middle = limit - ScrollEdgeRecipe.reach.top
    return [
      .backdrop(band(middle, end), sigma: ScrollEdgeRecipe.softSigma, ColorMatrix()),
      .backdrop(band(limit, middle), sigma: ScrollEdgeRecipe.softSigma / 3, ColorMatrix()), veil,
    ]
  }
}

extension View {
  /// Sets how the scroll views inside veil their content beneath a bar, in iOS 26.
  public func scrollEdgeEffectStyle(_ style: ScrollEdgeEffectStyle?, for edges: Edge.Set) -> some View {
    changingEnvironment { environment in
      let hard = environment[ScrollEdgeEffect.self].hardEdges
      environment[ScrollEdgeEffect.self].hardEdges = style == .hard ? hard.union(edges) : hard.subtracting(edges)
    }
  }

  /// Leaves the content of the scroll views inside unveiled beneath a bar.
  public func scrollEdgeEffectHidden(_ hidden: Bool = true, for edges: Edge.Set = .all) -> some View {
    changingEnvironment { environment in
      let before = environment[ScrollEdgeEffect.self].hiddenEdges
      environment[ScrollEdgeEffect.self].hiddenEdges = hidden ? before.union(edges) : before.subtracting(edges)
    }
  }
}
