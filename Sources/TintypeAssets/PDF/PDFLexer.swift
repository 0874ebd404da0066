/// Reads PDF's objects and operators.
struct PDFLexer {
  var scanner: ByteScanner
  private let ledger: DrawingLedger

  /// Every stream of a document pays one ledger for its values, so that many streams can hold no more than one.
  init(_ bytes: [UInt8], ledger: DrawingLedger) {
    scanner = ByteScanner(bytes)
    self.ledger = ledger
  }

  /// The next object; nil at the end.
  mutating func next(depth: Int = 0) throws -> PDFObject? {
    try Limits.check(depth: depth)
    try ledger.spend(1)
    scanner.skipSpace()
    while scanner.take("%") {
      scanner.take { $0 != "\n" && $0 != "\r" }
      scanner.skipSpace()
    }
    guard let byte = scanner.peek else { return nil }
    if !byte.endsPDFToken { return word() }
    _ = scanner.next()
    switch Unicode.Scalar(byte) {
    case "/": return .name(name())
    case "(": return .string(string())
    case "[": return .array(try objects(until: "]", depth: depth + 1))
    case "<" where scanner.take("<"):
      let objects = try objects(until: ">>", depth: depth + 1)
      var members: [String: PDFObject] = [:]
      for index in stride(from: 1, to: objects.count, by: 2) {
        if let key = objects[index - 1].name { members[key] = objects[index] }
      }
      return .dictionary(members)
    case "<": return .string(Self.bytes(hex: scanner.take(through: ">") ?? []))
    case ">" where scanner.take(">"): return .keyword(">>")
    case let other: return .keyword(String(other))
    }
  }

  static func bytes(hex text: ArraySlice<UInt8>) -> [UInt8] {
    let digits = text.filter(\.isHexDigit).map { $0 & 15 + ($0.isDigit ? 0 : 9) } + [0]
    return stride(from: 1, to: digits.count, by: 2).map { digits[$0 - 1] << 4 | digits[$0] }
  }

  private mutating func objects(until end: String, depth: Int) throws -> [PDFObject] {
    var objects: [PDFObject] = []
    while let object = try next(depth: depth) {
      if object.keyword == end { return objects }
      if object.keyword == "R", objects.count >= 2, let id = objects[objects.count - 2].integer {
        objects.removeLast(2)
        objects.append(.reference(id))
      } else {
        objects.append(object)
      }
    }
    throw Fault("it is truncated")
  }

  private mutating func word() -> PDFObject {
    let number = scanner.number()
    let rest = scanner.string { !$0.endsPDFToken }
    if let number { return .number(number) }
    return switch rest {
    case "null": .null
    case "true": .bool(true)
    case "false": .bool(false)
    default: .keyword(rest)
    }
  }

  private mutating func name() -> String {
    var bytes: ArraySlice<UInt8> = []
    while true {
      bytes += scanner.take { !$0.endsPDFToken && $0 != "#" }
      guard scanner.take("#") else { return bytes.string }
      bytes += Self.bytes(hex: scanner.take(atMost: 2, while: \.isHexDigit))
    }
  }

  private mutating func string() -> [UInt8] {
    var bytes = [UInt8]()
    var depth = 1
    while let byte = scanner.next() {
      if byte == "(" { depth += 1 }
      if byte == ")" { depth -= 1 }
      if depth == 0 { break }
      if byte != "\\" {
        bytes.append(byte)
      } else if let code = Int(scanner.take(atMost: 3) { (48...55).contains($0) }.string, radix: 8) {
        bytes.append(UInt8(truncatingIfNeeded: code))
      } else if let escape = scanner.next(), escape != "\n", escape != "\r" {
        bytes.append(escape.unescaped)
      }
    }
    return bytes
  }
}

extension UInt8 {
  fileprivate var endsPDFToken: Bool { isSpace || (!isDigit && isAny(of: "()<>[]{}/%")) }
}
