import TintypeScene

/// The pen that inks a skeleton.
struct Nib: Sendable {
  /// The thickness of a vertical stroke.
  var stem: Double
  /// The thickness of a horizontal stroke.
  var bar: Double
  /// The thickness of a curve where it leaves a stem.
  var join: Double
  /// The diameter of a dot.
  var dot: Double
  /// How much of a drawing's thinning for heavy weights applies, from 0 to 1.
  var blackness: Double
  /// Whether `thin` strokes are drawn as thin as a bar.
  var hasContrast: Bool = false

  func factor(_ pressure: Skeleton.Pressure) -> Double { pressure.factor(blackness: blackness) }

  func thickness(_ direction: Point, isHairline: Bool) -> Double {
    isHairline && hasContrast ? bar * 1.1 : Point(x: stem * direction.y, y: bar * direction.x).length
  }

  func scaled(by factor: Double) -> Nib {
    var nib = self
    nib.stem = stem * factor
    nib.bar = bar * factor
    nib.join = join * factor
    nib.dot = dot * factor
    return nib
  }
}
