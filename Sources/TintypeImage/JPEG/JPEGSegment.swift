/// A cursor over the contents of one marker segment.
struct JPEGSegment {
  private(set) var rest: ArraySlice<UInt8>

  init(_ bytes: ArraySlice<UInt8>) { rest = bytes }

  mutating func bytes(_ count: Int) throws(JPEGError) -> [UInt8] {
    guard count <= rest.count else { throw .malformed("a segment is too short") }
    defer { rest = rest.dropFirst(count) }
    return Array(rest.prefix(count))
  }

  /// A big-endian number.
  mutating func number(size: Int = 1) throws(JPEGError) -> Int { try bytes(size).reduce(0) { $0 << 8 | Int($1) } }

  mutating func nibbles() throws(JPEGError) -> (high: Int, low: Int) {
    let byte = try number()
    return (byte >> 4, byte & 15)
  }

  /// Passes a text, if the segment goes on with it.
  mutating func skip(_ text: String) -> Bool {
    guard rest.starts(with: text.utf8) else { return false }
    rest = rest.dropFirst(text.utf8.count)
    return true
  }
}
