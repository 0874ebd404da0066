import Foundation

extension Text {
  /// A standard way to show a date.
  @nonexhaustive public enum DateStyle: Hashable, Sendable { case date, time, relative, offset, timer }

  /// Creates text from a value, formatted in the environment's locale and time zone.
  public init<F: FormatStyle>(_ input: F.FormatInput, format: F) where F.FormatOutput == String {
    self.init { environment in
      guard var style = format as? Date.FormatStyle, let date = input as? Date else {
        return format.locale(environment.locale).format(input)
      }
      style.locale = environment.locale
      style.timeZone = environment.timeZone
      style.calendar = environment.calendar
      return style.format(date)
    }
  }

  /// Creates text from a value and a formatter, which keeps its own locale.
  public init(_ subject: Any, formatter: Formatter) { self.init(verbatim: formatter.string(for: subject) ?? "") }

  /// Creates text from a date. Styles that count from now go by the picture's clock.
  public init(_ date: Date, style: DateStyle) {
    switch style {
    case .date: self.init(date, format: Date.FormatStyle(date: .long, time: .omitted))
    case .time: self.init(date, format: Date.FormatStyle(date: .omitted, time: .shortened))
    case .relative: self.init { ClockReading(from: date, to: Date(), in: $0).relative }
    case .offset: self.init { ClockReading(from: date, to: Date(), in: $0).offset }
    case .timer: self.init { ClockReading(from: date, to: Date(), in: $0).timer(showsHours: true) }
    }
  }

  /// Creates text from a range of dates: two times within one day, and otherwise two days.
  public init(_ dates: ClosedRange<Date>) {
    self.init { environment in
      var calendar = environment.calendar
      calendar.timeZone = environment.timeZone
      let plain = Date.IntervalFormatStyle(locale: environment.locale, calendar: calendar, timeZone: calendar.timeZone)
      let isOneDay = calendar.isDate(dates.lowerBound, inSameDayAs: dates.upperBound)
      let style = isOneDay ? plain.hour().minute() : plain.month(.abbreviated).day()
      return style.format(dates.lowerBound..<dates.upperBound)
    }
  }

  /// Creates text from an interval, as from the range of its dates.
  public init(_ interval: DateInterval) { self.init(interval.start...interval.end) }

  /// Creates the text of a timer, as it reads on the picture's clock.
  public init(
    timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
  ) {
    self.init { environment in
      let present = min(Date(), pauseTime ?? .distantFuture)
      let moment = min(max(present, timerInterval.lowerBound), timerInterval.upperBound)
      let end = countsDown ? timerInterval.upperBound : timerInterval.lowerBound
      return ClockReading(from: moment, to: end, in: environment).timer(showsHours: showsHours)
    }
  }
}
