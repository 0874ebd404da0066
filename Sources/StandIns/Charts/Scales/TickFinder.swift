/// Chooses round values for an axis to mark.
struct TickFinder {
  private struct DateStep {
    let unit: Calendar.Component
    let count: Int
    let seconds: Double
  }

  private static let maximumCount: Int = 5_000

  /// Estimated: a week is marked every second day, a month weekly, and a year quarterly.
  private static let dateSteps: [DateStep] = {
    let units: [(unit: Calendar.Component, seconds: Double, counts: [Int])] = [
      (.second, 1, [1, 5, 15, 30]), (.minute, 60, [1, 5, 15, 30]), (.hour, 3_600, [1, 3, 6, 12]),
      (.day, 86_400, [1, 2]), (.weekOfYear, 604_800, [1, 2]), (.month, 2_629_800, [1, 3, 6]),
      (.year, 31_557_600, [1, 2, 5, 10, 20, 50, 100, 500, 1_000, 10_000]),
    ]
    return units.flatMap { row in
      row.counts.map { DateStep(unit: row.unit, count: $0, seconds: row.seconds * Double($0)) }
    }
  }()

  let scale: Scale
  /// How much of the domain shows at once, in a chart that scrolls.
  let visibleLength: Double?
  let calendar: Calendar

  private var shownLength: Double { min(visibleLength ?? .infinity, scale.domain.length) }

  /// With `mayWiden`, the first and the last may lie outside the domain, which then grows to them.
  func ticks(for values: AxisMarkValues, mayWiden: Bool) -> [Datum] {
    if case .listed(let data) = values.rule { return data.filter { scale.magnitudes(of: $0) != nil } }
    guard scale.kind != .category else { return scale.categories.map(Datum.category) }
    let roundsDown = mayWiden && values.roundsLowerBound ?? (scale.kind != .date)
    let roundsUp = mayWiden && values.roundsUpperBound ?? (scale.kind != .date)
    let all: [Double] =
      switch values.rule {
      case .stride(let step): multiples(of: step)
      case .calendarStride(let unit, let count, let own): dates(every: count, unit, in: own ?? calendar)
      case .automatic(let count, let minimumStep): automatic(count: count, minimumStep: minimumStep)
      case .listed: []
      }
    let slack = scale.kind == .date ? 1e-3 : scale.domain.length * 1e-9
    let kept = all.filter {
      (roundsDown || $0 >= scale.domain.low - slack) && (roundsUp || $0 <= scale.domain.high + slack)
    }
    return kept.compactMap(scale.datum)
  }

  /// The least of 1, 2, 2.5 and 5 times a power of ten that is no less than a length.
  static func roundStep(atLeast length: Double, isWhole: Bool) -> Double {
    guard length > 1e-300, length < 1e300, !isWhole || length > 1 else { return 1 }
    var power = 1.0
    while power > length { power /= 10 }
    while power * 10 <= length { power *= 10 }
    let steps = [1, 2, 2.5, 5, 10].map { $0 * power }.filter { !isWhole || $0 == $0.rounded() }
    return steps.first { $0 >= length * (1 - 1e-9) } ?? power * 10
  }

  private func automatic(count: Int?, minimumStep: Double) -> [Double] {
    let intervals = Double(max(1, count ?? ChartLook.intervalCount))
    if scale.kind == .date {
      let step = Self.dateSteps.first { shownLength / $0.seconds <= intervals + 1 && $0.seconds >= minimumStep }
      guard scale.domain.length > 0 else { return [scale.domain.low] }
      return step.map { dates(every: $0.count, $0.unit, in: calendar, isAligned: true) } ?? []
    }
    if scale.curve == .log { return powersOfTen() }
    let least = max(shownLength / intervals, minimumStep)
    return multiples(of: Self.roundStep(atLeast: least, isWhole: scale.kind == .integer))
  }

  private func multiples(of step: Double) -> [Double] {
    let first = (scale.domain.low / step + 1e-9).rounded(.down)
    let count = (scale.domain.high / step - 1e-9).rounded(.up) - first
    guard step > 0, count >= 0, count < Double(Self.maximumCount) else { return refuse() }
    // Dividing gives 0.3 where multiplying gives 0.30000000000000004.
    let perUnit = (1 / step).rounded()
    let divides = step < 1 && abs(perUnit * step - 1) < 1e-12
    return (0...Int(count)).map { first + Double($0) }.map { divides ? $0 / perUnit : $0 * step }
  }

  private func powersOfTen() -> [Double] {
    guard scale.domain.low > 1e-300 else { return refuse() }
    var power = 1.0
    while power > scale.domain.low { power /= 10 }
    while power * 10 <= scale.domain.low { power *= 10 }
    var powers = [power]
    while power < scale.domain.high, (power * 10).isFinite {
      power *= 10
      powers.append(power)
    }
    return powers
  }

  /// From the last date at or before the domain to the first at or after it.
  private func dates(every count: Int, _ unit: Calendar.Component, in calendar: Calendar, isAligned: Bool = false)
    -> [Double]
  {
    let low = Date(timeIntervalSinceReferenceDate: scale.domain.low)
    let high = Date(timeIntervalSinceReferenceDate: scale.domain.high)
    guard scale.kind == .date, low.isPlottable, high.isPlottable, (1...100_000).contains(count),
      var first = calendar.dateInterval(of: unit.asInterval, for: low)?.start
    else { return refuse() }
    if isAligned, unit != .day, unit != .weekOfYear {
      let excess = (calendar.component(unit, from: first) - (unit == .month ? 1 : 0)) % count
      first = calendar.date(byAdding: unit, value: -excess, to: first) ?? first
    }
    // Calendars cannot add quarters.
    let added: Calendar.Component = unit == .quarter ? .month : unit.asInterval
    let step = unit == .quarter ? 3 * count : count
    var dates = [first]
    while dates[dates.count - 1] < high {
      guard dates.count < Self.maximumCount,
        let next = calendar.date(byAdding: added, value: step * dates.count, to: first)
      else { return refuse() }
      dates.append(next)
    }
    return dates.map(\.timeIntervalSinceReferenceDate)
  }

  private func refuse() -> [Double] {
    EnvironmentValues.report(
      "AxisMarks",
      "are left out: the stride does not suit the data, or gives more than 5,000 marks. Use a longer one of the data's kind."
    )
    return []
  }
}
