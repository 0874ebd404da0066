/// The heading of one of the typeface's drawings: how tall it is and how it is spaced.
struct Drawing: Sendable {
  enum Zone: String, Sendable {
    case lowercase = "x"
    case capital = "c"
    /// Accents: above the letter, under it, or touching its foot.
    case above, below, attached
    case blank
  }

  /// The room at either side of the ink, where that of a straight stem is 1.
  struct Bearings: Sendable {
    var left: Double = 1
    var right: Double = 1
  }

  let name: String
  let zone: Zone
  private var textBearings: Bearings = Bearings()
  private var displayBearings: Bearings = Bearings()
  /// Instead of bearings: the width between the outer strokes' centres, in the middle of the advance.
  private(set) var width: Double?
  /// How far to the right of the middle that width lies.
  private(set) var shift: Double = 0
  /// The measured character whose advance and kerning it takes, if it has none of its own.
  private(set) var model: Unicode.Scalar?
  private(set) var advanceFactor: Double = 1
  private(set) var extraAdvance: Double = 0
  /// Where accents go above and below, across the ink's width. For an accent, the point of it that goes there.
  private(set) var anchor: Double = 0.5
  private(set) var foot: Double = 0.5

  var isBlank: Bool { zone == .blank }
  var isMark: Bool { zone == .above || zone == .below || zone == .attached }

  init(name: String, heading: ArraySlice<String>) throws(NotationError) {
    guard let zone = heading.first.flatMap(Zone.init) else { throw NotationError(word: name) }
    self.name = name
    self.zone = zone
    let sides = heading.compactMap { Double($0) }
    if sides.count >= 2 {
      textBearings = Bearings(left: sides[0] / 100, right: sides[1] / 100)
      displayBearings = sides.count == 4 ? Bearings(left: sides[2] / 100, right: sides[3] / 100) : textBearings
    }
    for word in heading.dropFirst() where Double(word) == nil {
      let key = word.prefix { $0 != "=" }
      let value = word.dropFirst(key.count + 1)
      switch (key, Double(value)) {
      case ("like", _): model = value == "␣" ? " " : value.unicodeScalars.first
      case ("width", let number?): width = number
      case ("shift", let number?): shift = number
      case ("times", let number?): advanceFactor = number
      case ("plus", let number?): extraAdvance = number
      case ("anchor", let number?): anchor = number / 100
      case ("foot", let number?): foot = number / 100
      default: throw NotationError(word: word)
      }
    }
  }

  /// The side bearings between the Text cut (0) and the Display cut (1).
  func bearings(opticalBlend: Double) -> Bearings {
    Bearings(
      left: mix(textBearings.left, displayBearings.left, opticalBlend),
      right: mix(textBearings.right, displayBearings.right, opticalBlend))
  }

  /// The character that it draws. A name is that character or `U+` and its code, then perhaps `.` and a design.
  var scalar: Unicode.Scalar? {
    if name.hasPrefix("U+") { return UInt32(name.dropFirst(2), radix: 16).flatMap(Unicode.Scalar.init) }
    let scalars = name.unicodeScalars
    return scalars.count == 1 || scalars.dropFirst().first == "." ? scalars.first : nil
  }

  /// Whether it replaces another drawing in one design.
  var isAlternate: Bool { name.unicodeScalars.dropFirst().first == "." }
}
