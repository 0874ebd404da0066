import TintypeBase
import TintypeScene

/// What `GSUB` and `GPOS` share: scripts that list features, which list lookups.
/// https://learn.microsoft.com/typography/opentype/spec/chapter2
struct LayoutTable: Sendable {
  struct Lookup: Sendable {
    var flags: Int
    var markSet: Int?
    var subtables: [(type: Int, bytes: FontBytes)]
  }

  private static let subtableLimit: Int = 4096
  private static let listedLookupLimit: Int = 65_536

  let isPositioning: Bool

  private let table: FontBytes
  private let lookups: Locked<[Int: Lookup?]> = Locked([:])
  private let plans: Locked<[[String]: [Int]?]> = Locked([:])

  init(_ table: FontBytes, isPositioning: Bool) {
    self.table = table
    self.isPositioning = isPositioning
  }

  /// The lookups of some features for a script and a language, in the order in which they apply.
  func plan(script: String, language: String?, features: [String]) throws -> [Int] {
    let plan = plans.entry(for: [script, language ?? ""] + features) {
      try? readPlan(script: script, language: language, features: features)
    }
    guard let plan else { throw table.damage }
    return plan
  }

  func lookup(_ index: Int) throws -> Lookup {
    guard let lookup = lookups.entry(for: index, make: { try? readLookup(index) }) else { throw table.damage }
    return lookup
  }

  private func readPlan(script: String, language tag: String?, features wanted: [String]) throws -> [Int] {
    guard let scripts = try table.optionalChild(4), let features = try table.optionalChild(6) else { return [] }
    let tags = try (0..<scripts.uint16(0)).map { try scripts.tag(2 + 6 * $0) }
    guard let index = [script, "DFLT", "latn"].lazy.compactMap(tags.firstIndex).first else { return [] }
    let languages = try scripts.child(6 + 6 * index)
    let own = try (0..<languages.uint16(2)).first { try languages.tag(4 + 6 * $0) == tag }
    guard let language = try languages.optionalChild(own.map { 8 + 6 * $0 } ?? 0) else { return [] }
    var plan: [Int] = []
    for position in 0..<(try language.uint16(4)) {
      let record = 2 + 6 * (try language.uint16(6 + 2 * position))
      guard wanted.contains(try features.tag(record)) else { continue }
      let feature = try features.child(record + 4)
      plan += try (0..<feature.uint16(2)).map { try feature.uint16(4 + 2 * $0) }
      guard plan.count <= Self.listedLookupLimit else { throw table.damage }
    }
    return Set(plan).sorted()
  }

  private func readLookup(_ index: Int) throws -> Lookup {
    let list = try table.child(8)
    guard index < (try list.uint16(0)) else { throw table.damage }
    let lookup = try list.child(2 + 2 * index)
    let type = try lookup.uint16(0)
    let flags = try lookup.uint16(2)
    let count = try lookup.uint16(4)
    guard count <= Self.subtableLimit else { throw table.damage }
    let subtables = try (0..<count).map { position -> (type: Int, bytes: FontBytes) in
      let bytes = try lookup.child(6 + 2 * position)
      let isExtension = type == (isPositioning ? 9 : 7)
      return try isExtension ? (bytes.uint16(2), bytes.slice(bytes.uint32(4))) : (type, bytes)
    }
    return Lookup(
      flags: flags, markSet: flags & 0x10 != 0 ? try lookup.uint16(6 + 2 * count) : nil, subtables: subtables)
  }
}

extension FontBytes {
  /// Reads this as a coverage table: a glyph's index in it.
  func coverageIndex(of glyph: Int) throws -> Int? {
    guard try uint16(0) == 1 else { return try range(containing: glyph).map { $0.value + glyph - $0.start } }
    guard let index = try Self.firstIndex(among: uint16(2), where: { try uint16(4 + 2 * $0) >= glyph }) else {
      return nil
    }
    return try uint16(4 + 2 * index) == glyph ? index : nil
  }

  /// Reads this as a class definition table: a glyph's class, which is 0 if it is not listed.
  func glyphClass(of glyph: Int) throws -> Int {
    guard try uint16(0) == 1 else { return try range(containing: glyph)?.value ?? 0 }
    let index = glyph - (try uint16(2))
    return (0..<(try uint16(4))).contains(index) ? try uint16(6 + 2 * index) : 0
  }

  private func range(containing glyph: Int) throws -> (start: Int, value: Int)? {
    guard let index = try Self.firstIndex(among: uint16(2), where: { try uint16(6 + 6 * $0) >= glyph }) else {
      return nil
    }
    let start = try uint16(4 + 6 * index)
    return glyph >= start ? (start, try uint16(8 + 6 * index)) : nil
  }
}
