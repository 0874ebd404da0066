/// The small turns of phrase that messages share.
package enum Wording {
  /// A number with at most two decimals and no trailing zeros.
  package static func number(_ value: Double) -> String {
    guard abs(value) < 1e12 else { return "\(value)" }
    let rounded = (value * 100).rounded() / 100
    return rounded == rounded.rounded() ? "\(Int(rounded))" : "\(rounded)"
  }

  /// `1 view`, `3 views`.
  package static func count(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }

  /// `a`, `a and b`, `a, b and c`.
  package static func list(_ items: [String], conjunction: String = "and") -> String {
    guard let last = items.last, items.count > 1 else { return items.first ?? "" }
    return "\(items.dropLast().joined(separator: ", ")) \(conjunction) \(last)"
  }

  /// Text with control characters spelled out, so that it can neither break a line nor drive a terminal.
  package static func printable(_ text: String, keepingLines: Bool = false) -> String {
    var result = ""
    for scalar in text.unicodeScalars {
      switch scalar.value {
      case 0x0A: result += keepingLines ? "\n" : "\\n"
      case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069, 0xFFFE, 0xFFFF:
        result += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result
  }

  /// Text in quotes, cut to about a line's half from a given character on.
  package static func quoted(_ text: String, from start: Int = 0) -> String {
    let shown = text.dropFirst(start).prefix(48)
    let opening = start > 0 ? "…" : ""
    let closing = shown.endIndex < text.endIndex ? "…" : ""
    return "\"\(opening)\(printable(String(shown)))\(closing)\""
  }

  /// The candidate that a mistyped word was most likely meant to be.
  package static func nearest(to word: String, among candidates: [String]) -> String? {
    let length = word.count
    let allowed = max(2, word.count / 4)
    let scored = candidates.filter { abs($0.count - length) <= allowed }.map { ($0, word.editDistance(to: $0)) }
    if let best = scored.min(by: { $0.1 < $1.1 }), best.1 <= allowed { return best.0 }
    return length > 2 ? candidates.first { $0.lowercased().hasPrefix(word.lowercased()) } : nil
  }
}
