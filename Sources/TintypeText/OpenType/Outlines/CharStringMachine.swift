import TintypeScene

/// Runs one glyph's Type 2 charstring, ignoring its hints. Adobe's Technical Note 5177 describes the operators.
struct CharStringMachine {
  private enum Operator: Int {
    case hstem = 1
    case vstem = 3
    case vmoveto, rlineto, hlineto, vlineto, rrcurveto
    case callsubr = 10
    case `return` = 11
    case endchar = 14
    case hstemhm = 18
    case hintmask, cntrmask, rmoveto, hmoveto, vstemhm, rcurveline, rlinecurve, vvcurveto, hhcurveto
    case callgsubr = 29
    case vhcurveto, hvcurveto
    case dotsection = 0xC00
    case hflex = 0xC22
    case flex, hflex1, flex1
  }

  private static let depthLimit: Int = 10
  private static let stackLimit: Int = 513
  private static let stepLimit: Int = 200_000

  private let localRoutines: CompactIndex?
  private let globalRoutines: CompactIndex
  private var outline: Outline = Outline()
  private var pen: Point = .zero
  private var stack: [Double] = []
  private var hintCount: Int = 0
  private var steps: Int = 0
  private var isFinished: Bool = false

  init(localRoutines: CompactIndex?, globalRoutines: CompactIndex) {
    self.localRoutines = localRoutines
    self.globalRoutines = globalRoutines
  }

  mutating func outline(of program: FontBytes) throws -> Outline {
    try run(program, depth: 0)
    if !outline.isEmpty { outline.append(.close) }
    return outline
  }

  private mutating func run(_ program: FontBytes, depth: Int) throws {
    var offset = 0
    while offset < program.count, !isFinished {
      steps += 1
      guard steps <= Self.stepLimit, depth <= Self.depthLimit, stack.count <= Self.stackLimit else {
        throw program.damage
      }
      let byte = try program.uint8(offset)
      if byte == 255 {
        stack.append(Double(try program.int32(offset + 1)) / 65536)
        offset += 5
        continue
      }
      if byte >= 32 || byte == 28 {
        stack.append(Double(try program.compactInteger(at: &offset)))
        continue
      }
      guard let command = Operator(rawValue: byte == 12 ? try program.uint16(offset) : byte) else {
        throw program.damage
      }
      offset += byte == 12 ? 2 : 1
      switch command {
      case .return: return
      case .callsubr, .callgsubr:
        guard let routines = command == .callsubr ? localRoutines : globalRoutines, let number = stack.popLast()
        else { throw program.damage }
        let bias =
          switch routines.count {
          case ..<1240: 107
          case ..<33900: 1131
          default: 32768
          }
        try run(routines.item(Int(number) + bias), depth: depth + 1)
        continue
      case .hstem, .vstem, .hstemhm, .vstemhm, .dotsection: hintCount += stack.count / 2
      case .hintmask, .cntrmask:
        hintCount += stack.count / 2
        offset += (hintCount + 7) / 8
      case .endchar:
        // With four operands it would compose an accent, which OpenType has retired.
        guard stack.count < 4 else { throw program.damage }
        isFinished = true
      case .rmoveto, .hmoveto, .vmoveto: guard move(command) else { throw program.damage }
      default: guard !outline.isEmpty, draw(command, stack) else { throw program.damage }
      }
      stack.removeAll(keepingCapacity: true)
    }
  }

  /// Operands are taken from the top, since the glyph's width may lie beneath them.
  private mutating func move(_ command: Operator) -> Bool {
    guard let last = stack.last, command != .rmoveto || stack.count > 1 else { return false }
    let x: Double = if command == .rmoveto { stack[stack.count - 2] } else if command == .hmoveto { last } else { 0 }
    if !outline.isEmpty { outline.append(.close) }
    outline.append(.move(step(x, command == .hmoveto ? 0 : last)))
    return true
  }

  /// Returns whether the operands suit the operator.
  private mutating func draw(_ command: Operator, _ a: [Double]) -> Bool {
    switch command {
    case .rlineto: lines(a[...])
    case .rrcurveto: curves(a[...])
    case .flex where a.count == 13: curves(a[...])
    case .hlineto, .vlineto:
      for (index, length) in a.enumerated() {
        let isHorizontal = index.isMultiple(of: 2) == (command == .hlineto)
        lines(isHorizontal ? [length, 0] : [0, length])
      }
    case .rcurveline where a.count >= 8:
      curves(a.dropLast(2))
      lines(a.suffix(2))
    case .rlinecurve where a.count >= 8:
      lines(a.dropLast(6))
      curves(a.suffix(6))
    case .vvcurveto, .hhcurveto:
      for i in stride(from: a.count % 4, through: a.count - 4, by: 4) {
        let aside = i == 1 ? a[0] : 0
        let first = a[i]
        let last = a[i + 3]
        curves(
          command == .hhcurveto
            ? [first, aside, a[i + 1], a[i + 2], last, 0] : [aside, first, a[i + 1], a[i + 2], 0, last])
      }
    case .vhcurveto, .hvcurveto:
      for i in stride(from: 0, through: a.count - 4, by: 4) {
        let aside = a.count - i == 5 ? a[i + 4] : 0
        let startsFlat = i.isMultiple(of: 8) == (command == .hvcurveto)
        let first = a[i]
        let last = a[i + 3]
        curves(startsFlat ? [first, 0, a[i + 1], a[i + 2], aside, last] : [0, first, a[i + 1], a[i + 2], last, aside])
      }
    case .hflex where a.count == 7: curves([a[0], 0, a[1], a[2], a[3], 0, a[4], 0, a[5], -a[2], a[6], 0])
    case .hflex1 where a.count == 9:
      let rise: Double = a[1] + a[3] + a[7]
      curves([a[0], a[1], a[2], a[3], a[4], 0, a[5], 0, a[6], a[7], a[8], -rise])
    case .flex1 where a.count == 11:
      let sum = stride(from: 0, to: 10, by: 2).reduce(Point.zero) { $0 + Point(x: a[$1], y: a[$1 + 1]) }
      curves(a[..<10] + (abs(sum.x) > abs(sum.y) ? [a[10], -sum.y] : [-sum.x, a[10]]))
    default: return false
    }
    return true
  }

  private mutating func step(_ dx: Double, _ dy: Double) -> Point {
    pen = pen + Point(x: dx, y: dy)
    return pen
  }

  private mutating func lines(_ a: ArraySlice<Double>) {
    for i in stride(from: a.startIndex, through: a.endIndex - 2, by: 2) { outline.append(.line(step(a[i], a[i + 1]))) }
  }

  private mutating func curves(_ a: ArraySlice<Double>) {
    for i in stride(from: a.startIndex, through: a.endIndex - 6, by: 6) {
      let first = step(a[i], a[i + 1])
      let second = step(a[i + 2], a[i + 3])
      outline.append(.cubic(control1: first, control2: second, end: step(a[i + 4], a[i + 5])))
    }
  }
}
