import Foundation

/// The time between two dates, as the text styles that follow the clock spell it.
struct ClockReading {
  private static let hour: Int = 3600
  private static let month: Int = 31 * 24 * hour
  /// Further than any two real dates lie apart, and well inside a `Duration`.
  private static let longest: Double = 1e12

  private let seconds: Int
  private let isAhead: Bool
  private let environment: EnvironmentValues

  init(from start: Date, to end: Date, in environment: EnvironmentValues) {
    let interval = abs(end.timeIntervalSince(start))
    seconds = Int(interval < Self.longest ? interval.rounded() : Self.longest)
    isAhead = start > end
    self.environment = environment
  }

  /// "2 hr, 23 min"
  var relative: String { units(count: 2, width: .abbreviated) }

  /// "+2 hours"
  var offset: String { (isAhead ? "-" : "+") + units(count: 1, width: .wide) }

  /// "2:32" or "36:59:01"
  func timer(showsHours: Bool) -> String {
    let pattern: Duration.TimeFormatStyle.Pattern =
      showsHours && seconds >= Self.hour ? .hourMinuteSecond : .minuteSecond
    return Duration.seconds(seconds).formatted(.time(pattern: pattern).locale(environment.locale))
  }

  private func units(count: Int, width: Duration.UnitsFormatStyle.UnitWidth) -> String {
    if seconds >= Self.month { environment.log.add("Text(_:style:)", "counts in days where iOS would in months.") }
    let style = Duration.UnitsFormatStyle(
      allowedUnits: [.days, .hours, .minutes, .seconds], width: width, maximumUnitCount: count,
      fractionalPart: .hide(rounded: .towardZero))
    return Duration.seconds(seconds).formatted(style.locale(environment.locale))
  }
}
