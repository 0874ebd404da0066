import TintypeScene

/// A picture's shapes are all kept, as rows of coverage, until it is painted. This bounds their memory beforehand.
package enum MaskBudget {
  /// At about six bytes a row, this is 300 MB: some 20,000 shapes as tall as a phone's screen.
  package static let mostRows: Int = 50_000_000

  package static func allows(_ list: DisplayList) -> Bool {
    let height = Double(list.pixelHeight)
    // Counting is quicker than measuring, and nearly always enough.
    return rows(in: list.commands, under: .identity) { _, _ in height } <= Double(mostRows)
      || rows(in: list.commands, under: list.transform) { outline, transform in
        let box = transform.apply(to: outline.bounds)
        return max(1, min(height, box.maxY) - max(0, box.y))
      } <= Double(mostRows)
  }

  private static func rows(
    in commands: [DrawCommand], under transform: Transform, of measure: (Outline, Transform) -> Double
  )
    -> Double
  {
    func inside(_ content: [DrawCommand]) -> Double { rows(in: content, under: transform, of: measure) }
    var sum: Double = 0
    for command in commands {
      switch command {
      case .fill(let outline, _, _), .stroke(let outline, _, _), .backdrop(let outline, _, _):
        sum += measure(outline, transform)
      case .glyphs, .image: break
      case .transform(let inner, let content): sum += rows(in: content, under: inner.then(transform), of: measure)
      case .clip(let outline, _, let content): sum += measure(outline, transform) + inside(content)
      case .mask(let mask, let content): sum += inside(mask) + inside(content)
      case .layer(_, _, let content), .shadow(_, let content), .blur(_, let content), .recolor(_, let content),
        .tagged(_, let content):
        sum += inside(content)
      }
    }
    return sum
  }
}
