/// One of iOS's text styles. A `size` is a Dynamic Type size, from 0 (xSmall) to 11 (accessibility5).
package enum TextRole: String, CaseIterable, Hashable, Sendable {
  case largeTitle, title, title2, title3, headline, body, callout, subheadline, footnote, caption, caption2

  package var weight: FontWeight { self == .headline ? .semibold : .regular }

  /// The weight that `bold()` gives.
  package var emphasizedWeight: FontWeight {
    switch self {
    case .largeTitle, .title, .title2: .bold
    default: .semibold
    }
  }

  package func pointSize(at size: Int) -> Double { value(in: Self.pointSizes, at: size) }

  /// The distance from one baseline to the next.
  package func leading(at size: Int) -> Double { value(in: Self.leadings, at: size) }

  /// Scales a length as `UIFontMetrics` does, by the ratio of leadings, but without rounding to pixels.
  package func scaled(_ value: Double, at size: Int) -> Double {
    value * leading(at: size) / leading(at: Self.defaultSize)
  }

  private func value(in table: [TextRole: [Double]], at size: Int) -> Double { table[self]![Self.clamped(size)] }

  private static let defaultSize: Int = 3

  private static func clamped(_ size: Int) -> Int { min(max(size, 0), 11) }

  private static let pointSizes: [TextRole: [Double]] = table(
    """
    largeTitle  31 32 33 34 36 38 40 44 48 52 56 60
    title       25 26 27 28 30 32 34 38 43 48 53 58
    title2      19 20 21 22 24 26 28 34 39 44 50 56
    title3      17 18 19 20 22 24 26 31 37 43 49 55
    headline    14 15 16 17 19 21 23 28 33 40 47 53
    body        14 15 16 17 19 21 23 28 33 40 47 53
    callout     13 14 15 16 18 20 22 26 32 38 44 51
    subheadline 12 13 14 15 17 19 21 25 30 36 42 49
    footnote    12 12 12 13 15 17 19 23 27 33 38 44
    caption     11 11 11 12 14 16 18 22 26 32 37 43
    caption2    11 11 11 11 13 15 17 20 24 29 34 40
    """)

  /// Seven are 1 or 2 pt less than Apple publishes: they are those that iOS scales by, and wraps by.
  private static let leadings: [TextRole: [Double]] = table(
    """
    largeTitle  38 39 40 41 43 46 48 52 57 61 66 70
    title       31 32 33 34 36 38 41 46 51 57 61 68
    title2      24 25 26 28 30 32 34 41 47 52 59 66
    title3      22 23 24 25 28 30 32 38 44 51 58 65
    headline    19 20 21 22 24 26 29 34 40 48 51 62
    body        19 20 21 22 24 26 29 34 40 48 56 62
    callout     18 19 20 21 23 25 28 32 39 46 52 60
    subheadline 16 18 19 20 22 24 26 31 36 43 50 58
    footnote    16 16 16 18 20 22 24 29 33 40 46 52
    caption     13 13 13 16 19 21 23 27 32 39 44 51
    caption2    13 13 13 13 18 20 22 25 29 35 41 48
    """)

  private static func table(_ source: String) -> [TextRole: [Double]] {
    Dictionary(
      uniqueKeysWithValues: source.split(separator: "\n").map { row in
        let fields = row.split(separator: " ")
        return (TextRole(rawValue: String(fields[0]))!, fields.dropFirst().map { Double($0)! })
      })
  }
}
