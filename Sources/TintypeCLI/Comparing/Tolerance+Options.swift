import TintypeDiff

extension Tolerance {
  static let options: [Option] = [
    Option("--channel-delta", "N", "Let a pixel through if no channel changed by more than N, from 0 to 255."),
    Option("--threshold", "T", "Let a pixel through up to this perceived change, from 0 to 1, as pixelmatch does."),
    Option("--ignore-antialiasing", nil, "Let through the pixels that only soften an edge."),
    Option("--max-pixels", "N", "Accept up to N changed pixels."),
    Option("--max-share", "S", "Accept changes to this share of the pixels: 0.001, or 0.1%."),
    Option("--ignore", "X,Y,W,H", "Leave out a rectangle, in pixels. May be repeated."),
  ]

  /// Its areas are in pixels.
  init(_ arguments: Arguments) throws {
    func share(_ text: String) -> Double? {
      if text.hasSuffix("%") { return Double(text.dropLast()).map { $0 / 100 } }
      // Whoever writes 1 most likely means 1%, and would accept every change.
      return Double(text).flatMap { $0 < 1 ? $0 : nil }
    }
    func area(_ text: String) -> Area? {
      let parts = text.split(separator: ",", omittingEmptySubsequences: false)
      let numbers = parts.compactMap { Double($0) }
      return parts.count == 4 && numbers.count == 4
        ? Area(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3]) : nil
    }
    self.init(
      channelDelta: try arguments.values("--channel-delta", expected: "a whole number") { Int($0) }.last ?? 0,
      threshold: try arguments.values("--threshold", expected: "a number such as 0.1") { Double($0) }.last,
      ignoresAntialiasing: arguments.has("--ignore-antialiasing"),
      maxPixels: try arguments.values("--max-pixels", expected: "a whole number") { Int($0) }.last ?? 0,
      maxShare: try arguments.values(
        "--max-share", expected: "a percentage such as 1% or a fraction below 1", parse: share
      ).last ?? 0,
      ignoredAreas: try arguments.values("--ignore", expected: "four numbers, X,Y,W,H", parse: area))
    if let problem { throw arguments.error(problem) }
  }
}
