/// Words the time between two dates by its largest whole unit.
open class RelativeDateTimeFormatter {
  /// Whether a day ago is "yesterday".
  public enum DateTimeStyle: Sendable { case numeric, named }
  /// How long the words are.
  public enum UnitsStyle: Sendable { case full, spellOut, short, abbreviated }

  private static let units: [(component: Calendar.Component, field: Date.RelativeFormatStyle.Field)] = [
    (.year, .year), (.month, .month), (.weekOfMonth, .week), (.day, .day), (.hour, .hour), (.minute, .minute),
    (.second, .second),
  ]

  public var dateTimeStyle: DateTimeStyle = .numeric
  public var unitsStyle: UnitsStyle = .full
  public var formattingContext: Formatter.Context = .unknown
  /// Nil is that of the picture being drawn.
  public var locale: Locale!
  /// Nil is that of the picture being drawn.
  public var calendar: Calendar!

  public init() {}

  public func localizedString(for date: Date, relativeTo reference: Date) -> String {
    let calendar = calendar ?? .current
    let between = calendar.dateComponents(Set(Self.units.map(\.component)), from: reference, to: date)
    return localizedString(from: between)
  }

  public func localizedString(fromTimeInterval interval: TimeInterval) -> String {
    let now = Date()
    return localizedString(for: now + interval, relativeTo: now)
  }

  public func string(for value: Any?) -> String? { (value as? Date).map { localizedString(for: $0, relativeTo: .now) } }

  public func localizedString(from components: DateComponents) -> String {
    let largest = Self.units.first { components.value(for: $0.component) ?? 0 != 0 } ?? (.second, .second)
    let count = components.value(for: largest.component) ?? 0
    let calendar = calendar ?? .current
    // Foundation's style rounds, so it is given a whole number of units.
    let start = Date(timeIntervalSinceReferenceDate: 0)
    let style = Date.AnchoredRelativeFormatStyle(
      anchor: calendar.date(byAdding: largest.component, value: count, to: start) ?? start,
      allowedFields: [largest.field], presentation: dateTimeStyle == .named ? .named : .numeric, unitsStyle: width,
      locale: locale ?? .current, calendar: calendar,
      capitalizationContext: formattingContext == .beginningOfSentence ? .beginningOfSentence : .unknown)
    return style.format(start)
  }

  private var width: Date.RelativeFormatStyle.UnitsStyle {
    switch unitsStyle {
    case .full: .wide
    case .spellOut: .spellOut
    case .short: .abbreviated
    case .abbreviated: .narrow
    }
  }
}
