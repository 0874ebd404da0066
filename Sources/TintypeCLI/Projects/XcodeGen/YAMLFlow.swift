import Foundation

/// Reads YAML's values that do not depend on indentation: scalars, `[lists]` and `{mappings}`.
struct YAMLFlow {
  struct Fault: Error {
    let message: String

    init(_ message: String) { self.message = message }
  }

  private var rest: Substring
  private let anchors: [Substring: (value: Any, size: Int)]
  /// How many values it has read, counting those of anchors.
  private(set) var size: Int = 0

  init(_ text: some StringProtocol, anchors: [Substring: (value: Any, size: Int)] = [:]) {
    rest = Substring(text)
    self.anchors = anchors
  }

  /// The places of a line's characters that are outside quotes. A quote counts only where a value can begin.
  private static func unquoted(_ text: Substring) -> [Substring.Index] {
    var quote: Character?
    var isEscaped = false
    var last: Character = ","
    return text.indices.filter { index in
      let character = text[index]
      defer { if !character.isWhitespace { last = character } }
      if let open = quote {
        if character == open, !isEscaped { quote = nil }
        isEscaped = open == "\"" && character == "\\" && !isEscaped
        return false
      }
      if "\"'".contains(character), ":,[{-".contains(last) || last == character { quote = character }
      return quote == nil
    }
  }

  static func withoutComment(_ text: Substring) -> Substring {
    let start = unquoted(text).first { text[$0] == "#" && text[..<$0].last?.isWhitespace != false }
    var kept = text[..<(start ?? text.endIndex)]
    while kept.last?.isWhitespace == true { kept.removeLast() }
    return kept
  }

  static func openBrackets(in text: Substring) -> Int {
    let characters = unquoted(text).map { text[$0] }
    return characters.count(where: "[{".contains) - characters.count(where: "]}".contains)
  }

  /// A line's key, and what follows its colon.
  static func splitKey(_ text: Substring) -> (key: String, rest: Substring)? {
    guard text.first != "[", text.first != "{",
      let colon = unquoted(text).first(where: {
        text[$0] == ":" && text[$0...].dropFirst().first?.isWhitespace != false
      })
    else { return nil }
    var key = YAMLFlow(text[..<colon])
    return ((try? key.whole()) as? String).map { ($0, text[colon...].dropFirst().drop(while: \.isWhitespace)) }
  }

  mutating func whole() throws -> Any {
    let value = try value(depth: 0)
    guard rest.allSatisfy(\.isWhitespace) else { throw Fault("There is text after the end of a value.") }
    return value
  }

  private mutating func take(_ character: Character) -> Bool {
    rest = rest.drop(while: \.isWhitespace)
    guard rest.first == character else { return false }
    rest.removeFirst()
    return true
  }

  private mutating func value(depth: Int) throws -> Any {
    size += 1
    guard depth < YAML.maximumDepth else { throw Fault("It nests over \(YAML.maximumDepth) levels deep.") }
    if take("[") { return try entries(until: "]", depth: depth + 1).map { $1.map { [$0.key: $0.value] } ?? $0 } }
    if take("{") {
      let pairs = try entries(until: "}", depth: depth + 1).map { $1 ?? ("\($0)", "") }
      return Dictionary(pairs.map { ($0.key, $0.value) }) { $1 }
    }
    if take("\"") { return try quoted(by: "\"") }
    if take("'") { return try quoted(by: "'") }
    guard take("*") else { return plain(isNested: depth > 0) }
    let name = plain(isNested: true)
    guard let anchor = anchors[name[...]] else {
      throw Fault("There is no anchor &\(name). Quote a pattern that begins with a star.")
    }
    size += anchor.size
    return anchor.value
  }

  /// Each entry's first value, and if a colon follows it, the pair that it begins.
  private mutating func entries(until end: Character, depth: Int) throws -> [(Any, (key: String, value: Any)?)] {
    var entries: [(Any, (key: String, value: Any)?)] = []
    while !take(end) {
      let first = try value(depth: depth)
      entries.append((first, take(":") ? (first as? String ?? "", try value(depth: depth)) : nil))
      guard take(",") || rest.first == end else { throw Fault("A comma or \(end) is missing.") }
    }
    return entries
  }

  private mutating func plain(isNested: Bool) -> String {
    let end = rest.indices.first { index in
      isNested && (",]}".contains(rest[index]) || rest[index...].hasPrefix(": "))
    }
    defer { rest = rest[(end ?? rest.endIndex)...] }
    return rest[..<(end ?? rest.endIndex)].trimmed
  }

  private mutating func quoted(by quote: Character) throws -> String {
    var text = ""
    while let character = rest.popFirst() {
      let escapes = quote == "'" ? character == "'" && rest.first == "'" : character == "\\"
      if escapes, let next = rest.popFirst() {
        text.append(next == "n" ? "\n" : next)
      } else if character == quote {
        return text
      } else {
        text.append(character)
      }
    }
    throw Fault("A quotation is not closed.")
  }
}
