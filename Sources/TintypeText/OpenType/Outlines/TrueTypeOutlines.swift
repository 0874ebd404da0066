import TintypeScene

/// The `glyf` and `loca` tables. https://learn.microsoft.com/typography/opentype/spec/glyf
struct TrueTypeOutlines: OutlineSource {
  private struct Vertex {
    var point: Point
    var isOnCurve: Bool
    var endsContour: Bool
  }

  /// One part of a composite glyph.
  private struct Component {
    var glyph: Int
    var flags: Int
    /// An offset, or else the numbers of two points to bring together.
    var first: Int
    var second: Int
    var map: Transform
  }

  private static let depthLimit: Int = 16
  /// Points and components in one glyph, however deeply nested.
  private static let workLimit: Int = 70_000

  let glyphs: FontBytes
  let locations: FontBytes
  let hasLongOffsets: Bool
  let horizontalMetrics: HorizontalMetrics
  let variations: GlyphVariations?

  func outline(of glyph: Int) throws -> Outline {
    var budget = Self.workLimit
    let vertices = try vertices(of: glyph, depth: 0, budget: &budget)
    var outline = Outline()
    var start = 0
    for end in vertices.indices where vertices[end].endsContour {
      Self.append(Array(vertices[start...end]), to: &outline)
      start = end + 1
    }
    guard !outline.isEmpty, let bearing = try? horizontalMetrics.leftBearing(of: glyph) else { return outline }
    // Where the two disagree, the side bearing says where a glyph starts, and not its own leftmost point.
    let shift = try Double(bearing - data(of: glyph).int16(2)) - sideChanges(of: glyph).left
    return outline.transformed(by: Transform(tx: shift))
  }

  func advanceChange(of glyph: Int) throws -> Double {
    let sides = try sideChanges(of: glyph)
    return sides.right - sides.left
  }

  /// How far variation moves the two ends of a glyph's advance.
  private func sideChanges(of glyph: Int) throws -> (left: Double, right: Double) {
    guard let variations else { return (0, 0) }
    let data = try data(of: glyph)
    let contours = try data.count == 0 ? 0 : data.int16(0)
    let count = try contours < 0 ? components(data).count : simple(data, contours: contours).count
    let deltas = try variations.deltas(of: glyph, points: Array(repeating: .zero, count: count), contourEnds: [])
    return (deltas[count].x, deltas[count + 1].x)
  }

  private func data(of glyph: Int) throws -> FontBytes {
    func location(_ index: Int) throws -> Int {
      try hasLongOffsets ? locations.uint32(4 * index) : 2 * locations.uint16(2 * index)
    }
    return try glyphs.slice(location(glyph), count: location(glyph + 1) - location(glyph))
  }

  private func vertices(of glyph: Int, depth: Int, budget: inout Int) throws -> [Vertex] {
    budget -= 1
    guard depth <= Self.depthLimit, budget >= 0 else { throw glyphs.damage }
    let data = try data(of: glyph)
    guard data.count > 0 else { return [] }
    let contours = try data.int16(0)
    if contours < 0 { return try composite(glyph, of: components(data), depth: depth, budget: &budget) }
    var vertices = try simple(data, contours: contours)
    budget -= vertices.count + contours
    guard let variations else { return vertices }
    let ends = vertices.indices.filter { vertices[$0].endsContour }
    let deltas = try variations.deltas(of: glyph, points: vertices.map(\.point), contourEnds: ends)
    for index in vertices.indices { vertices[index].point = vertices[index].point + deltas[index] }
    return vertices
  }

