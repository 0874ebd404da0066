/// The `fvar` and `avar` tables: the axes that a font varies along, and the places on them that have names.
/// https://learn.microsoft.com/typography/opentype/spec/otvaroverview
struct VariationAxes: Sendable {
  struct Axis: Sendable {
    let tag: String
    let range: ClosedRange<Double>
    let usual: Double
    /// Pairs that bend the scale from -1 to 1, or none.
    var map: [(from: Double, to: Double)] = []
  }

  struct Instance: Sendable {
    /// Numbers in the `name` table.
    let style: Int
    let postScriptName: Int?
    let values: [String: Double]
  }

  private static let axisLimit: Int = 64
  private static let instanceLimit: Int = 512
  private static let mapLimit: Int = 256

  private(set) var axes: [Axis] = []
  private(set) var instances: [Instance] = []

  init(_ table: FontBytes, mapping: FontBytes?) throws {
    let count = try table.uint16(8)
    let axisSize = try table.uint16(10)
    let records = try table.child(4)
    guard count <= Self.axisLimit else { throw table.damage }
    for start in (0..<count).map({ $0 * axisSize }) {
      let values = try [4, 8, 12].map { try records.fixed(start + $0) }
      guard values[0] <= values[1], values[1] <= values[2] else { throw table.damage }
      axes.append(Axis(tag: try records.tag(start), range: values[0]...values[2], usual: values[1]))
    }
    let instanceSize = try table.uint16(14)
    for index in 0..<min(try table.uint16(12), Self.instanceLimit) {
      let record = try records.slice(count * axisSize + index * instanceSize, count: instanceSize)
      let values = try axes.indices.map { (axes[$0].tag, try record.fixed(4 + 4 * $0)) }
      instances.append(
        Instance(
          style: try record.uint16(0), postScriptName: try? record.uint16(4 + 4 * count),
          values: Dictionary(values) { first, _ in first }))
    }
    guard let mapping else { return }
    var offset = 8
    for index in axes.indices {
      let pairs = try mapping.uint16(offset)
      guard pairs <= Self.mapLimit else { throw mapping.damage }
      axes[index].map = try (0..<pairs).map {
        (try mapping.fraction(offset + 2 + 4 * $0), try mapping.fraction(offset + 4 + 4 * $0))
      }
      offset += 2 + 4 * pairs
    }
  }

  /// For each axis, a number from -1 to 1, where 0 is its default. An axis without a value stays there.
  func coordinates(for values: [String: Double]) -> [Double] {
    axes.map { axis in
      let value = (values[axis.tag] ?? axis.usual).clamped(to: axis.range)
      guard value != axis.usual else { return 0 }
      let end = value < axis.usual ? axis.range.lowerBound : axis.range.upperBound
      var place = (value - axis.usual) / abs(end - axis.usual)
      if let (low, high) = zip(axis.map, axis.map.dropFirst()).first(where: { $0.from < place && place <= $1.from }) {
        place = mix(low.to, high.to, (place - low.from) / (high.from - low.from))
      }
      return (place * 16384).rounded() / 16384
    }
  }

  /// How much of a delta applies at a coordinate: all at its peak, and none outside its start and end.
  static func share(at coordinate: Double, start: Double, peak: Double, end: Double) -> Double {
    if peak == 0 || coordinate == peak || start > peak || peak > end || start < 0 && end > 0 { return 1 }
    if coordinate <= start || coordinate >= end { return 0 }
    return coordinate < peak ? (coordinate - start) / (peak - start) : (end - coordinate) / (end - peak)
  }
}

extension FontBytes {
  /// A number with 16 bits after the point.
  func fixed(_ offset: Int) throws -> Double { Double(try int32(offset)) / 65536 }
  /// A short number with 14 bits after the point.
  func fraction(_ offset: Int) throws -> Double { Double(try int16(offset)) / 16384 }
}
