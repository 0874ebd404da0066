/// San Francisco's advances and kerning at one weight and optical size, in 2048ths of an em.
struct SystemSpacing: Hashable, Sendable {
  static let unitsPerEm: Double = 2048
  static let pairs: KerningGroups = KerningGroups(KerningTable.latin + " " + KerningTable.greekAndCyrillic)

  var weight: FontWeight
  /// From Text (0) to Display (1).
  var opticalBlend: Double

  /// Nil for a character that has not been measured.
  func advance(of scalar: Unicode.Scalar, isItalic: Bool = false) -> Double? {
    guard let row = Self.advances[scalar] else { return nil }
    let upright: Double = mix(weight.blend(row[0], row[1], row[2]), weight.blend(row[3], row[4], row[5]), opticalBlend)
    guard isItalic, let addition: [Double] = Self.italicAdditions[scalar] else { return upright }
    let text: Double = weight.blend(addition[0], addition[0], addition[1])
    let display: Double = weight.blend(addition[2], addition[2], addition[3])
    return upright + mix(text, display, opticalBlend)
  }

  static func scalars(of word: String) -> [Unicode.Scalar] { word.unicodeScalars.map { $0 == "␣" ? " " : $0 } }

  /// Reads a table in which each character is followed by the same number of figures.
  static func rows(of source: String, figures: Int) -> [Unicode.Scalar: [Double]] {
    let words: [String] = source.words
    return Dictionary(
      uniqueKeysWithValues: stride(from: 0, to: words.count, by: figures + 1).map { start in
        (scalars(of: words[start])[0], words[start + 1...start + figures].map { Double($0)! })
      })
  }

  private static let advances: [Unicode.Scalar: [Double]] = rows(
    of: AdvanceTable.source + " " + AdvanceTable.greekAndCyrillic, figures: 6)

  private static let italicAdditions: [Unicode.Scalar: [Double]] = rows(of: AdvanceTable.italic, figures: 4)
}

extension FontWeight {
  /// The place among the masters: ultra-light is -1, regular 0 and bold 1.
  var position: Double {
    switch self {
    case .ultraLight: -1
    case .thin: -0.78377
    case .light: -0.34058
    case .regular: 0
    case .medium: 11.0 / 30
    case .semibold: 19.0 / 30
    case .bold: 1
    case .heavy: 46.0 / 30
    case .black: 2
    }
  }

  /// A figure at this weight, from its values at the three masters.
  func blend(_ ultraLight: Double, _ regular: Double, _ bold: Double) -> Double {
    mix(regular, self < .regular ? ultraLight : bold, abs(position))
  }
}
