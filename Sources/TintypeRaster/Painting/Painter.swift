import TintypeImage
import TintypeScene

/// Paints steps into one band of a region after another.
struct Painter {
  /// A group whose steps are being painted.
  private struct OpenGroup {
    var group: Step.Group
    var lastStep: Int
    var outer: Brush
    /// A layer's own pixels, or those that a clip will put back.
    var spare: Surface
  }

  /// A band of this many pixels stays in the CPU's second-level cache while it is painted over.
  private static let pixelsPerBand: Int = 40_000
  /// Steps are sifted once for this many bands, so that a tall picture does not visit every step for every band.
  private static let bandsPerSifting: Int = 32

  let region: PixelRect
  let bandHeight: Int
  private let steps: [Step]
  private let firstStep: Int
  private let needsOnlyAlpha: Bool
  private let shaded: Scratch<UInt32>
  private var sifted: (rect: PixelRect, steps: [Int]) = (.empty, [])
  private var groups: [OpenGroup] = []
  /// One for each depth of groups.
  private var spares: [Scratch<UInt32>] = []

  init(_ steps: [Step], from firstStep: Int, region: PixelRect, needsOnlyAlpha: Bool = false) {
    self.steps = steps
    self.firstStep = firstStep
    self.region = region
    self.needsOnlyAlpha = needsOnlyAlpha
    bandHeight = max(min(Self.pixelsPerBand / max(region.width, 1), region.height), 1)
    shaded = Scratch(count: region.width)
  }

  func band(from y: Int) -> PixelRect {
    PixelRect(minX: region.minX, minY: y, maxX: region.maxX, maxY: min(y + bandHeight, region.maxY))
  }

  /// Paints a surface whose bounds are one of the bands.
  mutating func paint(_ band: Surface) {
    if sifted.rect.intersection(band.bounds) != band.bounds { sift(from: band.bounds) }
    var brush = Brush(surface: band, area: band.bounds, shaded: shaded.base)
    var resume = 0
    for index in sifted.steps where index >= resume {
      while let open = groups.last, open.lastStep < index { brush = closeGroup(brush) }
      var inner = brush
      inner.area = brush.area.intersection(steps[index].bounds)
      let lastStep = index + steps[index].contentCount
      if inner.area.isEmpty {
        resume = lastStep + 1
        continue
      }
      switch steps[index].action {
      case .nothing: break
      case .clear(let pixel): inner.clear(to: pixel)
      case .fill(let mask, let ink): inner.fill(mask, with: ink, except: steps[index].occluder)
      case .glyphs(let glyphs, let ink): inner.fill(glyphs, with: ink)
      case .group(.caster(let silhouette, let alpha)) where needsOnlyAlpha:
        inner.fill(silhouette, with: .solid(Pixel.opaque, alpha: alpha), except: nil)
        resume = lastStep + 1
      case .group(let group): brush = open(group, lastStep: lastStep, outer: brush, area: inner.area)
      }
    }
    while !groups.isEmpty { brush = closeGroup(brush) }
  }

  private mutating func sift(from band: PixelRect) {
    sifted.rect = band
    sifted.rect.maxY = band.minY + bandHeight * Self.bandsPerSifting
    sifted.steps.removeAll(keepingCapacity: true)
    var index = firstStep
    while index < steps.count {
      if steps[index].bounds.intersection(sifted.rect).isEmpty {
        index += steps[index].contentCount
      } else {
        sifted.steps.append(index)
      }
      index += 1
    }
  }

  private mutating func open(_ group: Step.Group, lastStep: Int, outer: Brush, area: PixelRect) -> Brush {
    if spares.count == groups.count { spares.append(Scratch(count: 0)) }
    var inner = outer
    inner.area = area
    if case .caster = group {
      groups.append(OpenGroup(group: group, lastStep: lastStep, outer: outer, spare: outer.surface))
      return inner
    }
    if spares[groups.count].count < area.area { spares[groups.count] = Scratch(count: area.width * bandHeight) }
    let spare = Surface(base: spares[groups.count].base, bounds: area)
    groups.append(OpenGroup(group: group, lastStep: lastStep, outer: outer, spare: spare))
    if case .clip(let mask) = group {
      inner.save(outside: mask, to: spare)
    } else {
      PixelRun.fill(spare.base, count: area.area, with: 0)
      inner.surface = spare
    }
    return inner
  }

  private mutating func closeGroup(_ inner: Brush) -> Brush {
    let open = groups.removeLast()
    let area = inner.area
    func forEachRow(_ body: (_ below: UnsafeMutablePointer<UInt32>, _ own: UnsafeMutablePointer<UInt32>) -> Void) {
      for y in area.rows { body(open.outer.surface.pixels(x: area.minX, y: y), open.spare.pixels(x: area.minX, y: y)) }
    }
    switch open.group {
    case .caster: break
    case .clip(let mask): inner.restore(outside: mask, from: open.spare)
    case .layer(let opacity, let blending):
      forEachRow { blending.composite($0, count: area.width, source: $1, opacity: opacity) }
    case .matte:
      forEachRow { below, own in
        for x in 0..<area.width { below[x] = Pixel.mix(0, below[x], own[x] >> 24) }
      }
    case .recolor(let matrix):
      matrix.apply(to: open.spare.base, count: area.area)
      forEachRow { PixelRun.over($0, count: area.width, source: $1, alpha: 255) }
    }
    return open.outer
  }
}
