/// The kerning of pairs of characters, in 2048ths of an em.
struct KerningGroups: Sendable {
  /// Regular Text, regular Display, black Text and black Display.
  private var pairs: [SIMD2<UInt32>: SIMD4<Double>] = [:]

  /// Reads groups of three words: first characters, second characters, and the kerning of each such pair. That is one
  /// figure for every cut, or up to four between commas, of which one that is left out is zero.
  init(_ source: String) {
    let words: [String] = source.words
    for start in stride(from: 0, to: words.count, by: 3) {
      let figures: SIMD4<Double> = Self.figures(in: words[start + 2])
      for first in SystemSpacing.scalars(of: words[start]) {
        for second in SystemSpacing.scalars(of: words[start + 1]) { pairs[[first.value, second.value]] = figures }
      }
    }
  }

  /// Nil for a pair that is not listed.
  func kerning(_ first: Unicode.Scalar?, _ second: Unicode.Scalar?, in cut: SystemSpacing) -> Double? {
    guard let first, let second, let row: SIMD4<Double> = pairs[[first.value, second.value]] else { return nil }
    let blackness: Double = max(0, cut.weight.position / 2)
    return mix(mix(row[0], row[2], blackness), mix(row[1], row[3], blackness), cut.opticalBlend)
  }

  private static func figures(in word: String) -> SIMD4<Double> {
    if let only: Int = Int(word) { return SIMD4(repeating: Double(only)) }
    var row: SIMD4<Double> = .zero
    for (index, field) in word.split(separator: ",", omittingEmptySubsequences: false).enumerated() {
      row[index] = Double(Int(field) ?? 0)
    }
    return row
  }
}
