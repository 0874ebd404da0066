/// Where the rounded design's spacing differs from the Display cut's, in 2048ths of an em.
///
/// The figures are from the gaps between glyphs in simulator pictures. Letters differ too little to measure.
enum RoundedSpacing {
  /// Characters, and what is added to their advances in the regular and bold weights.
  private static let rows: [(characters: String, regular: Double, bold: Double)] = [
    (".,:;·∶", 78, 62),
    ("…", 135, 135),
    ("“”", 170, 170),
    ("'", -85, -85),
    ("—", 340, 340),
    ("/", 80, 165),
    ("69", -20, -20),
    ("\u{202F}", 185, 185),
  ]

  private static let additions: [Unicode.Scalar: (regular: Double, bold: Double)] = Dictionary(
    uniqueKeysWithValues: rows.flatMap { row in row.characters.unicodeScalars.map { ($0, (row.regular, row.bold)) } })

  /// How much further a comma or a full stop slides under a closing quotation mark.
  private static let stopAfterQuote: Double = -260

  static func extraAdvance(of scalar: Unicode.Scalar?, weight: FontWeight) -> Double {
    guard let scalar, let addition = additions[scalar] else { return 0 }
    return weight.blend(addition.regular, addition.regular, addition.bold)
  }

  static func extraKerning(_ first: Unicode.Scalar?, _ second: Unicode.Scalar?) -> Double {
    first == "”" && (second == "," || second == ".") ? stopAfterQuote : 0
  }
}
