import SwiftUI

/// An input of an intent.
@propertyWrapper
public final class IntentParameter<Value>: @unchecked Sendable {
  public let title: LocalizedStringResource
  private var value: Value?

  public init(
    title: LocalizedStringResource = "", description: LocalizedStringResource? = nil,
    default defaultValue: Value? = nil,
    inclusiveRange: (lowerBound: Double, upperBound: Double)? = nil, requestValueDialog: IntentDialog? = nil,
    requestDisambiguationDialog: IntentDialog? = nil, optionsProvider: (any DynamicOptionsProvider)? = nil
  ) {
    self.title = title
    value =
      defaultValue ?? (Value.self as? any ExpressibleByNilLiteral.Type).flatMap { $0.init(nilLiteral: ()) as? Value }
  }

  /// As on iOS, reading one that is not optional and has no value ends the process.
  public var wrappedValue: Value {
    get {
      guard let value else {
        preconditionFailure("The parameter \"\(title.key)\" has no value. Set it, or give it a default.")
      }
      return value
    }
    set { value = newValue }
  }

  public var projectedValue: IntentParameter<Value> { self }

  /// The error that has the system ask for a value.
  public func needsValueError(_ dialog: IntentDialog? = nil) -> any Error { MissingValue() }

  /// Gives that error, since there is nobody to ask.
  public func requestValue(_ dialog: IntentDialog? = nil) -> any Error { MissingValue() }
}

private struct MissingValue: Error {}

/// How Shortcuts would word an intent.
public protocol ParameterSummary {}

/// A sentence and a list of parameters.
public struct IntentParameterSummary<Intent: AppIntent>: ParameterSummary {
  public init(@ParameterKeyPathsBuilder<Intent> _ table: () -> [PartialKeyPath<Intent>] = { [] }) {}

  public init(
    _ sentence: ParameterSummaryString<Intent>,
    @ParameterKeyPathsBuilder<Intent> table: () -> [PartialKeyPath<Intent>] = { [] }
  ) {}
}

/// A choice between two summaries.
public struct ParameterSummaryWhenCondition<Intent: AppIntent>: ParameterSummary {
  /// How a parameter is compared with a value.
  public enum Comparison { case equalTo, notEqualTo, lessThan, lessThanOrEqualTo, greaterThan, greaterThanOrEqualTo }
  /// Whether a parameter has a value.
  public enum Presence { case hasAnyValue, hasNoValue }

  public init<Value>(
    _ parameter: KeyPath<Intent, IntentParameter<Value>>, _ comparison: Comparison, _ value: Value,
    _ summary: () -> any ParameterSummary, otherwise: () -> any ParameterSummary
  ) {}

  public init<Value>(
    _ parameter: KeyPath<Intent, IntentParameter<Value>>, _ presence: Presence, _ summary: () -> any ParameterSummary,
    otherwise: () -> any ParameterSummary
  ) {}
}

/// A sentence with parameters in it.
public struct ParameterSummaryString<Intent: AppIntent>: ExpressibleByStringInterpolation {
  /// The parts of the sentence.
  public struct StringInterpolation: StringInterpolationProtocol {
    public init(literalCapacity: Int, interpolationCount: Int) {}
    public mutating func appendLiteral(_ literal: String) {}
    public mutating func appendInterpolation<Value>(_ parameter: KeyPath<Intent, IntentParameter<Value>>) {}
  }

  public init(stringLiteral value: String) {}
  public init(stringInterpolation: StringInterpolation) {}
}

/// Builds a list of parameters from the statements of a closure.
@resultBuilder
public enum ParameterKeyPathsBuilder<Intent: AppIntent> {
  public static func buildExpression<Value>(_ parameter: KeyPath<Intent, IntentParameter<Value>>) -> PartialKeyPath<
    Intent
  > { parameter }
  public static func buildBlock(_ parameters: PartialKeyPath<Intent>...) -> [PartialKeyPath<Intent>] { parameters }
}
