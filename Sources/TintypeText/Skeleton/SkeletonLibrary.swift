/// Named drawings, each written as `name heading… : strokes`. An indented line continues the one before.
struct SkeletonLibrary: Sendable {
  /// The names in the order in which they are written.
  let names: [String]

  /// The words after each name. They are parsed only when a drawing is needed.
  private let entries: [String: [String]]

  init(_ sources: [String]) {
    var names: [String] = []
    var entries: [String: [String]] = [:]
    for line in sources.flatMap({ Array($0.utf8).split(separator: 0x0A) }) {
      var words = String(decoding: line, as: UTF8.self).words[...]
      if line.first != 0x20, let name = words.popFirst() { names.append(name) }
      if let name = names.last { entries[name, default: []] += words }
    }
    self.names = names
    self.entries = entries
  }

  /// The words between a drawing's name and its strokes, whose meaning is up to the library's owner.
  func heading(of name: String) -> ArraySlice<String>? { entries[name]?.prefix { $0 != ":" } }

  /// The words after a drawing's colon.
  func strokeWords(of name: String) -> ArraySlice<String> { entries[name, default: []].drop { $0 != ":" }.dropFirst() }

  func skeleton(named name: String) throws(NotationError) -> Skeleton {
    guard entries[name] != nil else { throw NotationError(word: name) }
    return try Skeleton(words: strokeWords(of: name))
  }
}
