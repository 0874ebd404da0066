/// A TrueType font written out by hand, with 1,000 units to the em.
///
/// Glyph 1 is a square for "A", 600 wide. Glyph 2 is an arch for "V", 500 wide. Glyph 3, for U+1F600, is two squares:
/// one as it is, and one at half size, moved by (400, 500). "AV" is kerned by -100.
struct TinyFont {
  var tables: [String: [UInt8]]

  init(name: String, family: String = "Tiny", weight: Int = 400) {
    let square = words(1, 100, 0, 500, 400, 3, 0) + [1, 1, 1, 1] + words(100, 0, 400, 0) + words(0, 400, 0, -400)
    let arch = words(1, 0, 0, 400, 600, 2, 0) + [1, 0, 1] + words(0, 200, 200) + words(0, 600, -600) + [0]
    let pair = words(-1, 100, 0, 650, 700) + words(0x23, 1, 0, 0) + words(0x0B, 1, 400, 500, 0x2000)
    let ends = [square.count, square.count + arch.count, square.count + arch.count + pair.count]
    let (familyText, nameText) = (words(family.utf16.map(Int.init)), words(name.utf16.map(Int.init)))
    let groups = words(0, 0x41, 0, 0x41, 0, 1) + words(0, 0x56, 0, 0x56, 0, 2) + words(1, 0xF600, 1, 0xF600, 0, 3)
    let records = words(3, 1, 0x409, 1, familyText.count, 0) + words(3, 1, 0x409, 6, nameText.count, familyText.count)
    let style = words(3, 1, 0x409, 2, 10, familyText.count + nameText.count)
    tables = [:]
    tables["head"] = zeros(18) + words(1000) + zeros(34)
    tables["hhea"] = words(1, 0, 800, -200, 100) + zeros(24) + words(4)
    tables["maxp"] = words(0, 0x5000, 4)
    tables["OS/2"] = words(0, 0, weight, 5) + zeros(70)
    tables["hmtx"] = words(500, 0, 600, 100, 500, 0, 1000, 100)
    tables["glyf"] = square + arch + pair
    tables["loca"] = words([0, 0] + ends.map { $0 / 2 })
    tables["cmap"] = words(0, 1, 3, 10, 0, 12) + words(12, 0, 0, 52, 0, 0, 0, 3) + groups
    tables["kern"] = words(0, 1, 0, 20, 1, 1, 0, 0, 0, 1, 2, -100)
    tables["name"] = words(0, 3, 42) + records + style + familyText + nameText + words("Black".utf16.map(Int.init))
  }

  /// The file, for a place this far into a collection.
  func bytes(at start: Int = 0) -> [UInt8] {
    var (directory, contents) = (words(1, 0, tables.count, 0, 0, 0), [UInt8]())
    for (tag, table) in tables.sorted(by: { $0.key < $1.key }) {
      directory += Array(tag.utf8) + words(0, 0, 0, start + 12 + 16 * tables.count + contents.count, 0, table.count)
      contents += table
    }
    return directory + contents
  }

  static func collection(_ first: TinyFont, _ second: TinyFont) -> [UInt8] {
    let secondStart = 20 + first.bytes().count
    let header = Array("ttcf".utf8) + words(1, 0, 0, 2, 0, 20, 0, secondStart)
    return header + first.bytes(at: 20) + second.bytes(at: secondStart)
  }
}

/// Big-endian 16-bit values.
func words(_ values: [Int]) -> [UInt8] {
  values.flatMap { [UInt8(truncatingIfNeeded: $0 >> 8), UInt8(truncatingIfNeeded: $0)] }
}

func words(_ values: Int...) -> [UInt8] { words(values) }

private func zeros(_ count: Int) -> [UInt8] { Array(repeating: 0, count: count) }
