/// Reads the inline Markdown of string keys: emphasis, strikethrough, code, links, bare addresses and backslash escapes.
///
/// Arguments of a format pass through whole, so their characters are never read as markup.
struct InlineMarkdown {
  struct Marks: OptionSet {
    let rawValue: UInt8

    static let italic: Marks = Marks(rawValue: 1)
    static let bold: Marks = Marks(rawValue: 2)
    static let struck: Marks = Marks(rawValue: 4)
    static let code: Marks = Marks(rawValue: 8)
    static let link: Marks = Marks(rawValue: 16)
  }

  enum Content: Equatable {
    case string(String)
    case argument(Int)
  }

  struct Span: Equatable {
    var content: Content
    var marks: Marks
  }

  /// A run of `*`, `_` or `~` that may open emphasis. `range` shrinks as its characters are used.
  private struct Opener {
    let character: Character
    var range: Range<Int>
  }

  /// Searching further for a partner would make time quadratic on text full of markup.
  private static let longestConstruct: Int = 2_000
  private static let longestAddress: Int = 500

  private let tokens: [FormatString.Token]
  private var marks: [Marks]
  private var isSyntax: [Bool]
  private var openers: [Opener] = []
  private var brackets: [Int] = []

  static func mayHaveMarkup(_ string: String) -> Bool {
    string.utf8.contains { "*_~`[\\@/".utf8.contains($0) } || string.contains("www.")
  }

  static func spans(of tokens: [FormatString.Token]) -> [Span] {
    var reader = InlineMarkdown(
      tokens: tokens, marks: Array(repeating: [], count: tokens.count),
      isSyntax: Array(repeating: false, count: tokens.count))
    var position = 0
    while position < tokens.count { position = reader.read(at: position) }
    return reader.spans
  }

  private var spans: [Span] {
    var spans = [Span]()
    var pending = ""
    var pendingMarks = Marks()
    func flush() {
      if !pending.isEmpty { spans.append(Span(content: .string(pending), marks: pendingMarks)) }
      pending = ""
    }
    for index in tokens.indices where !isSyntax[index] {
      if marks[index] != pendingMarks { flush() }
      pendingMarks = marks[index]
      switch tokens[index] {
      case .character(let character): pending.append(character)
      case .argument(let number):
        flush()
        spans.append(Span(content: .argument(number), marks: marks[index]))
      }
    }
    flush()
    return spans
  }

  /// An argument counts as a letter, and the ends of the text as spaces.
  private func character(at index: Int) -> Character {
    guard tokens.indices.contains(index) else { return " " }
    guard case .character(let character) = tokens[index] else { return "a" }
    return character
  }

  private func run(at start: Int) -> Range<Int> {
    start..<(tokens[start...].firstIndex { $0 != tokens[start] } ?? tokens.count)
  }

  private mutating func apply(_ mark: Marks, opening: Range<Int>, closing: Range<Int>) {
    for index in opening.upperBound..<closing.lowerBound { marks[index].insert(mark) }
    for index in [opening, closing].joined() { isSyntax[index] = true }
  }

  /// Reads one construct, and returns where the next starts.
  private mutating func read(at index: Int) -> Int {
    let next = character(at: index + 1)
    switch character(at: index) {
    case "\\" where next.isASCII && (next.isPunctuation || next.isSymbol):
      isSyntax[index] = true
      return index + 2
    case "`": return readCode(run(at: index))
    case "*", "_", "~": return readEmphasis(run(at: index))
    case "h", "w": return readAddress(at: index)
    case "@": return readMailbox(around: index)
    case "[": brackets.append(index)
    case "]":
      guard let start = brackets.popLast(), next == "(", index - start < Self.longestConstruct,
        let end = tokens[index...].prefix(Self.longestConstruct).firstIndex(of: .character(")"))
      else { break }
      // After a caret the brackets hold attributes of the app's own, which draw nothing.
      let hasAttributes = character(at: start - 1) == "^"
      apply(hasAttributes ? [] : .link, opening: start - (hasAttributes ? 1 : 0)..<start + 1, closing: index..<end + 1)
      return end + 1
    default: break
    }
    return index + 1
  }

