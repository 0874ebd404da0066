import TintypeImage
import TintypeScene

/// Sums the signed area to the right of edges, within one row of pixels.
struct AreaRow {
  private let columns: Range<Int>
  /// How much the coverage changes from the pixel on the left.
  private let changes: Scratch<Double>
  private let levels: Scratch<UInt8>
  private var coverage: Double = 0
  /// The first column not yet handed on.
  private var next: Int

  /// Edges must keep within the columns, and may lie on the right side of the last.
  init(columns: Range<Int>) {
    self.columns = columns
    next = columns.lowerBound
    changes = Scratch(count: columns.count + 2)
    levels = Scratch(count: columns.count + 2)
  }

  /// Adds a straight edge. Its height is negative where the inside is on its left.
  @inline(__always) func addEdge(from x0: Double, to x1: Double, height: Double) {
    let origin = Double(columns.lowerBound)
    let width = Double(columns.count)
    let left = ((x0 < x1 ? x0 : x1) - origin).clamped(0, width)
    let right = ((x0 < x1 ? x1 : x0) - origin).clamped(0, width)
    let cells = changes.base
    var column = Int(left)
    var x = left
    var remaining = height
    if right > Double(column &+ 1) {
      let slope = height / (right - left)
      repeat {
        let side = Double(column &+ 1)
        let part = (side - x) * slope
        let inside = part * (side - x) / 2
        cells[column] += inside
        cells[column &+ 1] += part - inside
        remaining -= part
        x = side
        column &+= 1
      } while right > Double(column &+ 1)
    }
    let beyond = remaining * ((x + right) / 2 - Double(column))
    cells[column] += remaining - beyond
    cells[column &+ 1] += beyond
  }

  /// Hands on the pixels left of `x`, through which no edge passes. Later edges must not be left of it.
  mutating func passFlat(upTo x: Int, to builder: inout MaskBuilder) {
    guard x > next else { return }
    coverage += changes.base[next - columns.lowerBound]
    changes.base[next - columns.lowerBound] = 0
    builder.add(level: Self.level(coverage), from: next, to: x)
    next = x
  }

  /// Hands on the pixels left of `x`, one by one.
  mutating func passEdges(upTo x: Int, to builder: inout MaskBuilder) {
    let count = min(x, columns.upperBound) - next
    guard count > 0 else { return }
    let cells = changes.base + (next - columns.lowerBound)
    let output = levels.base
    for index in 0..<count {
      coverage += cells[index]
      cells[index] = 0
      output[index] = Self.level(coverage)
    }
    builder.add(levels: output, count: count, at: next)
    next += count
  }

  mutating func reset() {
    let cells = changes.base + (next - columns.lowerBound)
    cells[0] = 0
    cells[1] = 0
    coverage = 0
    next = columns.lowerBound
  }

  @inline(__always) private static func level(_ coverage: Double) -> UInt8 {
    // The nudge keeps an exact half from falling either way by rounding.
    UInt8(truncatingIfNeeded: Int(coverage.clamped(0, 1) * 255 + 0.500_001))
  }
}
