import Foundation

/// Works out each element's own properties from its attributes, the style sheets and its `style`.
struct SVGStyles {
  /// A type, classes and an id that one element must all have.
  private struct Compound {
    var type: String = ""
    var classes: [String] = []
    var id: String?

    func matches(_ subject: Subject) -> Bool {
      (type.isEmpty || type == subject.type) && (id == nil || id == subject.id)
        && classes.allSatisfy(subject.classes.contains)
    }
  }

  /// What selectors can see of an element.
  struct Subject {
    let type: String
    let id: String?
    let classes: Set<String>

    init(_ element: XMLTree) {
      type = element.name
      id = element.attributes["id"]
      classes = Set((element.attributes["class"] ?? "").split(whereSeparator: \.isWhitespace).map(String.init))
    }
  }

  private struct Rule {
    /// From the outermost ancestor to the element itself.
    var path: [Compound]
    var declarations: [(name: String, value: String)]

    var specificity: Int {
      path.reduce(0) { $0 + ($1.id == nil ? 0 : 1 << 20) + $1.classes.count << 10 + ($1.type.isEmpty ? 0 : 1) }
    }
  }

  private var rules: [Rule] = []
  /// The work of trying every rule on one element.
  private(set) var cost: Int = 0

  init(sheets: [String], ledger: DrawingLedger) throws {
    var scanner = ByteScanner(Self.removingComments(sheets.joined(separator: "\n")))
    while let selectors = scanner.take(through: "{")?.string.trimmed {
      var depth = 1
      let block = scanner.string { byte in
        if byte == "{" { depth += 1 }
        if byte == "}" { depth -= 1 }
        return depth > 0
      }
      _ = scanner.next()
      let declarations = Self.declarations(block)
      for selector in selectors.split(separator: ",") {
        try ledger.spend(1 + declarations.count)
        let path = selector.split(whereSeparator: \.isWhitespace).map { Self.compound($0 == ":root" ? "svg" : $0) }
        if path.isEmpty || path.contains(where: { $0 == nil }) {
          ledger.omit("the style rule \(selector.trimmed)")
        } else {
          rules.append(Rule(path: path.compactMap { $0 }, declarations: declarations))
          cost += 1 + (selector.utf8.count + block.utf8.count) / 128
        }
      }
    }
    rules = rules.enumerated().sorted { ($0.1.specificity, $0.0) < ($1.1.specificity, $1.0) }.map(\.element)
  }

  /// `lineage` runs from the root to the element itself.
  func properties(of element: XMLTree, lineage: [Subject]) -> [String: String] {
    let matching = rules.filter { rule in
      var path = rule.path[...]
      guard let subject = lineage.last, path.popLast()?.matches(subject) == true else { return false }
      for ancestor in lineage.dropLast().reversed() where path.last?.matches(ancestor) == true { path.removeLast() }
      return path.isEmpty
    }
    var properties = element.attributes
    var important: [String: String] = [:]
    for (name, value) in matching.flatMap(\.declarations) + Self.declarations(element.attributes["style"] ?? "") {
      if value.hasSuffix("!important") {
        important[name] = value.dropLast(10).trimmed
      } else {
        properties[name] = value
      }
    }
    return properties.merging(important) { $1 }
  }

  private static func compound(_ text: Substring) -> Compound? {
    var scanner = ByteScanner(text)
    var compound = Compound()
    func word() -> String { scanner.string { $0.isLetter || $0.isDigit || $0.isAny(of: "-_") || $0 >= 0x80 } }
    if !scanner.take("*") { compound.type = word() }
    while !scanner.isAtEnd {
      if scanner.take(".") {
        compound.classes.append(word())
      } else if scanner.take("#") {
        compound.id = word()
      } else {
        return nil
      }
    }
    return compound
  }

  static func declarations(_ block: String) -> [(name: String, value: String)] {
    removingComments(block).split(separator: ";").compactMap { declaration in
      let parts = declaration.split(separator: ":", maxSplits: 1)
      return parts.count == 2 ? (parts[0].trimmed.lowercased(), parts[1].trimmed) : nil
    }
  }

  private static func removingComments(_ text: String) -> String {
    var scanner = ByteScanner(text + "/*")
    var kept = ""
    while let code = scanner.take(through: "/*") {
      kept += code.string
      scanner.skip(past: "*/")
    }
    return kept
  }
}
