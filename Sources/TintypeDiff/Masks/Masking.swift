import TintypeImage
import TintypeScene

/// One picture's masks: the views under `snapshotMask()`, and the pixels in which they show.
package struct Masking {
  private struct MaskedView {
    var kind: String
    var depth: Int
    var frame: PixelRect
  }

  private let size: PixelSize
  private var masked: [MaskedView] = []
  /// The frames of the views that draw something and are not masked.
  private var others: [PixelRect] = []
  private let shown: PixelRegion?

  /// `shown` is what clips and the views in front leave of the masked frames. Older files do not say.
  package init(tree: ViewRecord?, shown: [PixelRect]?, scale: Double, in size: PixelSize) {
    self.size = size
    self.shown = shown.map { PixelRegion($0, in: size) }
    var pending = tree.map { [(view: $0, depth: 0)] } ?? []
    while let (view, depth) = pending.popLast() {
      let frame = PixelRect(view.frame, scale: scale, in: size)
      if view.isMasked {
        if let frame { masked.append(MaskedView(kind: view.kind, depth: depth, frame: frame)) }
        continue
      }
      let draws = view.children.isEmpty ? view.kind != "Spacer" : !view.title.isEmpty
      if draws, let frame { others.append(frame) }
      pending += view.children.map { ($0, depth + 1) }
    }
  }

  /// What the masks would hide, were this picture its own reference.
  package var region: PixelRegion {
    let frames = PixelRegion(masked.map(\.frame), in: size)
    return shown?.intersection(frames) ?? frames
  }

  /// Whether a mask shows where the reference had none.
  package func hasMask(thatIsNotIn reference: Masking) -> Bool {
    let now = region
    let common = now.intersection(reference.region)
    return masked.map { PixelRegion([$0.frame], in: size) }
      .contains { !$0.intersection(now).isEmpty && $0.intersection(common).isEmpty }
  }

  /// The pixels that a comparison leaves out: those that are masked in both pictures.
  ///
  /// A masked view may also grow or shrink, as a timestamp does, but only where neither picture has another view.
  package func region(against reference: Masking) -> PixelRegion {
    let now = region
    var before = reference.region
    if reference.shown == nil {
      // What is cut off or covered now is taken to have been so then.
      before = before.subtracting(PixelRegion(masked.map(\.frame), in: size).subtracting(now))
    }
    let common = now.intersection(before)
    let fringe = now.union(before).subtracting(common)
    guard !fringe.isEmpty else { return common }

    var hidden = common
    for new in masked {
      for old in reference.masked where old.kind == new.kind && old.depth == new.depth {
        let overlap = new.frame.intersection(old.frame)
        guard !overlap.isEmpty, !PixelRegion([overlap], in: size).intersection(common).isEmpty else { continue }
        // A view under most of the overlap is the ground that the masked view stands on.
        let neighbours = (others + reference.others).filter { $0.intersection(overlap).area * 2 <= overlap.area }
        // Within the overlap, the fringe is where something in front has come or gone.
        let room = PixelRegion([old.frame, new.frame], in: size).subtracting(
          PixelRegion(neighbours + [overlap], in: size))
        hidden = hidden.union(fringe.intersection(room))
      }
    }
    return hidden
  }
}

extension ViewRecord {
  package var holdsMask: Bool { isMasked || children.contains(where: \.holdsMask) }
}
