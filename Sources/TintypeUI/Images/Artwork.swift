import TintypeImage
import TintypeScene

/// A bitmap or a drawing with a size of its own, compared by identity.
final class Artwork: Equatable, Sendable {
  /// How one axis is cut into two caps, which keep their size, and a middle, which stretches or tiles.
  struct Cut {
    var before: Double = 0
    var after: Double = 0
    /// Less than the room between the caps, if only that much of it is shown.
    var middle: Double = .infinity
    var tiles: Bool = false

    func shownLength(of whole: Double) -> Double { min(whole, before + middle + after) }
  }

  let size: Size
  /// An image set's own slicing.
  let cuts: (across: Cut, down: Cut)?
  /// Whether it takes the foreground style unless told otherwise.
  let isTemplate: Bool
  /// Tells one picture from another in the view tree.
  let fingerprint: String
  /// Draws it over a frame, given the sampling and the pixels per point.
  let draw: @Sendable (Rect, ImageSampling, Double) -> [DrawCommand]

  init(
    size: Size, isTemplate: Bool = false, fingerprint: String, cuts: (across: Cut, down: Cut)? = nil,
    draw: @escaping @Sendable (Rect, ImageSampling, Double) -> [DrawCommand]
  ) {
    self.size = size
    self.cuts = cuts
    self.isTemplate = isTemplate
    self.fingerprint = fingerprint
    self.draw = draw
  }

  convenience init(_ bitmap: Bitmap, scale: Double, isTemplate: Bool = false) {
    let scale = scale > 0 ? scale : 1
    let hash = bitmap.pixels.reduce(UInt32(0)) { ($0 << 5 | $0 >> 27) &* 16_777_619 &+ $1 }
    self.init(
      size: Size(width: Double(bitmap.width) / scale, height: Double(bitmap.height) / scale), isTemplate: isTemplate,
      fingerprint: String(hash, radix: 16)
    ) { frame, sampling, _ in [.image(bitmap, frame, sampling)] }
  }

  convenience init(placeholder label: String, size: Size, fingerprint: String = "") {
    self.init(size: size, fingerprint: "placeholder" + fingerprint) { frame, _, scale in
      Placeholder.commands(label: label, fingerprint: fingerprint, in: frame, scale: scale)
    }
  }

  var isBitmap: Bool { if case .image = draw(Rect(size: size), .nearest, 1).first { true } else { false } }

  static func == (lhs: Artwork, rhs: Artwork) -> Bool { lhs === rhs }

  /// Fills a frame with nine slices: the corners keep their size, and the rest stretch or tile.
  func commands(in frame: Rect, caps: EdgeInsets, tiles: Bool, sampling: ImageSampling, scale: Double) -> [DrawCommand]
  {
    let given = (
      Cut(before: caps.leading, after: caps.trailing, tiles: tiles),
      Cut(before: caps.top, after: caps.bottom, tiles: tiles)
    )
    guard let (across, down) = tiles || caps != EdgeInsets() ? given : cuts else { return draw(frame, sampling, scale) }
    let columns = Self.slices(size.width, frame.x, frame.width, across)
    // Smoothing would blend a middle of one pixel with its neighbours, all the way along.
    let sampling = min(across.middle, down.middle) <= 1 ? .nearest : sampling
    return Self.slices(size.height, frame.y, frame.height, down).flatMap { row in
      columns.map { column in
        let window = Rect(x: column.start, y: row.start, width: column.length, height: row.length)
        let whole = Rect(
          x: column.origin, y: row.origin, width: size.width * column.stretch, height: size.height * row.stretch)
        return .clip(Outline(rect: window), .nonZero, draw(whole, sampling, scale))
      }
    }
  }

  /// Along one axis: each slice's window, and where and how stretched the whole artwork lies behind it.
  private static func slices(_ own: Double, _ start: Double, _ length: Double, _ cut: Cut)
    -> [(start: Double, length: Double, origin: Double, stretch: Double)]
  {
    let before = cut.before
    let after = cut.after
    let source = min(cut.middle, own - before - after)
    let target = length - before - after
    guard source > 0, target > 0, target.isFinite else { return [(start, length, start, length / own)] }
    // Past this many tiles each is under a point wide on any screen, so they are drawn larger.
    let step = cut.tiles ? max(source, target / 400) : target
    let middle = stride(from: 0, to: target, by: step).map {
      (start + before + $0, min(step, target - $0), start + before + $0 - before * step / source, step / source)
    }
    let ends = [(start, before, start, 1.0), (start + length - after, after, start + length - own, 1.0)]
    return middle + ends.filter { $0.1 > 0 }
  }
}
