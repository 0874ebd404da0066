/// An item variation store, which says how kerning and anchors change along a font's axes.
/// https://learn.microsoft.com/typography/opentype/spec/otvarcommonformats
struct VariationStore: Sendable {
  private static let regionLimit: Int = 4096

  private let store: FontBytes
  /// How much of each region's deltas applies.
  private let shares: [Double]

  /// Nil if the `GDEF` table has none.
  init?(in definitions: FontBytes, coordinates: [Double]) throws {
    guard try definitions.uint16(2) >= 3, try definitions.uint32(14) != 0 else { return nil }
    store = try definitions.slice(definitions.uint32(14))
    let regions = try store.slice(store.uint32(2))
    let count = try regions.uint16(2)
    guard try regions.uint16(0) == coordinates.count, count <= Self.regionLimit else { throw store.damage }
    shares = try (0..<count).map { region in
      try coordinates.enumerated().reduce(1.0) { product, axis in
        let record = 4 + 6 * (region * coordinates.count + axis.offset)
        return try product
          * VariationAxes.share(
            at: axis.element, start: regions.fraction(record), peak: regions.fraction(record + 2),
            end: regions.fraction(record + 4))
      }
    }
  }

  /// What a device table adds to its value. One that holds hints for a size in pixels adds nothing.
  func delta(for device: FontBytes) throws -> Double {
    let outer = try device.uint16(0)
    guard try device.uint16(4) == 0x8000, outer < (try store.uint16(6)) else { return 0 }
    let data = try store.slice(store.uint32(8 + 4 * outer))
    let wideCount = try data.uint16(2)
    let count = try data.uint16(4)
    guard wideCount <= count, count <= shares.count else { throw store.damage }
    let row = try data.slice(6 + 2 * count + device.uint16(2) * (count + wideCount))
    var sum = 0.0
    for column in 0..<count {
      let region = try data.uint16(6 + 2 * column)
      guard region < shares.count else { throw store.damage }
      sum += shares[region] * Double(try column < wideCount ? row.int16(2 * column) : row.int8(wideCount + column))
    }
    return sum.rounded()
  }
}
