/// A font's vertical measures, in points.
package struct FontMetrics: Hashable, Sendable {
  package let ascent: Double
  /// Positive below the baseline.
  package let descent: Double
  package let capHeight: Double
  package let xHeight: Double
  /// What lies between one line's descent and the next one's ascent. It is negative at the largest text sizes.
  package let extraLeading: Double
  /// From the baseline down to the underline's middle.
  let underlineOffset: Double
  let underlineThickness: Double

  package var lineHeight: Double { ascent + descent }

  package init(_ request: FontRequest, fonts: FontSet) { self = ResolvedFont(request, fonts: fonts).metrics }

  init(_ face: FaceMetrics, size: Double, leading: Double?) {
    ascent = face.ascent * size
    descent = face.descent * size
    capHeight = face.capHeight * size
    xHeight = face.xHeight * size
    underlineOffset = face.underlineOffset * size
    underlineThickness = face.underlineThickness * size
    extraLeading = leading.map { $0 - (face.ascent + face.descent) * size } ?? face.lineGap * size
  }
}
