/// An error that the compiler printed, at a place in a file that it was given.
package struct CompilerError: Hashable, Sendable {
  /// How surely an error points at its own cause. Those of a later rank are often echoes of an earlier one.
  enum Rank: Int, Comparable {
    case absentName, mismatch, vague

    static func < (left: Rank, right: Rank) -> Bool { left.rawValue < right.rawValue }
  }

  private static let absentNames: [String] = [
    "cannot_find", "could_not_find", "unknown_attr", "invalid_member_type", "macro_undefined",
  ]
  private static let vagueNames: [String] = [
    "cannot_infer", "ambiguous", "unbound_generic", "unresolved_", "failed_to_produce", "too_complex", "opaque_type",
  ]

  package var path: String = ""
  package var line: Int = 1
  package var column: Int = 1
  /// The compiler's own name for this kind of error, which outlasts its wording.
  package var name: String
  package var message: String
  var notes: [String] = []
  /// Whether it arose in a macro's expansion, and so is placed at the macro.
  var isExpanded: Bool = false

  var rank: Rank {
    if isExpanded || Self.vagueNames.contains(where: name.contains) { return .vague }
    return Self.absentNames.contains(where: name.hasPrefix) ? .absentName : .mismatch
  }

  /// The words that the message puts in quotes.
  var quoted: [String] { message.matches(of: #/'([^']*)'/#).map { String($0.1) } }

  /// The errors in what a compiler printed. A crash counts as one, at the innermost place that it names.
  package static func all(in log: String) -> [CompilerError] {
    var errors: [CompilerError] = []
    var crash: CompilerError?
    var takesNotes = false
    for line in log.split(separator: "\n") {
      if line.first?.isNumber == true, let match = line.firstMatch(of: #/While .* at \[?(/.+?\.swift):(\d+):(\d+)/#) {
        crash = CompilerError(match.1, match.2, match.3, name: "crash", message: "the compiler crashed on it")
      }
      guard line.utf8.first == UInt8(ascii: "/") || line.hasPrefix("@"),
        let match = line.wholeMatch(of: #/(.+?):(\d+):(\d+): (error|warning|note): (.*?)(?: \[#\w+\])? \[(\w+)\].*/#)
      else { continue }
      let found = CompilerError(match.1, match.2, match.3, name: String(match.6), message: String(match.5))
      if match.4 != "note" { takesNotes = match.4 == "error" }
      if match.4 == "error" { errors.append(found) }
      if match.4 == "note", takesNotes { errors[errors.count - 1].take(note: found) }
    }
    return errors.isEmpty ? crash.map { [$0] } ?? [] : errors
  }

  private mutating func take(note: CompilerError) {
    guard path.contains("@__swiftmacro"), note.name.contains("in_macro_expansion") else {
      return notes.append(note.message)
    }
    path = note.path
    line = note.line
    column = note.column
    isExpanded = true
  }
}

extension CompilerError {
  fileprivate init(_ path: Substring, _ line: Substring, _ column: Substring, name: String, message: String) {
    self.init(path: String(path), line: Int(line) ?? 1, column: Int(column) ?? 1, name: name, message: message)
  }
}
