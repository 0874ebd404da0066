/// The sets of marks on an axis.
public protocol AxisContent {
  var _sets: [_AxisMarkSet] { get }
}

/// The values that an axis marks, and what it draws at each.
public struct _AxisMarkSet {
  var preset: AxisMarkPreset = .automatic
  var position: AxisMarkPosition = .automatic
  var values: AxisMarkValues = .automatic
  /// Nil draws the stock line, tick and label.
  var content: ((AxisValue) -> [_AxisPart])?
  var stroke: StrokeStyle?
  var format: ((Datum) -> Text?)?
}

/// Axis content whose type is hidden.
public struct AnyAxisContent: AxisContent {
  public let _sets: [_AxisMarkSet]

  init(sets: [_AxisMarkSet]) { _sets = sets }
  public init(_ content: any AxisContent) { _sets = content._sets }
  public init(erasing content: some AxisContent) { _sets = content._sets }
}

/// Builds an axis from the statements of a closure.
@resultBuilder
public struct AxisContentBuilder {
  public static func buildExpression(_ content: some AxisContent) -> AnyAxisContent { AnyAxisContent(content) }
  public static func buildBlock(_ parts: AnyAxisContent...) -> AnyAxisContent { .init(sets: parts.flatMap(\._sets)) }
  public static func buildIf(_ content: AnyAxisContent?) -> AnyAxisContent { content ?? AnyAxisContent(sets: []) }
  public static func buildEither(first: AnyAxisContent) -> AnyAxisContent { first }
  public static func buildEither(second: AnyAxisContent) -> AnyAxisContent { second }
  public static func buildLimitedAvailability(_ content: AnyAxisContent) -> AnyAxisContent { content }
}

/// Where labels lie against their values and the plot.
@nonexhaustive public enum AxisMarkPreset: Sendable { case automatic, aligned, extended, inset }

/// The side of the plot that an axis is on.
@nonexhaustive public enum AxisMarkPosition: Sendable { case automatic, leading, trailing, top, bottom }

/// One value that an axis marks.
public struct AxisValue {
  let datum: Datum
  public let index: Int
  public let count: Int

  /// The value, if it is of that kind.
  public func `as`<Value: Plottable>(_ type: Value.Type) -> Value? { datum.value(as: type) }
}

/// The rule for which values an axis marks.
public struct AxisMarkValues {
  enum Rule {
    case automatic(count: Int?, minimumStep: Double)
    case stride(Double)
    case calendarStride(Calendar.Component, count: Int, Calendar?)
    case listed([Datum])
  }

  let rule: Rule
  var roundsLowerBound: Bool?
  var roundsUpperBound: Bool?

  var listed: [Datum] { if case .listed(let data) = rule { data } else { [] } }

  static func listing(_ values: [some Plottable]) -> Self { Self(rule: .listed(values.map { Datum($0) })) }

  public static var automatic: Self { automatic() }

  public static func automatic(desiredCount: Int? = nil, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil)
    -> Self
  {
    automatic(
      minimumStride: 0.0, desiredCount: desiredCount, roundLowerBound: roundLowerBound, roundUpperBound: roundUpperBound
    )
  }

  public static func automatic<Step: BinaryFloatingPoint>(
    minimumStride: Step, desiredCount: Int? = nil, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil
  ) -> Self {
    Self(
      rule: .automatic(count: desiredCount, minimumStep: Double(minimumStride)), roundsLowerBound: roundLowerBound,
      roundsUpperBound: roundUpperBound)
  }

  public static func stride<Step: BinaryFloatingPoint>(
    by step: Step, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil
  ) -> Self {
    Self(rule: .stride(Double(step)), roundsLowerBound: roundLowerBound, roundsUpperBound: roundUpperBound)
  }

  public static func stride(
    by component: Calendar.Component, count: Int = 1, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil,
    calendar: Calendar? = nil
  ) -> Self {
    Self(
      rule: .calendarStride(component, count: count, calendar), roundsLowerBound: roundLowerBound,
      roundsUpperBound: roundUpperBound)
  }
}

/// Grid lines, ticks and labels at some values of an axis.
public struct AxisMarks<Content: AxisMark>: AxisContent {
  public let _sets: [_AxisMarkSet]

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
    @AxisMarkBuilder content: @escaping (AxisValue) -> Content
  ) {
    _sets = [_AxisMarkSet(preset: preset, position: position, values: values, content: { content($0)._parts })]
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
    @AxisMarkBuilder content: @escaping () -> Content
  ) {
    _sets = [_AxisMarkSet(preset: preset, position: position, values: values, content: { _ in content()._parts })]
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
    stroke: StrokeStyle? = nil
  ) where Content == Never {
    _sets = [_AxisMarkSet(preset: preset, position: position, values: values, stroke: stroke)]
  }

  public init<Format: FormatStyle>(
    format: Format, preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
    values: AxisMarkValues = .automatic, stroke: StrokeStyle? = nil
  ) where Content == Never, Format.FormatInput: Plottable, Format.FormatOutput == String {
    _sets = [
      _AxisMarkSet(preset: preset, position: position, values: values, stroke: stroke, format: { $0.text(in: format) })
    ]
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
    @AxisMarkBuilder content: @escaping (AxisValue) -> Content
  ) {
    _sets = [
      _AxisMarkSet(preset: preset, position: position, values: .listing(values), content: { content($0)._parts })
    ]
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
    @AxisMarkBuilder content: @escaping () -> Content
  ) {
    _sets = [
      _AxisMarkSet(preset: preset, position: position, values: .listing(values), content: { _ in content()._parts })
    ]
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
    stroke: StrokeStyle? = nil
  ) where Content == Never {
    _sets = [_AxisMarkSet(preset: preset, position: position, values: .listing(values), stroke: stroke)]
  }

  public init<Format: FormatStyle>(
    format: Format, preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
    values: [some Plottable], stroke: StrokeStyle? = nil
  ) where Content == Never, Format.FormatInput: Plottable, Format.FormatOutput == String {
    _sets = [
      _AxisMarkSet(
        preset: preset, position: position, values: .listing(values), stroke: stroke, format: { $0.text(in: format) })
    ]
  }

}
