/// What the `name` table calls a font. https://learn.microsoft.com/typography/opentype/spec/name
struct FontNames: Sendable {
  private static let lengthLimit: Int = 1024

  let postScript: String
  let full: String
  /// The family of all weights and widths.
  let family: String
  /// The family of at most four styles that older programs show.
  let legacyFamily: String
  /// Those that a variable font may call its instances by, by their numbers.
  let others: [Int: String]

  init(_ table: FontBytes, isVariable: Bool) throws {
    let strings = try table.child(4)
    var best: [Int: (rank: Int, text: String)] = [:]
    for record in (0..<(try table.uint16(2))).map({ 6 + 12 * $0 }) {
      let platform = try table.uint16(record)
      let language = try table.uint16(record + 4)
      let id = try table.uint16(record + 6)
      let rank = if platform == 3 && language == 0x409 { 3 } else if language == 0 { 2 } else { 1 }
      let isWanted = [1, 4, 6, 16].contains(id) || isVariable && (id == 2 || id == 17 || (256..<1024).contains(id))
      guard isWanted, rank > best[id]?.rank ?? 0 else { continue }
      let bytes = try strings.slice(table.uint16(record + 10), count: min(table.uint16(record + 8), Self.lengthLimit))
      let text =
        platform == 1
        ? String(decoding: bytes.bytes, as: UTF8.self)
        : String(decoding: try (0..<bytes.count / 2).map { UInt16(try bytes.uint16(2 * $0)) }, as: UTF16.self)
      if !text.isEmpty { best[id] = (rank, text) }
    }
    guard let name = (best[6] ?? best[4] ?? best[1])?.text else { throw table.damage }
    postScript = name
    full = best[4]?.text ?? name
    legacyFamily = best[1]?.text ?? name
    family = best[16]?.text ?? legacyFamily
    others = best.mapValues(\.text)
  }
}
