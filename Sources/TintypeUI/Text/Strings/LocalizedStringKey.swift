import Foundation

/// A string literal that is looked up in string tables, and read as inline Markdown.
public struct LocalizedStringKey: Equatable, Sendable, ExpressibleByStringInterpolation {
  /// The text, with a format specifier for each argument.
  let key: String
  let arguments: [Text]
  /// The numbers among the arguments, by position, which a translation may format in another way.
  private(set) var numbers: [Int: FormatString.Number] = [:]

  /// The whole numbers, which choose plural forms.
  var counts: [Int: Int] { numbers.compactMapValues(\.count) }

  public init(_ value: String) {
    key = value
    arguments = []
  }
  public init(stringLiteral value: String) { self.init(value) }

  public init(stringInterpolation: StringInterpolation) {
    key = stringInterpolation.key
    arguments = stringInterpolation.arguments
    numbers = stringInterpolation.numbers
  }

  /// Collects a key's literal parts and its arguments.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var key: String = ""
    fileprivate var arguments: [Text] = []
    fileprivate var numbers: [Int: FormatString.Number] = [:]

    public init(literalCapacity: Int, interpolationCount: Int) {}

    private mutating func append(_ specifier: String, _ argument: Text) {
      key += specifier
      arguments.append(argument)
    }

    public mutating func appendLiteral(_ literal: String) { key += literal.replacingOccurrences(of: "%", with: "%%") }
    public mutating func appendInterpolation(_ string: String) { append("%@", Text(verbatim: string)) }
    public mutating func appendInterpolation(_ text: Text) { append("%@", text) }
    public mutating func appendInterpolation(_ image: Image) { append("%@", Text(image)) }

    @_disfavoredOverload
    public mutating func appendInterpolation(_ string: AttributedString) { append("%@", Text(string)) }

    @_disfavoredOverload
    public mutating func appendInterpolation<T>(_ value: T) { appendInterpolation(String(describing: value)) }

    /// As on iOS, a number is grouped as its locale has it, and its type decides its specifier in the key.
    public mutating func appendInterpolation<Value: BinaryInteger>(_ value: Value) {
      let width = value.bitWidth > 32 ? "%ll" : "%"
      let specifier = width + (Value.isSigned ? "d" : "u")
      let text = Int(exactly: value).flatMap { $0.magnitude < 1000 ? nil : Text($0, format: .number) }
      numbers[arguments.count] = FormatString.Number(whole: Int(clamping: value), specifier: specifier)
      append(specifier, text ?? Text(verbatim: String(value)))
    }

    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) {
      let specifier = value is Float ? "%f" : "%lf"
      numbers[arguments.count] = FormatString.Number(value: Double(value), specifier: specifier)
      append(specifier, Text(Double(value), format: .number.precision(.fractionLength(6))))
    }

    public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
      if let whole = value as? any BinaryInteger {
        numbers[arguments.count] = FormatString.Number(whole: Int(clamping: whole), specifier: specifier)
      } else if let real = value as? any BinaryFloatingPoint {
        numbers[arguments.count] = FormatString.Number(value: Double(real), specifier: specifier)
      }
      append(specifier, Text { String(format: specifier, locale: $0.locale, value) })
    }

    public mutating func appendInterpolation(_ dates: ClosedRange<Date>) { append("%@", Text(dates)) }
    public mutating func appendInterpolation(_ interval: DateInterval) { append("%@", Text(interval)) }

    public mutating func appendInterpolation(
      timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
      append(
        "%@", Text(timerInterval: timerInterval, pauseTime: pauseTime, countsDown: countsDown, showsHours: showsHours))
    }

    public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
    where F.FormatOutput == String {
      append("%@", Text(input, format: format))
    }

    public mutating func appendInterpolation(_ subject: Any, formatter: Formatter) {
      append("%@", Text(subject, formatter: formatter))
    }

    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
      append("%@", Text(date, style: style))
    }
  }
}
