import TintypeBase
import TintypeDiff

/// The words after a verb, checked against its options.
struct Arguments {
  private(set) var operands: [String] = []
  private var given: [String: [String]] = [:]
  private let verb: String

  init(_ words: [String], for verb: any Verb) throws {
    self.verb = verb.name
    var words = words[...]
    while let word = words.popFirst() {
      if word == "--" {
        if verb.options.contains(where: { $0.name == word }) { given[word] = Array(words) } else { operands += words }
        break
      }
      guard word.hasPrefix("-"), word != "-" else {
        operands.append(word)
        continue
      }
      let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      guard let option = verb.options.first(where: { $0.name == parts[0] }) else {
        let guess = Wording.nearest(to: parts[0], among: verb.options.map(\.name).filter { $0 != "--" })
        throw error("\(verb.name) has no option \(parts[0]).\(guess.map { " Did you mean \($0)?" } ?? "")")
      }
      guard let placeholder = option.value else {
        guard parts.count == 1 else { throw error("\(option.name) takes no value.") }
        given[option.name] = []
        continue
      }
      var value = parts.dropFirst().first
      if value == nil, words.first?.hasPrefix("--") == false { value = words.popFirst() }
      guard let value, !value.isEmpty else {
        throw error("\(option.name) needs a value: \(option.name) \(placeholder).")
      }
      given[option.name, default: []].append(value)
    }
    if operands.count > verb.operands.upperBound {
      throw error("\(verb.name) did not expect \"\(operands[verb.operands.upperBound])\".")
    }
    if operands.count < verb.operands.lowerBound || operands.contains("") {
      throw error("Something is missing: tintype \(verb.name) \(verb.usage).")
    }
  }

  /// The words after `--`.
  var rest: [String] {
    get { values("--") }
    set { given["--"] = newValue }
  }

  func has(_ name: String) -> Bool { given[name] != nil }
  func values(_ name: String) -> [String] { given[name] ?? [] }

  /// The last value given for an option.
  subscript(name: String) -> String? { given[name]?.last }

  /// An option's values, each read by `parse`. The error for one that it refuses says what was `expected`.
  func values<Value>(_ name: String, expected: String, parse: (String) -> Value?) throws -> [Value] {
    try values(name).map { text in
      guard let value = parse(text.filter { !$0.isWhitespace }) else {
        throw error("\(name) takes \(expected), not \"\(text)\".")
      }
      return value
    }
  }

  func error(_ message: String) -> UsageError { UsageError(message, verb: verb) }
}