  /// A web address is a link without any markup, as in GitHub's Markdown.
  private mutating func readAddress(at start: Int) -> Int {
    let before = character(at: start - 1)
    let opening = String((start..<start + 8).map(character))
    guard brackets.isEmpty, before.isWhitespace || "*_~(".contains(before),
      let scheme = ["https://", "http://", "www."].first(where: opening.hasPrefix)
    else { return start + 1 }
    var end = reach(from: start, by: 1) { !$0.isWhitespace && $0 != "<" } + 1
    let closers = (start..<end).contains { character(at: $0) == "(" } ? "?!.,:;*_~" : "?!.,:;*_~)"
    while closers.contains(character(at: end - 1)) { end -= 1 }
    return end > start + scheme.count ? link(start..<end) : start + 1
  }

  /// So is an e-mail address.
  private mutating func readMailbox(around sign: Int) -> Int {
    let isPart = { (character: Character) in character.isASCII && (character.isLetter || character.isNumber) }
    let start = reach(from: sign, by: -1) { isPart($0) || ".-_+".contains($0) }
    var end = reach(from: sign, by: 1) { isPart($0) || ".-_".contains($0) } + 1
    while character(at: end - 1) == "." { end -= 1 }
    guard start < sign, isPart(character(at: end - 1)), (sign..<end).contains(where: { character(at: $0) == "." })
    else { return sign + 1 }
    return link(start..<end)
  }

  /// The furthest place that characters of one kind lead to. An argument ends them.
  private func reach(from start: Int, by step: Int, over isOfKind: (Character) -> Bool) -> Int {
    var last = start
    while abs(last - start) < Self.longestAddress, tokens.indices.contains(last + step),
      case .character(let next) = tokens[last + step], isOfKind(next)
    {
      last += step
    }
    return last
  }

  private mutating func link(_ range: Range<Int>) -> Int {
    for index in range { marks[index].insert(.link) }
    return range.upperBound
  }

  private mutating func readCode(_ opening: Range<Int>) -> Int {
    var position = opening.upperBound
    while position < min(tokens.count, opening.upperBound + Self.longestConstruct) {
      let closing = run(at: position)
      if character(at: position) == "`", closing.count == opening.count {
        apply(.code, opening: opening, closing: closing)
        return closing.upperBound
      }
      position = closing.upperBound
    }
    return opening.upperBound
  }

  /// CommonMark's flanking rules decide whether a run can open or close.
  private mutating func readEmphasis(_ whole: Range<Int>) -> Int {
    let mark = character(at: whole.lowerBound)
    let before = character(at: whole.lowerBound - 1)
    let after = character(at: whole.upperBound)
    let isBoundary = { (character: Character) in character.isWhitespace || character.isPunctuation || character.isSymbol
    }
    let opens = !after.isWhitespace && (isBoundary(before) || (mark != "_" && !isBoundary(after)))
    let closes = !before.isWhitespace && (isBoundary(after) || (mark != "_" && !isBoundary(before)))
    var rest = whole
    while closes, !rest.isEmpty, let match = openers.indices.suffix(64).last(where: { openers[$0].character == mark }) {
      let opening = openers[match].range
      let used = min(2, opening.count, rest.count)
      let emphasis: Marks = used == 2 ? .bold : .italic
      apply(mark == "~" ? .struck : emphasis, opening: opening.suffix(used), closing: rest.prefix(used))
      openers[match].range = opening.dropLast(used)
      rest = rest.dropFirst(used)
      openers.removeSubrange((openers[match].range.isEmpty ? match : match + 1)...)
    }
    if opens, !rest.isEmpty { openers.append(Opener(character: mark, range: rest)) }
    return whole.upperBound
  }
}
