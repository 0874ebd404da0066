import Foundation

/// Reads the YAML that project specs are written in, into dictionaries, arrays and strings.
///
/// It takes block and flow collections, quotes, anchors and merge keys. Text that spans lines is joined by spaces.
struct YAML {
  private struct Line {
    let number: Int
    var indent: Int
    var text: Substring

    var isItem: Bool { text == "-" || text.hasPrefix("- ") }
  }

  static let maximumDepth: Int = 100
  /// Counting each use of an anchor.
  private static let maximumValues: Int = 1_000_000

  private let file: TextFile
  private var lines: ArraySlice<Line>
  private var anchors: [Substring: (value: Any, size: Int)] = [:]
  private var size: Int = 0
  private var lineNumber: Int = 1

  static func read(_ file: TextFile) throws -> [String: Any] {
    if let conflict = file.conflict { throw conflict }
    let lines = file.lines.enumerated().map { index, text in
      let indent = text.prefix { $0 == " " }.count
      return Line(number: index + 1, indent: indent, text: YAMLFlow.withoutComment(text.dropFirst(indent)))
    }
    let content = lines.filter { !$0.text.isEmpty && !($0.indent == 0 && ["---", "..."].contains($0.text)) }
    var reader = YAML(file: file, lines: content[...])
    let value = try reader.node(deeperThan: -1, depth: 0)
    if let extra = reader.lines.first {
      throw reader.error("This line's indentation matches nothing above it.", at: extra)
    }
    guard let mapping = value as? [String: Any] else { throw file.error(line: 1, "It must begin with KEY: VALUE.") }
    return mapping
  }

  private func error(_ message: String, at line: Line? = nil) -> ProjectError {
    file.error(line: line?.number ?? lineNumber, message + " Mend the YAML.")
  }

  private mutating func node(deeperThan indent: Int, depth: Int) throws -> Any {
    guard let line = lines.first, line.indent > indent else { return "" }
    lineNumber = line.number
    guard depth < Self.maximumDepth else { throw error("It nests over \(Self.maximumDepth) levels deep.") }
    if line.isItem { return try sequence(at: line.indent, depth: depth) }
    if YAMLFlow.splitKey(line.text) != nil { return try mapping(at: line.indent, depth: depth) }
    lines.removeFirst()
    return try value(line.text, after: indent, depth: depth)
  }

  private mutating func sequence(at indent: Int, depth: Int) throws -> [Any] {
    var items: [Any] = []
    while let line = lines.first, line.indent == indent, line.isItem {
      let rest = line.text.dropFirst().drop { $0 == " " }
      if rest.isEmpty {
        lines.removeFirst()
      } else {
        // What follows the dash is read as a line of its own, which begins at that column.
        lines[lines.startIndex] = Line(number: line.number, indent: indent + line.text.count - rest.count, text: rest)
      }
      items.append(try node(deeperThan: indent, depth: depth + 1))
    }
    return items
  }

  private mutating func mapping(at indent: Int, depth: Int) throws -> [String: Any] {
    var members: [String: Any] = [:]
    while let line = lines.first, line.indent == indent, !line.isItem {
      lineNumber = line.number
      guard !line.text.hasPrefix("\t") else { throw error("It is indented with a tab, and YAML takes only spaces.") }
      guard let (key, rest) = YAMLFlow.splitKey(line.text) else { throw error("Expected KEY: VALUE.") }
      lines.removeFirst()
      let value = try value(rest, after: indent, isOfKey: true, depth: depth)
      if key == "<<" {
        for case let other as [String: Any] in value as? [Any] ?? [value] { members.merge(other) { own, _ in own } }
      } else {
        members[key] = value
      }
    }
    return members
  }

  /// The value that begins with `text`, and may go on over the lines that are indented more than `indent`.
  private mutating func value(_ text: Substring, after indent: Int, isOfKey: Bool = false, depth: Int) throws -> Any {
    size += 1
    guard depth < Self.maximumDepth else { throw error("It nests over \(Self.maximumDepth) levels deep.") }
    if text.hasPrefix("&") || text.hasPrefix("!") {
      let mark = text.prefix { $0 != " " }
      let before = size
      let rest = text[mark.endIndex...].drop { $0 == " " }
      let value = try value(rest, after: indent, isOfKey: isOfKey, depth: depth + 1)
      if text.hasPrefix("&") { anchors[mark.dropFirst()] = (value, size - before) }
      return value
    }
    if text.isEmpty {
      // A key's list need not be indented.
      let isLevelList = isOfKey && lines.first?.indent == indent && lines.first?.isItem == true
      return try node(deeperThan: isLevelList ? indent - 1 : indent, depth: depth + 1)
    }
    let isBlock = text.hasPrefix("|") || text.hasPrefix(">")
    let isPlain = !isBlock && !"[{\"'".contains(text.prefix(1))
    var pieces = isBlock ? [] : [text]
    var open = isBlock || isPlain ? 0 : YAMLFlow.openBrackets(in: text)
    while let line = lines.first, line.indent > indent || open > 0 {
      if isPlain, YAMLFlow.splitKey(line.text) != nil { throw error("This key is indented too far.", at: line) }
      if open > 0 { open += YAMLFlow.openBrackets(in: line.text) }
      pieces.append(lines.removeFirst().text)
    }
    guard !isBlock else { return pieces.joined(separator: " ") }
    var flow = YAMLFlow(pieces.joined(separator: " "), anchors: anchors)
    do {
      let value = try flow.whole()
      size += flow.size
      guard size <= Self.maximumValues else { throw YAMLFlow.Fault("It has over \(Self.maximumValues) values.") }
      return value
    } catch let fault as YAMLFlow.Fault {
      throw error(fault.message)
    }
  }
}
