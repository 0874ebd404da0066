extension Glob {
  private static let maximumAlternatives: Int = 256

  /// The patterns that one with braces stands for: `*.{png,pdf}` gives two.
  static func alternatives(of pattern: String) -> [String] {
    var finished: [String] = []
    var pending = [pattern]
    while let text = pending.popLast() {
      guard finished.count + pending.count < maximumAlternatives, let close = text.firstIndex(of: "}"),
        let open = text[..<close].lastIndex(of: "{")
      else {
        finished.append(text)
        continue
      }
      let choices = text[open..<close].dropFirst().split(separator: ",", omittingEmptySubsequences: false)
      pending += choices.reversed().map { String(text[..<open] + $0 + text[close...].dropFirst()) }
    }
    return finished
  }
}
