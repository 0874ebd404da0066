/// What is done with labels that would overlap.
public struct AxisValueLabelCollisionResolution: Sendable {
  enum Rule { case automatic, disabled, truncate, greedy }

  let rule: Rule
  var priority: Double = 0
  var minimumSpacing: CGFloat?

  public static var automatic: Self { Self(rule: .automatic) }
  public static var disabled: Self { Self(rule: .disabled) }
  public static var truncate: Self { Self(rule: .truncate) }
  public static var greedy: Self { Self(rule: .greedy) }

  public static func greedy(priority: Double = 0, minimumSpacing: CGFloat? = nil) -> Self {
    Self(rule: .greedy, priority: priority, minimumSpacing: minimumSpacing)
  }
}

/// The way that a label reads.
@nonexhaustive public enum AxisValueLabelOrientation: Sendable {
  case automatic, horizontal, vertical, verticalReversed
}

struct AxisLabelOptions {
  var anchor: UnitPoint?
  var alignment: Alignment?
  var collisions: AxisValueLabelCollisionResolution = .automatic
  var offsetsMarks: Bool?
  var orientation: AxisValueLabelOrientation = .automatic
  var horizontalSpacing: CGFloat?
  var verticalSpacing: CGFloat?
  /// Nil, or a result of nil, gives the stock wording.
  var content: ((Datum) -> AnyView?)?
}

/// The label of a value on an axis.
public struct AxisValueLabel<Content: View>: AxisMark {
  public let _parts: [_AxisPart]

  public init(
    centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) where Content == Never {
    let options = AxisLabelOptions(
      anchor: anchor, alignment: multiLabelAlignment, collisions: collisionResolution, offsetsMarks: offsetsMarks,
      orientation: orientation, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
    _parts = [_AxisPart(kind: .label(options), isCentered: centered)]
  }

  public init(
    centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil, @ViewBuilder content: () -> Content
  ) {
    let view = AnyView(content())
    let options = AxisLabelOptions(
      anchor: anchor, alignment: multiLabelAlignment, collisions: collisionResolution, offsetsMarks: offsetsMarks,
      orientation: orientation, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing
    ) { _ in view }
    _parts = [_AxisPart(kind: .label(options), isCentered: centered)]
  }

  public init(
    _ titleKey: LocalizedStringKey, centered: Bool? = nil, anchor: UnitPoint? = nil,
    multiLabelAlignment: Alignment? = nil, collisionResolution: AxisValueLabelCollisionResolution = .automatic,
    offsetsMarks: Bool? = nil, orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) where Content == Text {
    let options = AxisLabelOptions(
      anchor: anchor, alignment: multiLabelAlignment, collisions: collisionResolution, offsetsMarks: offsetsMarks,
      orientation: orientation, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing
    ) { _ in AnyView(Text(titleKey)) }
    _parts = [_AxisPart(kind: .label(options), isCentered: centered)]
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, centered: Bool? = nil, anchor: UnitPoint? = nil,
    multiLabelAlignment: Alignment? = nil, collisionResolution: AxisValueLabelCollisionResolution = .automatic,
    offsetsMarks: Bool? = nil, orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) where Content == Text {
    let options = AxisLabelOptions(
      anchor: anchor, alignment: multiLabelAlignment, collisions: collisionResolution, offsetsMarks: offsetsMarks,
      orientation: orientation, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing
    ) { _ in AnyView(Text(title)) }
    _parts = [_AxisPart(kind: .label(options), isCentered: centered)]
  }

  public init<Format: FormatStyle>(
    format: Format, centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) where Content == Never, Format.FormatInput: Plottable, Format.FormatOutput == String {
    let options = AxisLabelOptions(
      anchor: anchor, alignment: multiLabelAlignment, collisions: collisionResolution, offsetsMarks: offsetsMarks,
      orientation: orientation, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing
    ) { $0.text(in: format).map { AnyView($0) } }
    _parts = [_AxisPart(kind: .label(options), isCentered: centered)]
  }

}

extension Datum {
  func text<Format: FormatStyle>(in format: Format) -> Text?
  where Format.FormatInput: Plottable, Format.FormatOutput == String {
    value(as: Format.FormatInput.self).map { Text($0, format: format) }
  }

  /// The stock wording for each of some values, as fine as the steps between them need.
  static func wording(for values: [Datum]) -> (Datum) -> Text {
    let magnitudes = values.compactMap(\.magnitude)
    let step = zip(magnitudes, magnitudes.dropFirst()).map { abs($1 - $0) }.min()
    let reach = (magnitudes.max() ?? 0) - (magnitudes.min() ?? 0)
    let decimals = (0..<9).first { count in
      let factor = (0..<count).reduce(1.0) { product, _ in product * 10 }
      return magnitudes.allSatisfy { abs($0 * factor - ($0 * factor).rounded()) <= abs($0 * factor) * 1e-9 }
    }
    return { datum in
      switch datum {
      case .category(let name): Text(verbatim: name)
      case .date(let date): Text(date, format: dateFormat(step: step ?? 86_400, reach: reach))
      case .number(let value), .integer(let value):
        // Adding zero turns -0 into 0.
        Text(value + 0, format: .number.precision(.fractionLength(decimals ?? 2)))
      }
    }
  }

  /// Estimated.
  private static func dateFormat(step: TimeInterval, reach: TimeInterval) -> Date.FormatStyle {
    let day: TimeInterval = 86_400
    if step > 360 * day { return .dateTime.year() }
    if step > 27 * day { return reach > 360 * day ? .dateTime.month().year() : .dateTime.month() }
    if step > 0.9 * day { return .dateTime.month().day() }
    if step >= 3_600 { return .dateTime.hour() }
    return step >= 60 ? .dateTime.hour().minute() : .dateTime.hour().minute().second()
  }
}
