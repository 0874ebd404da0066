import TintypeBase

/// Maps data to points along one side of the plot. Category `i` covers the magnitudes from `i` to `i + 1`.
struct Scale {
  enum Kind { case number, integer, date, category }

  let axis: Axis
  let kind: Kind
  /// The magnitudes at the leading edge or the bottom, and at the other end. Categories start at the top.
  var domain: Span = Span(0, 1)
  var curve: ScaleType.Curve = .linear
  var range: PlotDimensionScaleRange = .plotDimension
  /// The plot's length, once it is laid out.
  var length: Double = 0
  /// The room at the top of each band that its label takes.
  var bandHeading: Double = 0
  private(set) var categories: [String] = []
  private var indices: [String: Int] = [:]

  /// A scale of the kind that suits the first of some data.
  init(axis: Axis, data: [Datum]) {
    self.axis = axis
    switch data.first {
    case .category: kind = .category
    case .date: kind = .date
    default: kind = !data.isEmpty && data.allSatisfy(\.isInteger) ? .integer : .number
    }
    for case .category(let name) in data where indices[name] == nil {
      indices[name] = categories.count
      categories.append(name)
    }
  }

  private var points: Span {
    let runsUp = axis == .vertical && kind != .category
    if let fixed = range.fixed { return runsUp ? Span(fixed.end, fixed.start) : fixed }
    return runsUp
      ? Span(length - range.startPadding, range.endPadding) : Span(range.startPadding, length - range.endPadding)
  }

  func datum(at magnitude: Double) -> Datum? {
    switch kind {
    case .number, .integer: return .number(magnitude)
    case .date: return .date(Date(timeIntervalSinceReferenceDate: magnitude))
    case .category:
      return magnitude >= 0 && magnitude < Double(categories.count) ? .category(categories[Int(magnitude)]) : nil
    }
  }

  /// Nil if the scale has no place for the datum.
  func magnitudes(of datum: Datum) -> Span? {
    if case .category(let name) = datum { return indices[name].map { Span(Double($0), Double($0 + 1)) } }
    guard kind != .category, datum.isDate == (kind == .date), let value = datum.magnitude, value.isFinite else {
      return nil
    }
    return Span(value, value)
  }

  func contains(_ datum: Datum) -> Bool {
    guard let middle = magnitudes(of: datum)?.middle else { return false }
    let slack = domain.length * 1e-9
    return middle >= domain.low - slack && middle <= domain.high + slack
  }

  func position(of magnitude: Double) -> Double {
    let start = bend(domain.start)
    let reach = bend(domain.end) - start
    let share = reach == 0 ? 0.5 : (bend(magnitude) - start) / reach
    // Far outside the plot, only the direction matters.
    return points.point(at: share.isNaN ? 0 : max(-1e4, min(share, 1e4)))
  }

  func magnitude(at position: Double) -> Double {
    let share = points.length == 0 ? 0 : (position - points.start) / (points.end - points.start)
    return unbend(Span(bend(domain.start), bend(domain.end)).point(at: share))
  }

  /// The points that a datum covers: a category's band, and otherwise one point.
  func span(of datum: Datum) -> Span? {
    magnitudes(of: datum).map { Span(position(of: $0.start), position(of: $0.end)) }
  }

  /// The points that a mark may fill.
  func span(of field: Field) -> Span? {
    guard let first = span(of: field.datum), let last = span(of: field.end ?? field.datum) else { return nil }
    let whole = Span(first.start, last.end)
    return bandHeading > 0 ? Span(min(whole.low + bandHeading, whole.high), whole.high) : whole
  }

  private func bend(_ value: Double) -> Double {
    let sign: Double = value < 0 ? -1 : 1
    return switch curve {
    case .linear: value
    case .log: PortableMath.log(value > 0 ? value : domain.low)
    case .power(let exponent): value == 0 ? 0 : sign * PortableMath.pow(abs(value), exponent)
    case .symmetricLog(let slope): sign * PortableMath.log(1 + abs(value * slope))
    }
  }

  private func unbend(_ value: Double) -> Double {
    let sign: Double = value < 0 ? -1 : 1
    return switch curve {
    case .linear: value
    case .log: PortableMath.exp(value)
    case .power(let exponent): value == 0 ? 0 : sign * PortableMath.pow(abs(value), 1 / exponent)
    case .symmetricLog(let slope): sign * (PortableMath.exp(abs(value)) - 1) / slope
    }
  }
}