  private func simple(_ data: FontBytes, contours: Int) throws -> [Vertex] {
    let ends = try (0..<contours).map { try data.uint16(10 + 2 * $0) }
    guard let last = ends.last else { return [] }
    var offset = 12 + 2 * contours + (try data.uint16(10 + 2 * contours))
    var flags: [Int] = []
    while flags.count <= last {
      let flag = try data.uint8(offset)
      let repeats = flag & 8 != 0
      flags += repeatElement(flag, count: repeats ? 1 + (try data.uint8(offset + 1)) : 1)
      offset += repeats ? 2 : 1
    }
    func coordinates(isShort: Int, isSameOrPositive: Int) throws -> [Double] {
      var value = 0
      return try flags[...last].map { flag in
        if flag & isShort != 0 {
          value += (try data.uint8(offset)) * (flag & isSameOrPositive != 0 ? 1 : -1)
          offset += 1
        } else if flag & isSameOrPositive == 0 {
          value += try data.int16(offset)
          offset += 2
        }
        return Double(value)
      }
    }
    let xs = try coordinates(isShort: 2, isSameOrPositive: 16)
    let ys = try coordinates(isShort: 4, isSameOrPositive: 32)
    var vertices = (0...last).map {
      Vertex(point: Point(x: xs[$0], y: ys[$0]), isOnCurve: flags[$0] & 1 != 0, endsContour: false)
    }
    for end in ends {
      guard end <= last else { throw data.damage }
      vertices[end].endsContour = true
    }
    return vertices
  }

  private func components(_ data: FontBytes) throws -> [Component] {
    var components: [Component] = []
    var offset = 10
    while true {
      let flags = try data.uint16(offset)
      let glyph = try data.uint16(offset + 2)
      let hasWords = flags & 1 != 0
      let hasOffsets = flags & 2 != 0
      offset += 4
      func argument() throws -> Int {
        defer { offset += hasWords ? 2 : 1 }
        if hasOffsets { return try hasWords ? data.int16(offset) : data.int8(offset) }
        return try data.unsigned(offset, size: hasWords ? 2 : 1)
      }
      func factor() throws -> Double {
        defer { offset += 2 }
        return Double(try data.int16(offset)) / 16384
      }
      let first = try argument()
      let second = try argument()
      var map = Transform.identity
      if flags & 0x08 != 0 {
        map.a = try factor()
        map.d = map.a
      } else if flags & 0x40 != 0 {
        map.a = try factor()
        map.d = try factor()
      } else if flags & 0x80 != 0 {
        map.a = try factor()
        map.b = try factor()
        map.c = try factor()
        map.d = try factor()
      }
      components.append(Component(glyph: glyph, flags: flags, first: first, second: second, map: map))
      guard components.count <= Self.workLimit else { throw data.damage }
      if flags & 0x20 == 0 { return components }
    }
  }

  private func composite(_ glyph: Int, of components: [Component], depth: Int, budget: inout Int) throws -> [Vertex] {
    let deltas = try variations?.deltas(of: glyph, points: components.map { _ in .zero }, contourEnds: [])
    var result: [Vertex] = []
    for (number, component) in components.enumerated() {
      var part = try vertices(of: component.glyph, depth: depth + 1, budget: &budget)
      let map = component.map
      var shift = Point(x: Double(component.first), y: Double(component.second)) + (deltas?[number] ?? .zero)
      if component.flags & 2 == 0 {
        guard component.first < result.count, component.second < part.count else { throw glyphs.damage }
        shift = result[component.first].point - map.apply(to: part[component.second].point)
      } else if component.flags & 0x800 != 0 {
        shift = map.apply(to: shift)
      }
      for index in part.indices { part[index].point = map.apply(to: part[index].point) + shift }
      result += part
    }
    return result
  }

  /// Between two points off the curve lies an implied one on it.
  private static func append(_ contour: [Vertex], to outline: inout Outline) {
    guard contour.count > 1 else { return }
    func landing(after index: Int) -> Point {
      let here = contour[index]
      let next = contour[(index + 1) % contour.count]
      if here.isOnCurve { return here.point }
      return next.isOnCurve ? next.point : (here.point + next.point) * 0.5
    }
    outline.append(.move(landing(after: contour.count - 1)))
    for (index, vertex) in contour.enumerated() {
      if !vertex.isOnCurve {
        outline.append(.quad(control: vertex.point, end: landing(after: index)))
      } else if contour[(index + contour.count - 1) % contour.count].isOnCurve {
        outline.append(.line(vertex.point))
      }
    }
    outline.append(.close)
  }
}
