/// One cut of the built-in typeface, with its measures in 2048ths of an em.
struct TypefaceStyle: Hashable, Sendable {
  static let capHeight: Double = 1443
  static let monospacedAdvance: Double = 1266
  /// How far round strokes pass a level, so that they look as tall as flat ones.
  static let overshoot: Double = 20
  /// The same for the round ends of the rounded design's ascenders and descenders.
  private static let roundEndOvershoot: Double = 17
  /// How wide the serif design's italic letters are, compared with its upright ones. Measured on one word.
  private static let serifItalicWidth: Double = 0.955

  var weight: FontWeight = .regular
  /// From Text (0) to Display (1).
  var opticalBlend: Double = 0
  var design: FontDesign = .standard
  var isItalic: Bool = false
  var hasTabularDigits: Bool = false

  var xHeight: Double { mix(weight.blend(1078, 1078, 1101), weight.blend(1040, 1040, 1072), opticalBlend) }
  var ascender: Double {
    switch design {
    case .monospaced: 1540
    case .rounded: Self.capHeight + Self.roundEndOvershoot
    case .standard, .serif: mix(weight.blend(1506, 1506, 1516), Self.capHeight, opticalBlend)
    }
  }
  var descender: Double { mix(-360, -350, opticalBlend) - (design == .rounded ? Self.roundEndOvershoot : 0) }
  var capitalOvershoot: Double { mix(32, 24, opticalBlend) }
  var commaTail: Double { mix(weight.blend(-374, -374, -400), weight.blend(-290, -290, -320), opticalBlend) }
  /// What the cut adds to the room beneath the dot of an i.
  var dotLift: Double { design == .monospaced ? 0 : mix(22, -7, opticalBlend) }

  /// The room beside a straight stem.
  var bearing: Double {
    mix(weight.blend(198, 177, 154), weight.blend(128, 122, 100), opticalBlend) + serifAllowance / 2
  }

  var nib: Nib {
    var stem = mix(weight.blend(46, 174, 292), weight.blend(42, 166, 286), opticalBlend)
    var bar = mix(weight.blend(44, 150, 228), weight.blend(40, 146, 230), opticalBlend)
    var dotGrowth = mix(20, 0, opticalBlend)
    // Every letter has to fit one width, which leaves less room for weight.
    if design == .monospaced {
      stem = weight.blend(46, 168, 256)
      bar = weight.blend(44, 148, 212)
      dotGrowth = 0
    }
    let blackness = (stem - 42) / 368
    if design == .serif {
      stem += 8
      bar = mix(weight.blend(36, 84, 112), weight.blend(30, 68, 92), opticalBlend)
    }
    return Nib(
      stem: stem, bar: bar, join: min(bar * 0.9, 44 + stem * 0.13), dot: 90 + stem * 0.82 + dotGrowth,
      blackness: blackness,
      hasContrast: design == .serif)
  }

  /// The drawing that this design uses in place of another.
  func alternate(of drawing: Drawing) -> Drawing {
    design == .standard ? drawing : Typeface.drawings["\(drawing.name).\(designSuffix)"] ?? drawing
  }

  /// Without tracking.
  func advance(of drawing: Drawing) -> Double {
    if design == .monospaced { return Self.monospacedAdvance }
    if isTabular(drawing), let zero = Typeface.drawings["0"] {
      return proportionalAdvance(of: zero) * weight.blend(1, 1, design == .rounded ? 0.99 : 0.98)
    }
    return proportionalAdvance(of: drawing)
  }

  func proportionalAdvance(of drawing: Drawing) -> Double {
    let own = drawing.scalar.flatMap(spacing.advance)
    var advance = own ?? (drawing.model.flatMap(spacing.advance) ?? 0) * drawing.advanceFactor + drawing.extraAdvance
    if design == .rounded { advance += RoundedSpacing.extraAdvance(of: drawing.scalar, weight: weight) }
    if design == .serif, !drawing.isBlank {
      let alternate = alternate(of: drawing)
      advance += serifAllowance + (alternate.isAlternate ? alternate.extraAdvance : 0)
      if isItalic, drawing.zone == .lowercase { advance *= Self.serifItalicWidth }
    }
    // At Display sizes, measured italics give narrow letters more room and leave wide ones as they are.
    return isItalic ? advance + opticalBlend * max(-20, 60 - 0.055 * advance) : advance
  }

  func kerning(_ first: Typeface.Recipe, _ second: Typeface.Recipe) -> Double {
    guard design != .monospaced, !isTabular(first.base), !isTabular(second.base),
      let left = first.base.kerningScalar, let right = second.base.kerningScalar
    else { return 0 }
    var kerning = spacing.kerning(left, right)
    if design == .rounded { kerning += RoundedSpacing.extraKerning(first.base.scalar, second.base.scalar) }
    // An accent would run into the arm of a T or a V.
    let isInTheWay = first.base.zone == .capital && second.base.zone == .lowercase && !second.marks.isEmpty
    return isInTheWay ? kerning / 2 : kerning
  }

  /// The room that serifs add to every letter.
  var serifAllowance: Double { design == .serif ? mix(8, 70, opticalBlend) : 0 }

  private var spacing: SystemSpacing { SystemSpacing(weight: weight, opticalBlend: opticalBlend) }

  private var designSuffix: String {
    switch design {
    case .standard: ""
    case .serif: "serif"
    case .rounded: "rounded"
    case .monospaced: "mono"
    }
  }

  private func isTabular(_ drawing: Drawing) -> Bool {
    hasTabularDigits && (0x30...0x39).contains(drawing.scalar?.value ?? 0)
  }
}

extension Drawing {
  fileprivate var kerningScalar: Unicode.Scalar? { advanceFactor == 1 && extraAdvance == 0 ? model ?? scalar : nil }
}
