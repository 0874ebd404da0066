/// How many sigmas a blur spreads. What lies beyond adds up to a third of one level in 255.
package let blurReach: Double = 3

extension [DrawCommand] {
  /// A rectangle around everything that the commands may paint, with strokes, shadows and blur.
  package var inkBounds: Rect {
    // An explicit stack, so that deep nesting needs no deep recursion.
    var parents: [InkGroup] = []
    var group = InkGroup(owner: nil, remaining: self[...])
    while true {
      if let command = group.remaining.popFirst() {
        if let content = command.content {
          parents.append(group)
          group = InkGroup(owner: command, remaining: content[...])
        } else {
          group.add(command.leafBounds)
        }
      } else if case .mask(let mask, _) = group.owner {
        let limit = Outline(rect: group.ink)
        group = InkGroup(owner: .clip(limit, .nonZero, []), remaining: mask[...])
      } else {
        let ink = group.owner?.bounds(around: group.ink) ?? group.ink
        guard let parent = parents.popLast() else { return ink }
        group = parent
        group.add(ink)
      }
    }
  }
}

private struct InkGroup {
  var owner: DrawCommand?
  var remaining: ArraySlice<DrawCommand>
  var ink: Rect = .zero

  mutating func add(_ rect: Rect) {
    if !rect.isEmpty && rect.maxX.isFinite && rect.maxY.isFinite { ink = ink.union(rect) }
  }
}

extension DrawCommand {
  /// What a group draws, without its mask.
  package var content: [DrawCommand]? {
    switch self {
    case .fill, .stroke, .glyphs, .image, .backdrop: nil
    case .transform(_, let content), .clip(_, _, let content), .layer(_, _, let content), .mask(_, let content),
      .shadow(_, let content), .blur(_, let content), .recolor(_, let content), .tagged(_, let content):
      content
    }
  }

  /// The same group around other content.
  package func holding(_ content: [DrawCommand]) -> DrawCommand {
    switch self {
    case .fill, .stroke, .glyphs, .image, .backdrop: self
    case .transform(let map, _): .transform(map, content)
    case .clip(let outline, let rule, _): .clip(outline, rule, content)
    case .layer(let opacity, let blending, _): .layer(opacity: opacity, blending, content)
    case .mask(let mask, _): .mask(mask, content: content)
    case .shadow(let shadow, _): .shadow(shadow, content)
    case .blur(let sigma, _): .blur(sigma: sigma, content)
    case .recolor(let matrix, _): .recolor(matrix, content)
    case .tagged(let tag, _): .tagged(tag, content)
    }
  }

  fileprivate var leafBounds: Rect {
    switch self {
    case .fill(let outline, _, _), .backdrop(let outline, _, _): outline.bounds
    case .stroke(let outline, let pen, _): outline.stroked(with: pen, tolerance: pen.width / 200).bounds
    case .image(_, let rect, _): rect
    case .glyphs(let run, _): run.glyphBoxes.reduce(Rect.zero) { $0.union($1) }
    default: .zero
    }
  }

  fileprivate func bounds(around ink: Rect) -> Rect {
    func spread(by sigma: Double) -> Rect { sigma > 0 && sigma.isFinite ? ink.outset(by: blurReach * sigma) : ink }
    if ink.isEmpty { return .zero }
    switch self {
    case .transform(let map, _): return map.apply(to: ink)
    case .clip(let outline, _, _): return ink.intersection(outline.bounds)
    case .blur(let sigma, _): return spread(by: sigma)
    case .shadow(let shadow, _) where shadow.color.alpha > 0 && shadow.offset.isFinite:
      return ink.union(spread(by: shadow.sigma).offset(by: shadow.offset))
    default: return ink
    }
  }
}
