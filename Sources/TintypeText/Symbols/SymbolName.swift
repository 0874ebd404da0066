/// A name taken apart: `bell.slash.circle.fill` is a bell, slashed, in a filled circle.
struct SymbolName {
  var base: SymbolDrawing
  var isFilled: Bool = false
  var isSlashed: Bool = false
  var enclosure: SymbolDrawing?
  /// The sign in a disc at the corner. One without parts leaves the disc plain.
  var badge: SymbolDrawing?
  var hasTriangleBadge: Bool = false

  init?(_ name: String, in library: SymbolLibrary) {
    let longestName = 12
    var words = name.split(separator: ".", maxSplits: longestName, omittingEmptySubsequences: false)
      .map(Self.olderSpelling)[...]
    if let index = words.lastIndex(of: "fill"), index > 0 {
      words.remove(at: index)
      isFilled = true
    }
    guard let base = Self.take(from: &words, in: library) else { return nil }
    self.base = base
    if words.first == "slash" {
      isSlashed = true
      words.removeFirst()
    }
    enclosure = Self.take(from: &words, in: library) { $0.room != nil }
    guard let kind = words.popFirst() else { return }
    guard kind == "badge" || kind == "trianglebadge" else { return nil }
    hasTriangleBadge = kind == "trianglebadge"
    badge = Self.take(from: &words, in: library) ?? SymbolDrawing()
    guard words.isEmpty else { return nil }
  }

  /// Removes the most words from the start that name a suitable drawing.
  private static func take(
    from words: inout ArraySlice<Substring>, in library: SymbolLibrary,
    where isSuitable: (SymbolDrawing) -> Bool = { _ in true }
  ) -> SymbolDrawing? {
    for last in words.indices.reversed() {
      guard let drawing = try? library.drawing(named: words[...last].joined(separator: ".")), isSuitable(drawing)
      else { continue }
      words = words[(last + 1)...]
      return drawing
    }
    return nil
  }

  /// Apple renamed `doc` to `document`, and levels such as `25` to `25percent`. Both spellings work.
  private static func olderSpelling(of word: Substring) -> Substring {
    if word == "document" { return "doc" }
    return word.first?.isNumber == true && word.hasSuffix("percent") ? word.prefix(while: \.isNumber) : word
  }
}
