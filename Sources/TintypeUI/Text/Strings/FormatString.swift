import Foundation

/// A format with its arguments: literal characters, and the places where arguments go.
struct FormatString {
  enum Token: Equatable {
    case character(Character)
    case argument(Int)
  }

  /// An argument that is a number, with the specifier that the key gives it.
  struct Number: Equatable {
    var value: Double
    /// Nil unless its type is an integer.
    var count: Int?
    var specifier: String
  }

  /// A width or a precision beyond this is passed over.
  fileprivate static let widthLimit: Int = 99

  var tokens: [Token] = []
  var arguments: [Text]
  /// The whole numbers among the arguments, by position.
  private(set) var counts: [Int: Int]

  /// A number that the format specifies otherwise than the key does becomes a further argument.
  init(_ format: String, filledBy key: LocalizedStringKey, locale: Locale? = nil) {
    arguments = key.arguments
    counts = key.counts
    guard !arguments.isEmpty else {
      tokens = format.map(Token.character)
      return
    }
    // A small number is kept as plain text, which suits only the locales that write Western digits.
    if let locale, !counts.isEmpty, locale.numberingSystem.identifier != "latn" {
      for (index, count) in counts where count.magnitude < 1000 && key.numbers[index]?.isPlain == true {
        arguments[index] = Text(count, format: .number)
      }
    }
    var rest = Substring(format)
    var next = 0
    while let character = rest.popFirst() {
      guard character == "%", let (flags, conversion) = Self.takeSpecifier(from: &rest) else {
        tokens.append(.character(character))
        continue
      }
      guard conversion != "%" else {
        tokens.append(.character("%"))
        continue
      }
      let dollar = flags.firstIndex(of: "$")
      let index = dollar.flatMap { Int(flags[..<$0]) }.map { $0 - 1 } ?? next
      next += 1
      guard key.arguments.indices.contains(index) else { continue }
      let options = dollar.map { flags[$0...].dropFirst() } ?? flags
      if let text = key.numbers[index]?.text(options: options, conversion: conversion) {
        tokens.append(.argument(arguments.count))
        counts[arguments.count] = counts[index]
        arguments.append(text)
      } else {
        tokens.append(.argument(index))
      }
    }
  }

  /// Whether a key has anything to translate, beside its specifiers.
  static func hasWords(_ key: String) -> Bool {
    var rest = Substring(key)
    while let character = rest.popFirst() {
      if character.isLetter { return true }
      if character == "%" { _ = takeSpecifier(from: &rest) }
    }
    return false
  }

  func string(of tokens: ArraySlice<Token>, in environment: EnvironmentValues) -> String {
    tokens.map { token in
      switch token {
      case .character(let character): String(character)
      case .argument(let index): arguments[index].string(in: environment)
      }
    }.joined()
  }

  private static func takeSpecifier(from rest: inout Substring) -> (flags: Substring, conversion: Character)? {
    let flags = rest.prefix { "0123456789$.+-#'lhqzL".contains($0) }
    guard let conversion = rest[flags.endIndex...].first, "%@diuxXofFeEgGsc".contains(conversion) else { return nil }
    rest = rest[flags.endIndex...].dropFirst()
    return (flags, conversion)
  }
}

extension FormatString.Number {
  init(whole: Int, specifier: String) { self.init(value: Double(whole), count: whole, specifier: specifier) }

  fileprivate var isPlain: Bool { ["%d", "%u", "%lld", "%llu"].contains(specifier) }

  /// Nil where the key's own formatting serves, or where the specifier does not suit the number.
  fileprivate func text(options: Substring, conversion: Character) -> Text? {
    guard specifier != "%\(options)\(conversion)" else { return nil }
    let flags: String = options.filter { !$0.isLetter && $0 != "'" }
    let digits = flags.split(whereSeparator: { !$0.isNumber }).map { Int($0) ?? .max }
    guard digits.allSatisfy({ $0 <= FormatString.widthLimit }) else { return nil }
    if "fFeEgG".contains(conversion) {
      return Text { [value] in String(format: "%\(flags)\(conversion)", locale: $0.locale, value) }
    }
    guard let count, "xXo".contains(conversion) || "diu".contains(conversion) && !flags.isEmpty else { return nil }
    return Text { String(format: "%\(flags)ll\(conversion)", locale: $0.locale, count) }
  }
}
