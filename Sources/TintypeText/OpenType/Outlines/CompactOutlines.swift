import TintypeScene

/// The `CFF ` table, keyed by name or by CID. Adobe's Technical Note 5176 describes it.
struct CompactOutlines: OutlineSource {
  private let programs: CompactIndex
  private let globalRoutines: CompactIndex
  /// One set for each of the font's dictionaries.
  private let localRoutines: [CompactIndex?]
  /// Which dictionary each glyph uses, in a CID-keyed font.
  private let selector: FontBytes?

  init(_ table: FontBytes) throws {
    let names = try CompactIndex(table.slice(table.uint8(2)))
    let tops = try CompactIndex(names.rest)
    globalRoutines = try CompactIndex(CompactIndex(tops.rest).rest)
    let top = try CompactDictionary(tops.item(0))
    guard let programsOffset = top[.charStrings].first else { throw table.damage }
    programs = try CompactIndex(table.slice(programsOffset))

    func routines(of font: CompactDictionary) throws -> CompactIndex? {
      let place = font[.privateDictionary]
      guard place.count == 2 else { return nil }
      let offset = try CompactDictionary(table.slice(place[1], count: place[0]))[.subroutines].first
      return try offset.map { try CompactIndex(table.slice(place[1] + $0)) }
    }
    if let fontsOffset = top[.fontDictionaries].first, let selectorOffset = top[.fontSelector].first {
      let fonts = try CompactIndex(table.slice(fontsOffset))
      localRoutines = try (0..<min(fonts.count, 256)).map { try routines(of: CompactDictionary(fonts.item($0))) }
      selector = try table.slice(selectorOffset)
    } else {
      localRoutines = [try routines(of: top)]
      selector = nil
    }
  }

  func outline(of glyph: Int) throws -> Outline {
    let program = try programs.item(glyph)
    let font = try dictionaryIndex(of: glyph)
    guard font < localRoutines.count else { throw program.damage }
    var machine = CharStringMachine(localRoutines: localRoutines[font], globalRoutines: globalRoutines)
    return try machine.outline(of: program)
  }

  private func dictionaryIndex(of glyph: Int) throws -> Int {
    guard let selector else { return 0 }
    if try selector.uint8(0) == 0 { return try selector.uint8(1 + glyph) }
    guard
      let range = try FontBytes.firstIndex(
        among: selector.uint16(1), where: { try selector.uint16(6 + 3 * $0) > glyph })
    else { throw selector.damage }
    return try selector.uint8(5 + 3 * range)
  }
}

/// A CFF INDEX: a list of byte strings.
struct CompactIndex: Sendable {
  let count: Int

  private let bytes: FontBytes
  private let offsetSize: Int

  init(_ bytes: FontBytes) throws {
    self.bytes = bytes
    count = try bytes.uint16(0)
    offsetSize = count == 0 ? 1 : try bytes.uint8(2)
    guard (1...4).contains(offsetSize) else { throw bytes.damage }
  }

  /// What follows the list.
  var rest: FontBytes {
    get throws { try bytes.slice(count == 0 ? 2 : start(of: count)) }
  }

  func item(_ index: Int) throws -> FontBytes {
    guard (0..<count).contains(index) else { throw bytes.damage }
    return try bytes.slice(start(of: index), count: start(of: index + 1) - start(of: index))
  }

  private func start(of index: Int) throws -> Int {
    2 + (count + 1) * offsetSize + (try bytes.unsigned(3 + index * offsetSize, size: offsetSize))
  }
}

/// A CFF DICT. Only offsets and sizes are needed from it, so a real number reads as zero.
private struct CompactDictionary {
  enum Key: Int {
    case charStrings = 17
    case privateDictionary = 18
    case subroutines = 19
    case fontDictionaries = 0xC24
    case fontSelector = 0xC25
  }

  private static let sizeLimit: Int = 65_536

  private var entries: [Int: [Int]] = [:]

  init(_ bytes: FontBytes) throws {
    guard bytes.count <= Self.sizeLimit else { throw bytes.damage }
    var operands: [Int] = []
    var offset = 0
    while offset < bytes.count {
      let byte = try bytes.uint8(offset)
      switch byte {
      case 0...21:
        entries[byte == 12 ? try bytes.uint16(offset) : byte] = operands
        operands = []
        offset += byte == 12 ? 2 : 1
      case 29:
        operands.append(try bytes.int32(offset + 1))
        offset += 5
      case 30:
        repeat { offset += 1 } while try bytes.uint8(offset) & 0xF != 0xF
        operands.append(0)
        offset += 1
      default: operands.append(try bytes.compactInteger(at: &offset))
      }
    }
  }

  subscript(key: Key) -> [Int] { entries[key.rawValue] ?? [] }
}

extension FontBytes {
  /// Reads an integer in the encodings that CFF dictionaries and charstrings share.
  func compactInteger(at offset: inout Int) throws -> Int {
    let byte = try uint8(offset)
    let (value, size): (Int, Int) =
      switch byte {
      case 28: (try int16(offset + 1), 3)
      case 32...246: (byte - 139, 1)
      case 247...250: ((byte - 247) * 256 + (try uint8(offset + 1)) + 108, 2)
      case 251...254: ((251 - byte) * 256 - (try uint8(offset + 1)) - 108, 2)
      default: throw damage
      }
    offset += size
    return value
  }
}
