import Foundation

/// A string literal that is looked up in string tables, and read as inline Markdown.
public struct LocalizedStringKey: Equatable, Sendable, ExpressibleByStringInterpolation {
  /// The text, with a format specifier for each argument.
  let key: String
  let arguments: [Text]
  /// The whole numbers among the arguments, by position, which choose plural forms.
  private(set) var counts: [Int: Int] = [:]

  public init(_ value: String) {
    key = value
    arguments = []
  }
  public init(stringLiteral value: String) { self.init(value) }

  public init(stringInterpolation: StringInterpolation) {
    key = stringInterpolation.key
    arguments = stringInterpolation.arguments
    counts = stringInterpolation.counts
  }

  /// Collects a key's literal parts and its arguments.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var key: String = ""
    fileprivate var arguments: [Text] = []
    fileprivate var counts: [Int: Int] = [:]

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

    /// As on iOS, a number is grouped as its locale has it.
    public mutating func appendInterpolation(_ value: some BinaryInteger) {
      let plain = String(value)
      let text = Int(exactly: value).flatMap { abs(Double($0)) < 1000 ? nil : Text($0, format: .number) }
      counts[arguments.count] = Int(clamping: value)
      append("%lld", text ?? Text(verbatim: plain))
    }

    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) {
      append("%lf", Text(Double(value), format: .number.precision(.fractionLength(6))))
    }

    public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
      append(specifier, Text { String(format: specifier, locale: $0.locale, value) })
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

/// Reads a format: literal characters, and the places where arguments go.
enum FormatString {
  enum Token: Equatable {
    case character(Character)
    case argument(Int)
  }

  static func tokens(_ format: String, argumentCount: Int) -> [Token] {
    guard argumentCount > 0 else { return format.map(Token.character) }
    var tokens = [Token]()
    var rest = Substring(format)
    var next = 0
    while let character = rest.popFirst() {
      let flags = rest.prefix { "0123456789$.+-#'lhqzL".contains($0) }
      guard character == "%", let conversion = rest[flags.endIndex...].first, "%@diuxXofFeEgGsc".contains(conversion)
      else {
        tokens.append(.character(character))
        continue
      }
      rest = rest[flags.endIndex...].dropFirst()
      guard conversion != "%" else {
        tokens.append(.character("%"))
        continue
      }
      let index = flags.firstIndex(of: "$").flatMap { Int(flags[..<$0]) }.map { $0 > 0 ? $0 - 1 : .max } ?? next
      if index < argumentCount { tokens.append(.argument(index)) }
      next += 1
    }
    return tokens
  }
}
