import TintypeBase
import TintypeScene

/// A symbol inked in one weight, in the drawings' units.
struct SymbolArt: Sendable {
  private struct Key: Hashable {
    var name: String
    var weight: FontWeight
    var scale: Symbol.Scale
    var level: Int
  }

  private static let cache: Locked<[Key: SymbolArt?]> = Locked([:])
  /// The pen's width in each weight, which follows the stems of the typeface.
  private static let pens: [Double] = [2.2, 3.6, 6.2, 8.2, 9.6, 10.8, 12.4, 14.2, 16]

  /// The symbol in one colour.
  private(set) var whole: Stencil
  /// From the primary layer down, or none if `whole` is the only one.
  private(set) var layers: [Stencil] = []
  private(set) var bounds: Rect = .zero
  private(set) var mirrorsRightToLeft: Bool = false
  /// How many steps a variable value lights it in.
  private(set) var levelCount: Int = 0

  /// With a `level`, the parts above it are left out.
  static func named(_ name: String, weight: FontWeight, scale: Symbol.Scale, level: Int = .max) -> SymbolArt? {
    cache.entry(for: Key(name: name, weight: weight, scale: scale, level: level)) {
      guard var parsed = SymbolName(name, in: .standard) else { return nil }
      let pen = pens[weight.rawValue] * scale.strokeSize / scale.size
      guard level < parsed.base.levelCount else { return SymbolArt(parsed, pen: pen) }
      var unbadged = parsed
      unbadged.badge = nil
      parsed.base = parsed.base.lit(to: level)
      return SymbolArt(parsed, pen: pen, badged: SymbolArt(unbadged, pen: pen).whole.bounds)
    }
  }

  /// A frame around a pattern of squares that spells the name's hash.
  init(placeholderFor name: String) {
    let hash = name.utf8.shortHash
    var marks = Outline(rect: Rect.zero.outset(by: 47)).stroked(with: Pen(width: 6), tolerance: 0.01)
    for cell in 0..<36 where hash >> (cell % 32) & 1 == 1 {
      marks.append(
        Outline(rect: Rect(x: Double(cell % 6 * 12 - 36), y: Double(cell / 6 * 12 - 36), width: 12, height: 12)))
    }
    whole = Stencil(marks)
    bounds = Rect.zero.outset(by: 50)
  }

  /// `badged` is what a badge is placed by, if not all that is lit.
  private init(_ name: SymbolName, pen fullPen: Double, badged: Rect? = nil) {
    // Closed shapes gain weight more slowly than bare lines do, or their counters would clog.
    let isOpen = name.base.isLinear && name.base.parts.count <= 3 && name.enclosure == nil
    let pen = isOpen || fullPen < Self.pens[3] ? fullPen : mix(Self.pens[3], fullPen, 0.7)
    whole = Stencil()
    mirrorsRightToLeft = name.base.mirrorsRightToLeft
    levelCount = name.base.levelCount
    if let enclosure = name.enclosure {
      enclose(name, in: enclosure, pen: pen)
    } else {
      draw(name.base, isFilled: name.isFilled, isSlashed: name.isSlashed, pen: pen, isAlone: name.badge == nil)
    }
    if let sign = name.badge {
      addBadge(sign, isTriangle: name.hasTriangleBadge, beside: badged ?? whole.bounds, pen: pen)
    }
    let isOneDrawing = name.enclosure == nil && name.badge == nil && !name.isSlashed
    bounds = isOneDrawing ? whole.bounds : layers.reduce(whole.bounds) { $0.union($1.bounds) }
  }

  private mutating func draw(
    _ drawing: SymbolDrawing, isFilled: Bool, isSlashed: Bool, pen: Double, isAlone: Bool = false
  ) {
    whole = drawing.stencil(pen: pen, isFilled: isFilled)
    guard isSlashed else {
      // Beneath a badge or inside an enclosure, a drawing is one layer.
      if isAlone { layers = drawing.layers(pen: pen, isFilled: isFilled) }
      return
    }
    let box = drawing.bounds
    let reach = max((box.width + box.height) * 0.225, max(box.width, box.height) * 0.38)
    let ends = [-reach, reach].map { Point(x: box.midX + $0, y: box.midY + $0) }
    let slash = SymbolDrawing(parts: [.init(path: Outline(elements: [.move(ends[0]), .line(ends[1])]), pressure: 0.9)])
    lay(slash.stencil(pen: pen, isFilled: false), clearing: slash.clearance(pen: pen))
  }

  /// What is enclosed takes its filled form, since an outline that small would not read.
  private mutating func enclose(_ name: SymbolName, in enclosure: SymbolDrawing, pen: Double) {
    let room = enclosure.room ?? SymbolDrawing.Room()
    let isLinear = name.base.isLinear
    let size = room.size * min(0.56, (isLinear ? 25.5 : 28) / max(name.base.radius(around: .zero), 1))
    let inner = name.base.moved(by: Transform(a: size, d: size, tx: room.center.x, ty: room.center.y))
    let isSimple = isLinear && inner.parts.count <= 3
    let pressure = isSimple ? min(0.9, size * 2) : size * 1.15
    draw(inner, isFilled: true, isSlashed: name.isSlashed, pen: pen * pressure)
    let frame = enclosure.stencil(pen: pen, isFilled: name.isFilled)
    layers = [whole, frame]
    whole = name.isFilled && !enclosure.isLinear ? frame.erasing(whole) : frame.adding(whole)
  }

  private mutating func addBadge(_ sign: SymbolDrawing, isTriangle: Bool, beside box: Rect, pen: Double) {
    let radius: Double = sign.parts.isEmpty ? 13 : 22
    let center =
      sign.parts.isEmpty ? Point(x: box.maxX - 16, y: box.y + 18) : Point(x: box.maxX - 4, y: box.maxY - 18)
    let corners = [Point(x: 0, y: -27), Point(x: 25, y: 18), Point(x: -25, y: 18)].map { $0 + center }
    let outline =
      isTriangle
      ? Outline(elements: [.move(corners[0]), .line(corners[1]), .line(corners[2]), .close])
      : Outline(ellipseIn: Rect.zero.outset(by: radius).offset(by: center))
    let disc = SymbolDrawing(parts: [.init(path: outline, roles: [.body], pressure: 0.8)])
    let size = 13.5 / max(sign.radius(around: .zero), 40)
    let mark = sign.moved(by: Transform(a: size, d: size, tx: center.x, ty: center.y))
    lay(
      disc.stencil(pen: pen, isFilled: true).erasing(
        mark.stencil(pen: pen * (sign.isLinear ? 0.72 : size), isFilled: true)),
      clearing: disc.clearance(pen: pen))
  }

  /// Adds a new primary layer.
  private mutating func lay(_ top: Stencil, clearing gap: Stencil) {
    layers = [top] + (layers.isEmpty ? [whole] : layers).map { $0.erasing(gap) }
    whole = whole.erasing(gap).adding(top)
  }
}
