import TintypeBase

/// Text that has been shaped. The variants of a matrix share most of theirs, and so do an app's screens.
enum ShapingCache {
  private struct Key: Hashable {
    let runs: [TextRun]
    /// Strings are equal in any normal form, but a font may draw the forms differently.
    let bytes: [UInt8]
    let fonts: FontSet
    let edition: Int
  }

  private struct Contents {
    var texts: [Key: ShapedText] = [:]
    var weight: Int = 0
  }

  /// In clusters, which comes to a few megabytes.
  private static let capacity: Int = 50_000
  /// What an entry takes besides its clusters.
  private static let overhead: Int = 10
  private static let contents: Locked<Contents> = Locked(Contents())

  static func text(of runs: [TextRun], fonts: FontSet) -> ShapedText {
    var bytes: [UInt8] = []
    for case .string(let string) in runs.lazy.map(\.content) { bytes += string.utf8 }
    let key = Key(runs: runs, bytes: bytes, fonts: fonts, edition: FontRegistry.edition)
    if let known = contents.withLock({ $0.texts[key] }) { return known }
    let text = ShapedText(runs: runs, fonts: fonts, scale: 1)
    let weight = text.clusters.count + overhead
    guard weight <= capacity else { return text }
    contents.withLock { contents in
      if contents.weight + weight > capacity { contents = Contents() }
      contents.texts[key] = text
      contents.weight += weight
    }
    return text
  }
}
