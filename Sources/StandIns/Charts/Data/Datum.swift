/// A plottable value without its type.
enum Datum: Hashable {
  case number(Double)
  case integer(Double)
  case date(Date)
  case category(String)

  init(_ value: some Plottable) {
    switch value.primitivePlottable {
    case let text as String: self = .category(text)
    case let date as Date: self = .date(date)
    case let whole as any BinaryInteger: self = .integer(Double(whole))
    case let real as any BinaryFloatingPoint: self = .number(Double(real))
    case let other: self = .category("\(other)")
    }
  }

  /// Its place on a continuous scale. Dates count in seconds.
  var magnitude: Double? {
    switch self {
    case .number(let value), .integer(let value): value
    case .date(let date): date.timeIntervalSinceReferenceDate
    case .category: nil
    }
  }

  var isDate: Bool { if case .date = self { true } else { false } }
  var isInteger: Bool { if case .integer = self { true } else { false } }
  var isQuantity: Bool { magnitude != nil && !isDate }

  /// The value as a type of the caller's, if it is of that kind.
  func value<Value: Plottable>(as type: Value.Type) -> Value? {
    let primitive: Any? =
      switch self {
      case .category(let text): text
      case .date(let date): date
      case .number(let value), .integer(let value): Self.convert(value, to: Value.PrimitivePlottable.self)
      }
    return (primitive as? Value.PrimitivePlottable).flatMap(Value.init(primitivePlottable:))
  }

  private static func convert(_ value: Double, to type: Any.Type) -> Any? {
    if let whole = type as? any BinaryInteger.Type { return whole.init(exactly: value.rounded(.towardZero)) }
    return (type as? any BinaryFloatingPoint.Type)?.init(value)
  }

  /// How the view tree words it, in any locale.
  var description: String {
    switch self {
    case .category(let text): text
    case .date(let date): date.formatted(.iso8601).replacing("T00:00:00Z", with: "")
    case .number(let value), .integer(let value): String(format: "%.10g", value)
    }
  }
}

/// A labelled datum, or a range of them.
struct Field {
  var label: Text
  var datum: Datum
  var end: Datum?
  var unit: Calendar.Component?
  var calendar: Calendar?

  var description: String {
    guard let end, unit == nil else { return datum.description }
    return "\(datum.description) to \(end.description)"
  }

  /// Whether it has a breadth of its own, which a bar can fill.
  var isBand: Bool { end != nil || datum.magnitude == nil }

  /// The field with its date widened to its unit.
  func binned(in fallback: Calendar) -> Field {
    guard let unit, case .date(let date) = datum, date.isPlottable,
      let interval = (calendar ?? fallback).dateInterval(of: unit.asInterval, for: date)
    else { return self }
    return Field(label: label, datum: .date(interval.start), end: .date(interval.end), unit: unit)
  }
}

extension Date {
  /// Whether a calendar can work with it: within about 30,000 years.
  var isPlottable: Bool { abs(timeIntervalSinceReferenceDate) < 1e12 }
}

extension Calendar.Component {
  /// The component to ask a calendar for an interval of.
  var asInterval: Calendar.Component { [.weekday, .weekdayOrdinal, .dayOfYear].contains(self) ? .day : self }
}
