import TintypeImage
import TintypeScene

extension Planner {
  mutating func openShadow(_ shadow: DropShadow, content: [DrawCommand]) {
    var linear = scope.transform
    linear.tx = 0
    linear.ty = 0
    let offset = linear.apply(to: shadow.offset)
    let isVisible = shadow.color.alpha > 0 && abs(offset.x) < 1e9 && abs(offset.y) < 1e9
    let (x, y) = isVisible ? ((offset.x + 0.5).floored, (offset.y + 0.5).floored) : (0, 0)
    let shift = isVisible ? offset - Point(x: Double(x), y: Double(y)) : .zero
    let blur = GaussianBlur(sigma: isVisible ? shadow.sigma : 0, transform: linear, shift: shift)
    var reach = scope.reach
    let casting = withinMargin(reach.widen(scope.limit.offset(x: -x, y: -y).union(scope.limit), for: blur))
    // The shadow's own place comes before that of its content's group.
    steps.append(Step())
    open(
      content, limit: casting, reach: reach, closing: .shadow(isVisible ? shadow.color : .clear, blur, x: x, y: y))
  }

  mutating func closeShadow(of content: Scope, color: RGBA, blur: GaussianBlur, offset: (x: Int, y: Int)) {
    let (silhouette, alpha) = silhouette(of: content)
    finish(.caster(silhouette, alpha: alpha), from: content.firstStep, bounds: content.painted)
    let opacity = Float(color.alpha.clamped(0, 1) * Double(alpha) / 255)
    guard opacity > 0 else { return }
    let shadow = shadowCaster.shadow(of: silhouette.coverage, blur: blur, opacity: opacity, offset: offset)
    let bounds = shadow.bounds.intersection(scope.limit)
    let hidesShadow = alpha == 255 && blendCount == content.blendsBefore
    steps[content.firstStep - 2] = Step(
      action: .fill(SharedMask(shadow), .solid(color.pixel | Pixel.opaque, alpha: 255)), bounds: bounds,
      occluder: hidesShadow ? silhouette : nil)
    scope.painted = scope.painted.union(bounds)
  }

  mutating func closeBlur(of content: Scope, blur: GaussianBlur) {
    let bounds = blur.spread(of: content.painted).intersection(scope.limit)
    let picture =
      bounds.isEmpty ? nil : blurred(stepsFrom: content.firstStep, in: content.painted, by: blur, to: bounds)
    steps.removeLast(steps.count - content.firstStep + 1)
    guard let picture else { return }
    add(
      CoverageMask(filling: Outline(rect: bounds.rect), rule: .nonZero, transform: .identity, within: bounds),
      ink: .shaded(picture))
  }

  /// A backdrop sees through the groups that it is in, since their steps are not yet complete.
  mutating func addBackdrop(_ outline: Outline, sigma: Double, matrix: ColorMatrix) {
    let mask = coverage(of: outline, rule: .nonZero)
    guard !mask.isEmpty else { return }
    let blur = GaussianBlur(sigma: sigma, transform: scope.transform)
    let picture = blurred(stepsFrom: 0, in: blur.support(of: mask.bounds), edgesOf: canvas, by: blur, to: mask.bounds)
    matrix.apply(to: picture.surface.base, count: mask.bounds.area)
    blendCount += 1
    add(mask, ink: .replacing(picture))
  }

  /// The content's alpha, as a mask and a factor.
  private func silhouette(of content: Scope) -> (SharedMask, alpha: UInt32) {
    if steps.count == content.firstStep + 1,
      case .fill(let mask, .solid(_, let alpha)) = steps[content.firstStep].action
    {
      return (mask, alpha)
    }
    let region = content.painted
    var builder = MaskBuilder(firstRow: region.minY)
    let levels = Scratch<UInt8>(count: region.width)
    let rows = RowReader(Painter(steps, from: content.firstStep, region: region, needsOnlyAlpha: true))
    for y in region.rows {
      let pixels = rows.row(at: y)
      let alphas = levels.base
      for x in 0..<region.width { alphas[x] = UInt8(truncatingIfNeeded: pixels[x] >> 24) }
      builder.add(levels: alphas, count: region.width, at: region.minX)
      builder.endRow()
    }
    return withExtendedLifetime((levels, rows)) { (SharedMask(builder.finished), 255) }
  }

  /// Blurs what steps paint in `source`. With `frame`, only its inside is painted, and its edges continue outwards.
  private func blurred(
    stepsFrom firstStep: Int, in source: PixelRect, edgesOf frame: PixelRect? = nil, by blur: GaussianBlur,
    to bounds: PixelRect
  ) -> ShadedPixels {
    let picture = ShadedPixels(bounds: bounds)
    let region = source.intersection(frame ?? source)
    guard !region.isEmpty else { return picture }
    let rows = RowReader(Painter(steps, from: firstStep, region: region))
    let extended = Scratch<UInt32>(count: source.width)
    blur.run(from: source, to: bounds, channels: 4) { y in
      let row = rows.row(at: min(max(y, region.minY), region.maxY - 1))
      let inside = extended.base + (region.minX - source.minX)
      PixelRun.fill(extended.base, count: region.minX - source.minX, with: row[0])
      inside.update(from: row, count: region.width)
      PixelRun.fill(inside + region.width, count: source.maxX - region.maxX, with: row[region.width - 1])
      return UnsafeRawPointer(extended.base).assumingMemoryBound(to: UInt8.self)
    } write: { y, levels in
      UnsafeMutableRawPointer(picture.surface.pixels(x: bounds.minX, y: y))
        .copyMemory(from: levels, byteCount: bounds.width * 4)
    }
    return withExtendedLifetime((extended, rows)) { picture }
  }
}
