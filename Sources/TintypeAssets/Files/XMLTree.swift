import Foundation

/// An XML element. Names lose their namespace prefix where it is SVG's or XLink's; nothing outside the file is read.
final class XMLTree {
  let name: String
  fileprivate(set) var attributes: [String: String] = [:]
  fileprivate(set) var children: [XMLTree] = []
  fileprivate(set) var text: String = ""

  fileprivate init(name: String) { self.name = name }

  static func root(of text: [UInt8]) throws -> XMLTree {
    var reader = XMLReader(scanner: ByteScanner(text))
    let document = XMLTree(name: "")
    try reader.readContent(of: document, depth: 0)
    guard let root = document.children.first else { throw Fault("it holds no XML") }
    return root
  }
}

private struct XMLReader {
  var scanner: ByteScanner
  var entities: [String: String] = ["lt": "<", "gt": ">", "amp": "&", "quot": "\"", "apos": "'"]
  var count: Int = 0
  var growth: Int = 0

  mutating func readContent(of parent: XMLTree, depth: Int) throws {
    try Limits.check(depth: depth)
    while true {
      parent.text += try unescaped(scanner.take { $0 != "<" })
      if scanner.isAtEnd {
        if depth == 0 { return }
        throw Fault("it ends inside <\(parent.name)>")
      } else if scanner.take("<!--") {
        scanner.skip(past: "-->")
      } else if scanner.take("<![CDATA[") {
        parent.text += scanner.take(through: "]]>")?.string ?? ""
      } else if scanner.take("<?") {
        scanner.skip(past: "?>")
      } else if scanner.take("<!") {
        try readDeclaration()
      } else if scanner.take("</") {
        let name = name()
        guard name == parent.name, depth > 0 else { throw scanner.fault("</\(name)> closes nothing") }
        scanner.skip(past: ">")
        return
      } else {
        parent.children.append(try element(depth: depth + 1))
      }
    }
  }

  /// Illustrator declares entities for its namespaces and styles. They expand once, so they cannot multiply.
  private mutating func readDeclaration() throws {
    if scanner.take("ENTITY") {
      let name = name()
      if let value = try quoted() { entities[name] = value.string }
    }
    scanner.take { !$0.isAny(of: "[>") }
    _ = scanner.next()
  }

  private mutating func element(depth: Int) throws -> XMLTree {
    _ = scanner.next()
    let element = XMLTree(name: name())
    while true {
      count += 1
      guard count <= Limits.nodes else { throw Fault("it has over \(Limits.nodes) elements and attributes") }
      if scanner.take("/>") { return element }
      if scanner.take(">") { break }
      let key = name()
      guard scanner.take("="), let value = try quoted() else { throw scanner.fault("<\(element.name)> is malformed") }
      element.attributes[key] = try unescaped(value)
    }
    try readContent(of: element, depth: depth)
    return element
  }

  private mutating func name() -> String {
    scanner.skipSpace()
    _ = scanner.take("svg:")
    let name = scanner.string { !$0.isSpace && !$0.isAny(of: "=/<>") }
    scanner.skipSpace()
    return name.hasSuffix(":href") ? "href" : name
  }

  private mutating func quoted() throws -> ArraySlice<UInt8>? {
    scanner.skipSpace()
    guard let quote = ["\"", "'"].first(where: { scanner.take($0) }) else { return nil }
    guard let value = scanner.take(through: quote) else { throw Fault("it ends inside an attribute") }
    scanner.skipSpace()
    return value
  }

  private mutating func unescaped(_ bytes: ArraySlice<UInt8>) throws -> String {
    guard bytes.contains(where: { $0 == "&" }) else { return bytes.string }
    var rest = ByteScanner(Array(bytes))
    var text = ""
    while true {
      text += rest.string { $0 != "&" }
      guard rest.take("&") else { return text }
      let name = rest.string { !$0.isAny(of: ";& ") }
      let code = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
      let known = name.hasPrefix("#") ? code.flatMap(Unicode.Scalar.init).map(String.init) : entities[name]
      let expansion = known.flatMap { rest.take(";") ? $0 : nil } ?? "&" + name
      growth += max(expansion.utf8.count - name.utf8.count - 1, 0)
      guard growth <= Limits.entityGrowth else { throw Fault("its entities add over \(Limits.entityGrowth >> 20) MB") }
      text += expansion
    }
  }
}
