import TintypeScene

/// Runs one content stream. Its commands are in the page's coordinates.
struct PDFInterpreter {
  /// What fills, or what strokes.
  struct Colorant {
    var space: PDFColorSpace = .gray
    /// Nil where a pattern is not drawn.
    var paint: Paint? = .solid(.black)
    var alpha: Double = 1
  }

  struct State {
    var transform: Transform = .identity
    var fill: Colorant = Colorant()
    var stroke: Colorant = Colorant()
    var pen: Pen = Pen(width: 1)
    var blending: Blending = .normal
    /// A soft mask, and what each use of it costs.
    var mask: (commands: [DrawCommand], cost: Int)?
    var clipCount: Int = 0
  }

  private static let mostOperands: Int = 10_000

  let resources: PDFValue
  let page: Rect
  let depth: Int
  /// Patterns are placed relative to the stream's first coordinates.
  let baseTransform: Transform
  var state: State
  private var saved: [State] = []
  private var path: Outline = Outline()
  private var pendingClip: FillRule?
  private var commands: [DrawCommand] = []
  /// Each open clip, with what was drawn before it.
  private var clips: [(outline: Outline, rule: FillRule, before: [DrawCommand])] = []

  var ledger: DrawingLedger { resources.document.ledger }
  var nesting: Int { depth + clips.count }

  init(resources: PDFValue, page: Rect, state: State = State(), depth: Int = 0) {
    self.resources = resources
    self.page = page
    self.state = state
    self.depth = depth
    baseTransform = state.transform
    self.state.clipCount = 0
  }

  mutating func run(_ content: [UInt8]) throws -> [DrawCommand] {
    try Limits.check(depth: depth)
    var lexer = PDFLexer(content, ledger: ledger)
    var operands = [PDFValue]()
    while let token = try lexer.next() {
      guard let name = token.keyword else {
        operands.append(PDFValue(token, in: resources.document))
        guard operands.count <= Self.mostOperands else { throw Fault("it has operands without an operator") }
        continue
      }
      if name == "ID" {
        ledger.omit("inline images")
        while lexer.scanner.skip(past: "EI"), lexer.scanner.peek?.isSpace == false {}
      } else if case let before = path.elements.count, build(name, operands.compactMap(\.number)) {
        try ledger.spend((path.elements.count - before) * DrawingLedger.segmentCost)
      } else if try !paint(name) {
        try perform(name, operands)
      }
      operands.removeAll(keepingCapacity: true)
    }
    closeClips(leaving: 0)
    return commands
  }

  private mutating func build(_ name: String, _ numbers: [Double]) -> Bool {
    let points = stride(from: 1, to: numbers.count, by: 2).map { Point(x: numbers[$0 - 1], y: numbers[$0]) }
    switch (name, points.count) {
    case ("m", 1): path.append(.move(points[0]))
    case ("l", 1): path.append(.line(points[0]))
    case ("c", 3): path.append(.cubic(control1: points[0], control2: points[1], end: points[2]))
    case ("v", 2): path.append(.cubic(control1: path.currentPoint ?? points[0], control2: points[0], end: points[1]))
    case ("y", 2): path.append(.cubic(control1: points[0], control2: points[1], end: points[1]))
    case ("h", _): path.append(.close)
    case ("re", 2):
      let origin = points[0]
      let size = points[1]
      let corners = [Point(x: size.x, y: 0), size, Point(x: 0, y: size.y)].map { Outline.Element.line(origin + $0) }
      path.append(Outline(elements: [.move(origin)] + corners + [.close]))
    case ("W", _): pendingClip = .nonZero
    case ("W*", _): pendingClip = .evenOdd
    default: return false
    }
    return true
  }

  private mutating func paint(_ name: String) throws -> Bool {
    let fills = ["f", "F", "f*", "B", "B*", "b", "b*"].contains(name)
    let strokes = ["S", "s", "B", "B*", "b", "b*"].contains(name)
    guard fills || strokes || name == "n" else { return false }
    if ["s", "b", "b*"].contains(name), path.elements.last != .close { path.append(.close) }
    let placed = path.transformed(by: state.transform)
    if fills, let paint = try state.fill.paint?.faded(by: state.fill.alpha, ledger: ledger) {
      try add([.fill(placed, name.hasSuffix("*") ? .evenOdd : .nonZero, paint)])
    }
    if strokes, var paint = try state.stroke.paint?.faded(by: state.stroke.alpha, ledger: ledger),
      let inverse = state.transform.inverse
    {
      if case .gradient(var gradient) = paint {
        gradient.transform = gradient.transform.then(inverse)
        paint = .gradient(gradient)
      }
      var pen = state.pen
      // No width means the thinnest line: one pixel, on a screen of three to the point.
      if pen.width <= 0 { pen.width = abs(inverse.determinant).squareRoot() / 3 }
      try add([DrawCommand.stroke(path, pen, paint)].transformed(by: state.transform))
    }
    if let rule = pendingClip {
      clips.append((placed, rule, commands))
      commands = []
      state.clipCount = clips.count
      try Limits.check(depth: nesting)
    }
    path = Outline()
    pendingClip = nil
    return true
  }

  private mutating func perform(_ name: String, _ operands: [PDFValue]) throws {
    let key = operands.last?.name ?? ""
    switch name {
    case "q":
      saved.append(state)
      guard saved.count <= 10 * Limits.depth else { throw Fault("it saves its state without restoring it") }
    case "Q":
      state = saved.popLast() ?? state
      closeClips(leaving: state.clipCount)
    case "cm": state.transform = (Transform(operands.compactMap(\.number)) ?? .identity).then(state.transform)
    case "w", "J", "j", "M", "d": try setPen(name, operands)
    case "gs": try apply(resources["ExtGState"][key])
    case "g", "rg", "k", "cs", "sc", "scn": state.fill = try ink(state.fill, after: name, operands)
    case "G", "RG", "K", "CS", "SC", "SCN": state.stroke = try ink(state.stroke, after: name.lowercased(), operands)
    case "Do": try drawObject(resources["XObject"][key])
    case "sh":
      guard let paint = try gradient(resources["Shading"][key], transform: state.transform) else { return }
      try add([.fill(Outline(rect: page.outset(by: 1)), .nonZero, paint.faded(by: state.fill.alpha, ledger: ledger))])
    case "Tj", "TJ", "'", "\"": ledger.omit("text")
    default: break
    }
  }

  /// Adds commands through the current soft mask and blend mode.
  mutating func add(_ drawn: [DrawCommand], opacity: Double = 1) throws {
    var drawn = drawn
    if let mask = state.mask {
      try ledger.spend(mask.cost)
      drawn = [.mask(mask.commands, content: drawn)]
    }
    commands += try ledger.layer(drawn, opacity: opacity, blending: state.blending)
  }

  private mutating func closeClips(leaving count: Int) {
    while clips.count > count, var clip = clips.popLast() {
      if !commands.isEmpty { clip.before.append(.clip(clip.outline, clip.rule, commands)) }
      commands = clip.before
    }
  }
}

extension Paint {
  fileprivate func faded(by opacity: Double, ledger: DrawingLedger) throws -> Paint {
    switch self {
    case .solid(let color): return .solid(color.faded(by: opacity))
    case .gradient(var gradient):
      try ledger.spend(DrawingLedger.effectCost + gradient.stops.count)
      for index in gradient.stops.indices { gradient.stops[index].color.alpha *= opacity }
      return .gradient(gradient)
    }
  }
}
