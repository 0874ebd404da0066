/// The tables of one font in a file. https://learn.microsoft.com/typography/opentype/spec/otff
struct TableDirectory: Sendable {
  private static let fontLimit: Int = 256
  private static let tableLimit: Int = 256
  private static let signatures: Set<String> = ["\0\u{1}\0\0", "OTTO", "true"]

  private var tables: [String: FontBytes] = [:]

  /// One for a font, and several for a collection.
  static func all(in data: [UInt8]) throws -> [TableDirectory] {
    let file = FontBytes(bytes: data[...], table: "header")
    if data.starts(with: "version https://git-lfs".utf8) { throw FontError.Cause.lfsPointer }
    if data.starts(with: "wOF".utf8) { throw FontError.Cause.webFont }
    guard data.starts(with: "ttcf".utf8) else { return [try TableDirectory(file: file, offset: 0)] }
    let count = try file.uint32(8)
    guard (1...fontLimit).contains(count) else { throw file.damage }
    return try (0..<count).map { try TableDirectory(file: file, offset: file.uint32(12 + 4 * $0)) }
  }

  private init(file: FontBytes, offset: Int) throws {
    guard let signature = try? file.tag(offset), Self.signatures.contains(signature) else {
      throw FontError.Cause.notAFont
    }
    let count = try file.uint16(offset + 4)
    guard count <= Self.tableLimit else { throw file.damage }
    for record in (0..<count).map({ offset + 12 + 16 * $0 }) {
      let tag = try file.tag(record)
      let isPrintable = tag.utf8.allSatisfy { (0x20..<0x7F).contains($0) }
      let whole = FontBytes(bytes: file.bytes, table: isPrintable ? tag : file.table)
      tables[tag] = try whole.slice(file.uint32(record + 8), count: file.uint32(record + 12))
    }
  }

  subscript(tag: String) -> FontBytes? { tables[tag] }

  func required(_ tag: String) throws -> FontBytes {
    guard let table = tables[tag] else { throw FontError.Cause.missingTable(tag) }
    return table
  }
}
