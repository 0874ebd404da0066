/// A position in some bytes that never leaves them.
struct ByteScanner {
  let bytes: [UInt8]
  private(set) var position: Int = 0

  init(_ bytes: [UInt8]) { self.bytes = bytes }
  init(_ text: some StringProtocol) { bytes = Array(text.utf8) }

  var isAtEnd: Bool { position == bytes.count }
  var peek: UInt8? { isAtEnd ? nil : bytes[position] }

  mutating func move(to position: Int) { self.position = min(max(position, 0), bytes.count) }

  mutating func next() -> UInt8? {
    guard let byte = peek else { return nil }
    position += 1
    return byte
  }

  func sees(_ text: String) -> Bool { peek == text.utf8.first && bytes[position...].starts(with: text.utf8) }

  mutating func take(_ text: String) -> Bool {
    guard sees(text) else { return false }
    position += text.utf8.count
    return true
  }

  @discardableResult
  mutating func take(atMost count: Int = .max, while belongs: (UInt8) -> Bool) -> ArraySlice<UInt8> {
    let start = position
    while position - start < count, let byte = peek, belongs(byte) { position += 1 }
    return bytes[start..<position]
  }

  mutating func string(while belongs: (UInt8) -> Bool) -> String { take(while: belongs).string }

  /// The bytes before the next `text`, which is passed too. Without one, all the rest is passed and the result is nil.
  mutating func take(through text: String) -> ArraySlice<UInt8>? {
    let start = position
    let first = text.utf8.first
    while true {
      take { $0 != first }
      if take(text) { return bytes[start..<position - text.utf8.count] }
      if next() == nil { return nil }
    }
  }

  @discardableResult
  mutating func skip(past text: String) -> Bool { take(through: text) != nil }

  mutating func skipSpace() { take(while: \.isSpace) }

  mutating func skipSpaceAndComments() {
    while true {
      skipSpace()
      if take("//") { skip(past: "\n") } else if take("/*") { skip(past: "*/") } else { return }
    }
  }

  /// A decimal number, held within a range that later arithmetic cannot overflow.
  mutating func number() -> Double? {
    let start = position
    take(atMost: 1, while: \.isSign)
    var digits = take(while: \.isDigit).count
    if take(".") { digits += take(while: \.isDigit).count }
    guard digits > 0 else {
      position = start
      return nil
    }
    let end = position
    if take("e") || take("E") {
      take(atMost: 1, while: \.isSign)
      if take(while: \.isDigit).isEmpty { position = end }
    }
    return Double(bytes[start..<position].string).map { min(max($0, -1e12), 1e12) }
  }

  /// A string in quotes, with the escapes of `.strings` files.
  mutating func quoted() throws -> String {
    let start = position
    let quote = next()
    var units: [UInt16] = []
    while true {
      units += string { $0 != quote && $0 != "\\" }.utf16
      if peek == quote, next() != nil { return String(decoding: units, as: UTF16.self) }
      guard take("\\"), let escape = peek else {
        position = start
        throw fault("a string is not closed")
      }
      if take("u") || take("U") {
        units.append(UInt16(take(atMost: 4, while: \.isHexDigit).string, radix: 16) ?? 0xFFFD)
      } else if escape < 0x80 {
        position += 1
        units.append(UInt16(escape.unescaped))
      }
    }
  }

  func fault(_ cause: String) -> Fault {
    Fault("\(cause) on line \(1 + bytes[..<position].count { $0 == "\n" })")
  }
}
