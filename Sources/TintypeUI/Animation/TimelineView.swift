import Foundation
import TintypeHooks

/// When a timeline is drawn. A still picture is drawn for the first of those dates.
public protocol TimelineSchedule {
  associatedtype Entries: Sequence<Date>
  typealias Mode = TimelineScheduleMode

  /// The dates, from a start.
  func entries(from startDate: Date, mode: Mode) -> Entries
}

/// How often a timeline may be drawn.
public enum TimelineScheduleMode: Sendable { case normal, lowFrequency }

/// Every frame.
public struct AnimationTimelineSchedule: TimelineSchedule, Sendable {
  public init(minimumInterval: Double? = nil, paused: Bool = false) {}

  public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> { [startDate] }
}

/// Every minute.
public struct EveryMinuteTimelineSchedule: TimelineSchedule, Sendable {
  public init() {}

  public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> { [startDate] }
}

/// At a fixed interval.
public struct PeriodicTimelineSchedule: TimelineSchedule, Sendable {
  public init(from startDate: Date, by interval: TimeInterval) {}

  public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> { [startDate] }
}

/// At the dates given.
public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
  private let dates: Entries

  public init(_ dates: Entries) { self.dates = dates }

  public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
  public static var animation: Self { Self() }
  public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self { Self() }
}

extension TimelineSchedule where Self == EveryMinuteTimelineSchedule {
  public static var everyMinute: Self { Self() }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
  public static func periodic(from start: Date, by interval: TimeInterval) -> Self { Self(from: start, by: interval) }
}

extension TimelineSchedule {
  public static func explicit<S>(_ dates: S) -> Self where Self == ExplicitTimelineSchedule<S> { Self(dates) }
}

/// The moment that a timeline is drawn for.
public struct TimelineViewDefaultContext: Sendable {
  /// How often the timeline is drawn.
  public enum Cadence: Comparable, Sendable { case live, seconds, minutes }

  public let date: Date
  public let cadence: Cadence = .live
}

/// A view that follows the clock. It is drawn for its first explicit date, or else for one fixed instant.
public struct TimelineView<Schedule: TimelineSchedule, Content: View>: View {
  public typealias Context = TimelineViewDefaultContext

  private let date: Date
  private let content: (Context) -> Content

  public init(_ schedule: Schedule, @ViewBuilder content: @escaping (TimelineViewDefaultContext) -> Content) {
    date = schedule.entries(from: .stillInstant, mode: .normal).first { _ in true } ?? .stillInstant
    self.content = content
  }

  public var body: some View { content(Context(date: date)) }
}

extension Date {
  /// When every picture begins.
  package static var stillInstant: Date { World.start }
}
