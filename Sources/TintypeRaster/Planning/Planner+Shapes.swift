import TintypeImage
import TintypeScene

extension Planner {
  /// How far a stroke's edge may stray, in pixels.
  private static let strokeTolerance: Double = 0.006
  /// How many steps back an opaque fill looks for ones that it hides.
  private static let occlusionDepth: Int = 4

  /// The mask of an outline in the current scope.
  mutating func coverage(of outline: Outline, rule: FillRule) -> CoverageMask {
    masks.mask(filling: outline, rule: rule, transform: scope.transform, within: scope.limit)
  }

  mutating func fill(_ outline: Outline, rule: FillRule, ink: Ink?) {
    guard let ink else { return }
    add(coverage(of: outline, rule: rule), ink: ink)
  }

  mutating func stroke(_ outline: Outline, pen: Pen, paint: Paint) {
    let map = scope.transform
    let magnification = max(Point(x: map.a, y: map.b).length, Point(x: map.c, y: map.d).length)
    let area = outline.stroked(with: pen, tolerance: Self.strokeTolerance / magnification)
    fill(area, rule: .nonZero, ink: Ink(paint, transform: map))
  }

  mutating func add(_ bitmap: Bitmap, in rect: Rect, sampling: ImageSampling) {
    let mask = coverage(of: Outline(rect: rect), rule: .nonZero)
    let shader = ImageShader(
      bitmap, in: rect, sampling: sampling, transform: scope.transform, columns: mask.bounds.columns)
    if let shader { add(mask, ink: .shaded(shader)) }
  }

  mutating func add(_ run: GlyphRun, paint: Paint) {
    guard let ink = Ink(paint, transform: scope.transform) else { return }
    var fromEms = Transform(a: run.size, d: run.size).then(scope.transform)
    let reach = Double(GlyphCache.largestReach)
    let limit = scope.limit.rect
    let phases = GlyphCache.phases
    var placed: [PlacedGlyph] = []
    placed.reserveCapacity(run.items.count)
    var large = Outline()
    var bounds = PixelRect.empty
    for item in run.items {
      let origin = scope.transform.apply(to: item.origin)
      fromEms.tx = 0
      fromEms.ty = 0
      let box = fromEms.apply(to: item.glyph.bounds)
      guard origin.isFinite, box.maxX.isFinite, box.maxY.isFinite, !box.isEmpty,
        !box.offset(by: origin).outset(by: 1).intersection(limit).isEmpty
      else { continue }
      guard max(-box.x, -box.y, box.maxX, box.maxY) <= reach else {
        fromEms.tx = origin.x
        fromEms.ty = origin.y
        large.append(item.glyph.outline.transformed(by: fromEms))
        continue
      }
      let column = (origin.x * Double(phases) + 0.5).floored
      let row = (origin.y * Double(phases) + 0.5).floored
      let x = column.dividedRoundingDown(by: phases)
      let y = row.dividedRoundingDown(by: phases)
      fromEms.tx = Double(column - x * phases) / Double(phases)
      fromEms.ty = Double(row - y * phases) / Double(phases)
      let mask = GlyphCache.shared.mask(for: GlyphCache.Key(glyph: item.glyph, transform: fromEms))
      placed.append(PlacedGlyph(mask: mask, bounds: mask.bounds.offset(x: x, y: y)))
      bounds = bounds.union(mask.bounds.offset(x: x, y: y))
    }
    add(.glyphs(placed, ink), bounds: bounds)
    if large.isEmpty { return }
    add(CoverageMask(filling: large, rule: .nonZero, transform: .identity, within: scope.limit), ink: ink)
  }

  mutating func add(_ coverage: CoverageMask, ink: Ink) {
    let mask = SharedMask(coverage)
    if ink.isOpaque {
      for index in max(scope.firstStep, steps.count - Self.occlusionDepth)..<steps.count {
        let bounds = steps[index].bounds
        let hidden = steps[index].occluder?.coverage.bounds.intersection(bounds).area ?? 0
        if coverage.bounds.intersection(bounds).area > 2 * hidden { steps[index].occluder = mask }
      }
    }
    add(.fill(mask, ink), bounds: coverage.bounds)
  }
}
