import TintypeScene

/// The `gvar` table, read at one place on a font's axes. https://learn.microsoft.com/typography/opentype/spec/gvar
struct GlyphVariations: Sendable {
  /// After a glyph's own points come four that stand for its side bearings.
  static let phantomCount: Int = 4
  /// A glyph's points, times the sets of deltas that apply to it.
  private static let workLimit: Int = 1_000_000

  let table: FontBytes
  let coordinates: [Double]

  /// How far each point moves, and then each phantom. `contourEnds` is empty for a composite, whose points are its parts.
  func deltas(of glyph: Int, points: [Point], contourEnds: [Int]) throws -> [Point] {
    let count = points.count + Self.phantomCount
    var total = [Point](repeating: .zero, count: count)
    guard let data = try data(of: glyph) else { return total }
    let tupleCount = try data.uint16(0)
    var header = 4
    var body = try data.uint16(2)
    var budget = Self.workLimit
    let sharedPoints = try tupleCount & 0x8000 != 0 ? Self.pointNumbers(in: data, at: &body) : nil
    for _ in 0..<tupleCount & 0xFFF {
      let tuple = try data.slice(body, count: data.uint16(header))
      let flags = try data.uint16(header + 2)
      body += tuple.count
      header += 4
      let share = try share(flags: flags, in: data, at: &header)
      guard share != 0 else { continue }
      var offset = 0
      let numbers = try flags & 0x2000 != 0 ? Self.pointNumbers(in: tuple, at: &offset) : sharedPoints
      let listed = numbers ?? Array(0..<count)
      budget -= count + listed.count
      guard budget >= 0 else { throw table.damage }
      let values = try Self.packedDeltas(2 * listed.count, in: tuple, at: offset)
      var deltas = [Point?](repeating: nil, count: count)
      for (position, number) in listed.enumerated() where number < count {
        deltas[number] = Point(x: values[position], y: values[listed.count + position])
      }
      var start = 0
      for end in contourEnds where numbers != nil {
        Self.infer(&deltas, in: start..<end + 1, points: points)
        start = end + 1
      }
      for index in 0..<count { total[index] = total[index] + (deltas[index] ?? .zero) * share }
    }
    return total
  }

  private func data(of glyph: Int) throws -> FontBytes? {
    guard try table.uint16(4) == coordinates.count else { throw table.damage }
    guard glyph < (try table.uint16(12)) else { return nil }
    func location(_ index: Int) throws -> Int {
      try table.uint16(14) & 1 != 0 ? table.uint32(20 + 4 * index) : 2 * table.uint16(20 + 2 * index)
    }
    let length = try location(glyph + 1) - location(glyph)
    return try length == 0 ? nil : table.slice(table.uint32(16) + location(glyph), count: length)
  }

  private func share(flags: Int, in data: FontBytes, at header: inout Int) throws -> Double {
    let size = 2 * coordinates.count
    func take() throws -> FontBytes {
      header += size
      return try data.slice(header - size)
    }
    let peaks = try flags & 0x8000 != 0 ? take() : table.slice(table.uint32(8) + size * (flags & 0xFFF))
    let starts = try flags & 0x4000 != 0 ? take() : nil
    let ends = try flags & 0x4000 != 0 ? take() : nil
    return try coordinates.enumerated().reduce(1.0) { product, axis in
      let peak = try peaks.fraction(2 * axis.offset)
      let start = try starts?.fraction(2 * axis.offset) ?? min(peak, 0)
      let end = try ends?.fraction(2 * axis.offset) ?? max(peak, 0)
      return product * VariationAxes.share(at: axis.element, start: start, peak: peak, end: end)
    }
  }

  /// Nil stands for every point.
  private static func pointNumbers(in data: FontBytes, at offset: inout Int) throws -> [Int]? {
    let isLong = try data.uint8(offset) & 0x80 != 0
    let count = try data.unsigned(offset, size: isLong ? 2 : 1) & 0x7FFF
    offset += isLong ? 2 : 1
    var numbers: [Int] = []
    while numbers.count < count {
      let control = try data.uint8(offset)
      let size = control & 0x80 != 0 ? 2 : 1
      offset += 1
      for _ in 0..<min(control & 0x7F + 1, count - numbers.count) {
        numbers.append((numbers.last ?? 0) + (try data.unsigned(offset, size: size)))
        offset += size
      }
    }
    return count == 0 ? nil : numbers
  }

  private static func packedDeltas(_ count: Int, in data: FontBytes, at start: Int) throws -> [Double] {
    var values: [Double] = []
    var offset = start
    while values.count < count {
      let control = try data.uint8(offset)
      offset += 1
      for _ in 0...control & 0x3F {
        guard control & 0x80 == 0 else {
          values.append(0)
          continue
        }
        values.append(Double(try control & 0x40 != 0 ? data.int16(offset) : data.int8(offset)))
        offset += control & 0x40 != 0 ? 2 : 1
      }
    }
    return values
  }

  /// A point without a delta of its own follows the nearest two on its contour that have one.
  private static func infer(_ deltas: inout [Point?], in contour: Range<Int>, points: [Point]) {
    let known = contour.compactMap { index in deltas[index].map { (index: index, delta: $0) } }
    for (before, after) in zip(known, known.dropFirst() + known.prefix(1)) {
      func inferred(_ axis: KeyPath<Point, Double>, at index: Int) -> Double {
        let from = points[before.index][keyPath: axis]
        let to = points[after.index][keyPath: axis]
        let first = before.delta[keyPath: axis]
        let second = after.delta[keyPath: axis]
        guard from != to else { return first == second ? first : 0 }
        return mix(first, second, ((points[index][keyPath: axis] - from) / (to - from)).clamped(to: 0...1))
      }
      var index = before.index
      while true {
        index = index + 1 == contour.upperBound ? contour.lowerBound : index + 1
        if index == after.index { break }
        deltas[index] = Point(x: inferred(\.x, at: index), y: inferred(\.y, at: index))
      }
    }
  }
}
