import TintypeBase

/// PDF's loop-free subset of PostScript, in which Figma writes gradients. Booleans are 1 and 0.
struct PDFCalculator {
  private enum Step {
    case push(Double)
    case operate(String)
    case branch([Step], otherwise: [Step])
  }

  private let steps: [Step]
  private let ledger: DrawingLedger

  init(_ text: [UInt8], ledger: DrawingLedger) throws {
    var lexer = PDFLexer(text, ledger: ledger)
    try ledger.spend(text.count / 4)
    _ = try lexer.next()
    steps = try Self.block(&lexer, depth: 0)
    self.ledger = ledger
  }

  private static func block(_ lexer: inout PDFLexer, depth: Int) throws -> [Step] {
    try Limits.check(depth: depth)
    var steps = [Step]()
    var blocks = [[Step]]()
    while let token = try lexer.next(), token.keyword != "}" {
      switch token.keyword {
      case "{": blocks.append(try block(&lexer, depth: depth + 1))
      case "if", "ifelse":
        steps.append(.branch(blocks.first ?? [], otherwise: blocks.dropFirst().first ?? []))
        blocks = []
      case let name?: steps.append(.operate(name))
      case nil: steps.append(.push(token.number ?? (token.isTrue ? 1 : 0)))
      }
    }
    return steps
  }

  func run(on input: Double) throws -> [Double] {
    var stack = [input]
    try run(steps, &stack)
    return stack
  }

  private func run(_ steps: [Step], _ stack: inout [Double]) throws {
    try ledger.spend(1 + steps.count / 8)
    for step in steps {
      switch step {
      case .push(let number): stack.append(number)
      case .branch(let yes, let no): try run(stack.popLast() == 0 ? no : yes, &stack)
      case .operate(let name): try Self.operate(name, &stack)
      }
      guard stack.count <= 100 else { throw Fault("a colour function overflows its stack") }
    }
  }

  private static func operate(_ name: String, _ stack: inout [Double]) throws {
    func pop() throws -> Double {
      guard let top = stack.popLast() else { throw Fault("a colour function lacks an operand for \(name)") }
      return top
    }
    func count(spare: Int = 0) throws -> Int {
      guard let count = Int(exactly: try pop()), count >= 0, count <= stack.count - spare else {
        throw Fault("a colour function reaches below its stack")
      }
      return count
    }
    switch name {
    case "pop": _ = try pop()
    case "dup": stack += Array(repeating: try pop(), count: 2)
    case "exch": stack += [try pop(), try pop()]
    case "copy":
      let count = try count()
      stack += Array(stack.suffix(count))
    case "index":
      let depth = try count(spare: 1)
      stack.append(stack[stack.count - 1 - depth])
    case "roll":
      let turns = Int(exactly: try pop()) ?? 0
      let count = try count()
      guard count > 0 else { return }
      let moved = Array(stack.suffix((turns % count + count) % count))
      stack.removeLast(moved.count)
      stack.insert(contentsOf: moved, at: stack.count + moved.count - count)
    default:
      let top = try pop()
      guard let result = try unary(name, top) ?? binary(name, pop(), top) else {
        throw Fault("a colour function uses the operator \(name)")
      }
      stack.append(result)
    }
  }

  private static func unary(_ name: String, _ x: Double) -> Double? {
    switch name {
    case "abs": abs(x)
    case "neg": -x
    case "cvr": x
    case "cvi", "truncate": x.rounded(.towardZero)
    case "floor": x.rounded(.down)
    case "ceiling": x.rounded(.up)
    case "round": (x + 0.5).rounded(.down)
    case "sqrt": x.squareRoot()
    case "not": x == 0 ? 1 : 0
    default: nil
    }
  }

  private static func binary(_ name: String, _ x: Double, _ y: Double) -> Double? {
    switch name {
    case "add": x + y
    case "sub": x - y
    case "mul": x * y
    case "div": x / y
    case "idiv": (x / y).rounded(.towardZero)
    case "mod": x.truncatingRemainder(dividingBy: y)
    case "exp": PortableMath.pow(max(x, 0), y)
    case "eq": x == y ? 1 : 0
    case "ne", "xor": x != y ? 1 : 0
    case "gt": x > y ? 1 : 0
    case "ge": x >= y ? 1 : 0
    case "lt": x < y ? 1 : 0
    case "le": x <= y ? 1 : 0
    case "and": x != 0 && y != 0 ? 1 : 0
    case "or": x != 0 || y != 0 ? 1 : 0
    default: nil
    }
  }
}
