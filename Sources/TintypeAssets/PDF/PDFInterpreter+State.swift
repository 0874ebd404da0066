import TintypeScene

extension PDFInterpreter {
  mutating func setPen(_ name: String, _ operands: [PDFValue]) throws {
    guard let number = operands.last?.number else { return }
    switch name {
    case "w": state.pen.width = number
    case "J": state.pen.cap = [1: .round, 2: .square][number] ?? .butt
    case "j": state.pen.join = [1: .round, 2: .bevel][number] ?? .miter
    case "M": state.pen.miterLimit = number
    default:
      let dash = operands[0].numbers
      try ledger.spend(dash.count)
      state.pen.dash = Array(dash.prefix(64))
      state.pen.dashPhase = number
    }
  }

  /// Applies a graphics state dictionary.
  mutating func apply(_ settings: PDFValue) throws {
    for (key, name) in [("LW", "w"), ("LC", "J"), ("LJ", "j"), ("ML", "M"), ("D", "d")] {
      try setPen(name, settings[key].elements)
    }
    state.fill.alpha = settings["ca"].number?.unit ?? state.fill.alpha
    state.stroke.alpha = settings["CA"].number?.unit ?? state.stroke.alpha
    state.blending = settings["BM"].elements.first?.name.map(ledger.blending) ?? state.blending
    guard let mask = settings["SMask"].present else { return }
    guard let group = mask["G"].present else { return state.mask = nil }
    let spent = ledger.spent
    var commands = try form(group, state: State(transform: state.transform))
    if mask["S"].name == "Luminosity" {
      let backdrop = mask["BC"].numbers
      let space: PDFColorSpace = [4: .cmyk, 3: .rgb][backdrop.count] ?? .gray
      commands = commands.luminance(
        weights: [0.3, 0.59, 0.11], over: try space.color(backdrop, ledger: ledger), in: page.outset(by: 1))
    }
    if let transfer = mask["TR"].present, transfer.name == nil {
      commands = try applying(PDFFunction(transfer), to: commands)
    }
    state.mask = (commands, ledger.spent - spent + DrawingLedger.effectCost)
  }

  /// Figma inverts masks and makes them all or nothing, to keep shadows outside or inside their shapes.
  private func applying(_ transfer: PDFFunction, to mask: [DrawCommand]) throws -> [DrawCommand] {
    var levels = try [0, 0.25, 0.5, 1].map { try transfer($0).first ?? 0 }
    var mask = mask
    let inverts = levels[0] == 1
    if inverts { levels = levels.map { 1 - $0 } }
    if levels == [0, 1, 1, 1] {
      mask = [.recolor(ColorMatrix(alpha: [0, 0, 0, 255]), mask)]
    } else if levels != [0, 0.25, 0.5, 1] {
      ledger.omit("a mask's transfer function")
    }
    let everywhere = DrawCommand.fill(Outline(rect: page.outset(by: 1)), .nonZero, .solid(.black))
    return inverts ? [.layer(opacity: 1, .normal, [everywhere, .layer(opacity: 1, .destinationOut, mask)])] : mask
  }

  /// An ink after one of the colour operators, named in lower case.
  func ink(_ current: Colorant, after name: String, _ operands: [PDFValue]) throws -> Colorant {
    var ink = current
    switch name {
    case "g": ink.space = .gray
    case "rg": ink.space = .rgb
    case "k": ink.space = .cmyk
    case "cs":
      if let space = operands.last { ink.space = try PDFColorSpace(space, resources: resources) }
      ink.paint = .solid(.black)
      return ink
    default: break
    }
    guard let key = operands.last?.name else {
      ink.paint = .solid(try ink.space.color(operands.compactMap(\.number), ledger: ledger))
      return ink
    }
    let pattern = resources["Pattern"][key]
    let map = (Transform(pattern["Matrix"].numbers) ?? .identity).then(baseTransform)
    if pattern["Shading"].present == nil { ledger.omit("tiling patterns") }
    ink.paint = try pattern["Shading"].present.flatMap { try gradient($0, transform: map) }
    return ink
  }

  /// An axial or radial shading, sampled into stops.
  func gradient(_ shading: PDFValue, transform: Transform) throws -> Paint? {
    let places = shading["Coords"].numbers
    let geometry: GradientPaint.Geometry
    switch (shading["ShadingType"].integer, places.count) {
    case (2, 4): geometry = .linear(start: Point(x: places[0], y: places[1]), end: Point(x: places[2], y: places[3]))
    case (3, 6):
      geometry = .radial(
        startCenter: Point(x: places[0], y: places[1]), startRadius: places[2],
        endCenter: Point(x: places[3], y: places[4]), endRadius: places[5])
    default:
      ledger.omit("mesh and function shadings")
      return nil
    }
    let space = try PDFColorSpace(shading["ColorSpace"], resources: resources)
    let functions = try shading["Function"].elements.map { try PDFFunction($0) }
    let domain = shading["Domain"].numbers
    let (start, end) = domain.count == 2 ? (domain[0], domain[1]) : (0, 1)
    let jumps = functions.flatMap(\.breaks).map { PDFFunction.share($0, start, end) }.flatMap {
      [$0 - 1e-6, $0 + 1e-6]
    }
    var stops = try ((0...128).map { Double($0) / 128 } + jumps.map(\.unit)).sorted().map { location in
      try ledger.spend(1 + functions.count)
      let components = try functions.flatMap { try $0(start + (end - start) * location) }
      return GradientPaint.Stop(color: try space.color(components, ledger: ledger), location: location)
    }
    let extends = shading["Extend"].elements.map(\.object.isTrue)
    if extends.first != true { stops.insert(GradientPaint.Stop(color: .clear, location: 0), at: 0) }
    if extends.last != true { stops.append(GradientPaint.Stop(color: .clear, location: 1)) }
    return .gradient(GradientPaint(geometry: geometry, stops: stops, transform: transform))
  }
}
