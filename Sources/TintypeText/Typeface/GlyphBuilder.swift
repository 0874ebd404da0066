import TintypeScene

/// Turns the typeface's drawings into outlines of one style.
struct GlyphBuilder {
  /// The middle of a minus sign.
  private static let mathAxis: Double = 584
  /// The tangent of 12 degrees.
  private static let slant: Double = 0.2126

  let style: TypefaceStyle

  /// In ems, with y growing downwards.
  func outline(of recipe: Typeface.Recipe) throws(NotationError) -> Outline {
    let drawing = style.alternate(of: recipe.base)
    let box = inkBox(of: drawing, replacing: recipe.base)
    let frame = frame(width: box.width, height: height(of: drawing), nib: box.nib)
    let strokes = try strokes(of: drawing, in: frame)
    var outline = ink(strokes)
    if style.design == .serif, recipe.base.scalar?.properties.isAlphabetic == true || drawing.isAlternate {
      outline.append(Serifs(style: style, frame: frame, isCapital: drawing.zone == .capital).outline(for: strokes))
    }
    outline.append(try marks(recipe.marks, on: drawing, strokes: strokes, width: box.width))

    let em = SystemSpacing.unitsPerEm
    let slant = style.isItalic ? Self.slant : 0
    let lean = Transform(c: slant, tx: box.left - slant * style.xHeight * 0.55)
    return outline.transformed(by: lean.then(Transform(a: 1 / em, d: -1 / em)))
  }

  /// A drawing stretched over a box that starts at the origin, with y growing upwards.
  func outline(of drawing: Drawing, width: Double, height: Double, nib: Nib) throws(NotationError) -> Outline {
    var frame = frame(width: width, height: self.height(of: drawing), nib: nib)
    frame.fit(height: height)
    return ink(try strokes(of: drawing, in: frame))
  }

  private func inkBox(of drawing: Drawing, replacing original: Drawing) -> (left: Double, width: Double, nib: Nib) {
    var nib = style.nib
    if drawing.zone == .capital { nib = nib.scaled(by: 1.04) }
    let advance = style.advance(of: original)
    let isFitted = style.design == .monospaced && drawing.isAlternate
    let natural = isFitted ? advance : style.proportionalAdvance(of: original)
    let bearings = drawing.bearings(opticalBlend: style.opticalBlend)
    var left = bearings.left * style.bearing
    var right = bearings.right * style.bearing
    if let width = drawing.width {
      let margin = (natural - width - nib.stem) / 2
      left = margin + drawing.shift
      right = margin - drawing.shift
    }
    let width = natural - left - right
    guard advance != natural else { return (left, width, nib) }

    // Another advance than the drawing's own: a wide letter is squeezed and lightened, and a narrow one let out a bit.
    let share = advance / natural
    if share > 1 {
      let grown = drawing.width == nil && style.design == .monospaced ? min((advance - natural) * 0.6, width * 0.06) : 0
      return (left + (advance - natural - grown) / 2, width + grown, nib)
    }
    let fitted = min(width, advance - (left + right) * share)
    let lightening = mix(1, fitted / width, 0.25 + 0.5 * nib.blackness)
    return ((advance - fitted + (left - right) * share) / 2, fitted, nib.scaled(by: lightening))
  }

  private func height(of drawing: Drawing?) -> Double {
    drawing?.zone == .lowercase ? style.xHeight : TypefaceStyle.capHeight
  }

  private func frame(width: Double, height: Double, nib: Nib) -> SkeletonFrame {
    var levels: [Character: SkeletonFrame.Level] = ["m": .init(y: Self.mathAxis), "t": .init(y: style.commaTail)]
    let overshoot = height == TypefaceStyle.capHeight ? style.capitalOvershoot : TypefaceStyle.overshoot
    func add(_ edge: Character, _ round: Character, y: Double, side: Double) {
      levels[edge] = .init(y: y)
      levels[round] = .init(y: y - side * overshoot, side: side)
    }
    add("b", "B", y: 0, side: 1)
    add("d", "D", y: style.descender, side: 1)
    add("x", "X", y: style.xHeight, side: -1)
    add("c", "C", y: TypefaceStyle.capHeight, side: -1)
    add("a", "A", y: style.ascender, side: -1)
    // The dot of an i keeps its distance from the stem, whatever its size.
    levels["i"] = .init(y: style.xHeight + mix(230, 84, nib.blackness) + style.dotLift, side: 1)
    return SkeletonFrame(width: width, height: height, levels: levels, nib: nib)
  }

  private func strokes(of drawing: Drawing, in frame: SkeletonFrame) throws(NotationError) -> [InkStroke] {
    try Typeface.library.strokes(of: drawing.name, in: frame) { height(of: Typeface.drawings[$0]) }
  }

  private func ink(_ strokes: [InkStroke]) -> Outline {
    strokes.reduce(into: Outline()) { $0.append($1.outline(isRounded: style.design == .rounded)) }
  }

  private func marks(
    _ marks: [Drawing], on base: Drawing, strokes: [InkStroke], width: Double
  ) throws(NotationError) -> Outline {
    let levels = strokes.flatMap(\.nodes).filter { $0.source.heading == nil || $0.source.cut == .square }.map(
      \.center.y)
    let isTall = base.zone == .capital || levels.contains { $0 > style.xHeight + 100 }
    let lowerCaseTop = isTall ? style.ascender : style.xHeight
    var top = base.zone == .capital ? TypefaceStyle.capHeight : lowerCaseTop
    var bottom = levels.contains { $0 < -100 } ? style.descender : 0
    var nib = style.nib.scaled(by: mix(0.95, 0.68, style.nib.blackness))
    nib.bar = max(nib.bar, nib.stem * 0.6)
    let height = mix(250, 330, nib.blackness) * (isTall ? 0.88 : 1)
    let gap = isTall ? 100.0 : 140.0

    var outline = Outline()
    for mark in marks {
      let markWidth = (mark.width ?? 0) + nib.stem * 1.3
      let foot = mark.foot == 0.5 ? base.foot : mark.foot
      let anchor = mark.zone == .above ? base.anchor : foot
      var origin = Point(x: mix(style.nib.stem / 2, width - style.nib.stem / 2, anchor) - markWidth * mark.anchor, y: 0)
      switch mark.zone {
      case .above:
        origin.y = top + gap
        top = top + gap * 0.5 + height
      case .below:
        bottom = bottom - 110 - height
        origin.y = bottom
      default: origin.y = -height * 1.4
      }
      let drawn = try self.outline(
        of: mark, width: markWidth, height: mark.zone == .attached ? -origin.y : height, nib: nib)
      outline.append(drawn.transformed(by: Transform(tx: origin.x, ty: origin.y)))
    }
    return outline
  }
}
