import TintypeBase
import TintypeImage

extension DisplayList {
  /// A digest of all that painting reads. `painter` names whatever else decides the pixels, such as a revision.
  ///
  /// Snapshot files store it, so a change to it makes every stored picture be painted again.
  package func digest(painter: String) -> Digest {
    var scene = SceneBytes()
    scene.add(plain: Digest(of: painter))
    scene.add(plain: pixelWidth)
    scene.add(plain: pixelHeight)
    scene.add(plain: transform)
    scene.add(plain: background)
    scene.add(commands)
    return Digest(of: scene.bytes)
  }
}

extension Outline {
  var digest: Digest {
    var scene = SceneBytes()
    scene.add(self)
    return Digest(of: scene.bytes)
  }
}

/// Spells a scene out. Each list begins with its length and each case with a tag, so no two scenes read alike.
private struct SceneBytes {
  private(set) var bytes: [UInt8] = []

  /// For a value with no padding.
  @inline(__always) mutating func add(plain value: some Any) {
    withUnsafeBytes(of: value) { bytes.append(contentsOf: $0) }
  }

  mutating func add(_ commands: [DrawCommand]) {
    add(plain: commands.count)
    for command in commands { add(command) }
  }

  private mutating func add(_ command: DrawCommand) {
    switch command {
    case .fill(let outline, let rule, let paint):
      add(tag: 0, rule)
      add(outline)
      add(paint)
    case .stroke(let outline, let pen, let paint):
      add(tag: 1, pen.width)
      add(plain: pen.cap)
      add(plain: pen.join)
      add(plain: pen.miterLimit)
      add(plain: pen.dashPhase)
      add(plainList: pen.dash)
      add(outline)
      add(paint)
    case .glyphs(let run, let paint):
      add(tag: 2, run.size)
      add(plain: run.items.count)
      for item in run.items { add(plain: (item.glyph.digest, item.origin)) }
      add(paint)
    case .image(let bitmap, let frame, let sampling):
      add(tag: 3, sampling)
      add(plain: (Digest(of: bitmap), frame))
    case .backdrop(let outline, let sigma, let matrix):
      add(tag: 4, sigma)
      add(plain: matrix)
      add(outline)
    case .transform(let transform, let content):
      add(tag: 5, transform)
      add(content)
    case .clip(let outline, let rule, let content):
      add(tag: 6, rule)
      add(outline)
      add(content)
    case .layer(let opacity, let blending, let content):
      add(tag: 7, opacity)
      add(plain: blending)
      add(content)
    case .mask(let mask, let content):
      bytes.append(8)
      add(mask)
      add(content)
    case .shadow(let shadow, let content):
      add(tag: 9, shadow)
      add(content)
    case .blur(let sigma, let content):
      add(tag: 10, sigma)
      add(content)
    case .recolor(let matrix, let content):
      add(tag: 11, matrix)
      add(content)
    case .tagged(_, let content):
      bytes.append(12)
      add(content)
    }
  }

  mutating func add(_ outline: Outline) {
    add(plain: outline.elements.count)
    for element in outline.elements {
      switch element {
      case .move(let point): add(tag: 0, point)
      case .line(let point): add(tag: 1, point)
      case .quad(let control, let end): add(tag: 2, (control, end))
      case .cubic(let first, let second, let end): add(tag: 3, (first, second, end))
      case .close: bytes.append(4)
      }
    }
  }

  private mutating func add(_ paint: Paint) {
    switch paint {
    case .solid(let color): add(tag: 0, color)
    case .gradient(let gradient):
      add(tag: 1, gradient.transform)
      add(plainList: gradient.stops)
      switch gradient.geometry {
      case .linear(let start, let end): add(tag: 0, (start, end))
      case .radial(let start, let startRadius, let end, let endRadius):
        add(tag: 1, (start, startRadius, end, endRadius))
      case .angular(let center, let startAngle, let endAngle): add(tag: 2, (center, startAngle, endAngle))
      }
    }
  }

  @inline(__always) private mutating func add(tag: UInt8, _ value: some Any) {
    bytes.append(tag)
    add(plain: value)
  }

  private mutating func add(plainList values: [some Any]) {
    add(plain: values.count)
    for value in values { add(plain: value) }
  }
}
