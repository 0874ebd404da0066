import TintypeImage
import TintypeRaster
import TintypeScene

/// Finds the colours that text really has and really lies on, after every opacity, gradient, filter and overlay.
///
/// Thin strokes never fill a pixel, so each run is drawn as a solid slab instead: once in its paint, once in a telltale
/// colour that shows whether anything covers it, and once not at all.
struct TextProbe {
  struct Sample: Sendable {
    var glyph: Int
    var ink: PixelColor
    var background: PixelColor
    fileprivate var telltale: PixelColor

    /// How much lies over the text here, from 0 to 255.
    var veil: Int { telltale.distance(to: TextProbe.telltale) }
    /// Whether enough of the text comes through to clash with another.
    var isPlain: Bool { veil < 64 || telltale.distance(to: background) >= 96 }
  }

  /// The samples of a run, wherever it shows.
  struct Reading: Sendable {
    var samples: [Sample] = []
    /// Whether they were taken without scrolling.
    var isAtRest: Bool = true

    fileprivate var veil: Int { samples.map(\.veil).min() ?? 256 }
  }

  private struct Batch {
    var shifts: [Int: Point] = [:]
    var bounds: Rect = .zero
  }

  private struct Page: Hashable {
    var scrolling: TaggedDrawing.Scrolling
    /// Keeps the bitmaps of a very tall picture small.
    var band: Double
  }

  private static let telltale: PixelColor = PixelColor(0xFF00FF)
  private static let scale: Double = 2
  /// Where in a glyph's box it is sampled.
  static let spots: [Point] = [Point(x: 0.3, y: 0.2), Point(x: 0.5, y: 0.5), Point(x: 0.7, y: 0.8)]

  let drawing: TaggedDrawing

  /// A reading for each run. Those out of view are scrolled into it.
  func readings() -> [Reading] {
    let runs = drawing.runs
    let first = measure(runs.indices.filter { !runs[$0].bounds.isEmpty }, centered: false)
    var readings = runs.indices.map { first[$0] ?? Reading() }
    // What floats over a scroll view hides a row only until the row is moved.
    let veiled = first.keys.filter { !runs[$0].scrollers.isEmpty && readings[$0].veil > 0 }.sorted()
    for (run, second) in measure(veiled, centered: true) where second.veil < readings[run].veil {
      readings[run] = second
    }
    return readings
  }

  private func measure(_ indices: [Int], centered: Bool) -> [Int: Reading] {
    var pages: [Page: [Batch]] = [:]
    for index in indices {
      let run = drawing.runs[index]
      let (scrolling, shift) = drawing.revealing(run.bounds, in: run.scrollers, centered: centered)
      let box = run.bounds.offset(by: shift)
      let page = Page(scrolling: scrolling, band: (box.y / 1000).rounded(.down))
      var batches = pages.removeValue(forKey: page) ?? []
      let free = batches.firstIndex { batch in
        !batch.shifts.contains { other, shift in
          drawing.runs[other].textTag != run.textTag
            && !drawing.runs[other].bounds.offset(by: shift).intersection(box.outset(by: 1)).isEmpty
        }
      }
      let place = free ?? batches.count
      if free == nil { batches.append(Batch()) }
      batches[place].shifts[index] = shift
      batches[place].bounds = batches[place].bounds.union(box)
      pages[page] = batches
    }
    var readings: [Int: Reading] = [:]
    for (page, batches) in pages {
      for batch in batches { readings.merge(measure(batch, scrolling: page.scrolling)) { first, _ in first } }
    }
    return readings
  }

  private func measure(_ batch: Batch, scrolling: TaggedDrawing.Scrolling) -> [Int: Reading] {
    // The margin gives a material the surroundings that it blurs.
    let area = batch.bounds.outset(by: 32).intersection(drawing.canvas)
    let map = Transform(
      a: Self.scale, d: Self.scale, tx: -(area.x * Self.scale).rounded(.down), ty: -(area.y * Self.scale).rounded(.down)
    )
    func render(_ paint: (Paint) -> Paint?) -> Bitmap {
      let commands = drawing.commands(in: area, scrolling: scrolling) { index, run, own in
        guard batch.shifts[index] != nil, let paint = paint(own) else { return nil }
        return .fill(Outline(rect: run.glyphBoxes.reduce(Rect.zero) { $0.union($1) }.outset(by: 0.5)), .nonZero, paint)
      }
      return Rasterizer.render(
        DisplayList(
          pixelWidth: Int(area.width * Self.scale), pixelHeight: Int(area.height * Self.scale), transform: map,
          background: drawing.list.background, commands: [commands]))
    }
    let inked = render { $0 }
    let bare = render { _ in nil }
    let marked = render { _ in .solid(RGBA(hex: 0xFF00FF)) }
    func sample(_ point: Point, glyph: Int) -> Sample? {
      guard point.x >= 0, point.y >= 0, point.x < Double(bare.width), point.y < Double(bare.height) else { return nil }
      let x = Int(point.x)
      let y = Int(point.y)
      let sample = Sample(
        glyph: glyph, ink: PixelColor(inked[x, y]), background: PixelColor(bare[x, y]),
        telltale: PixelColor(marked[x, y]))
      return sample.veil == 0 || sample.telltale.distance(to: sample.background) > 2 ? sample : nil
    }
    var readings: [Int: Reading] = [:]
    for (index, shift) in batch.shifts {
      let samples = drawing.runs[index].glyphBoxes.enumerated().flatMap { glyph, box in
        Self.spots.compactMap {
          sample(map.apply(to: Point(x: box.x + box.width * $0.x, y: box.y + box.height * $0.y) + shift), glyph: glyph)
        }
      }
      readings[index] = Reading(samples: samples, isAtRest: shift == .zero)
    }
    return readings
  }
}
