/// Words a length of time.
open class DateComponentsFormatter {
  /// How long the words are.
  public enum UnitsStyle: Sendable { case positional, abbreviated, short, full, spellOut, brief }

  /// What becomes of units whose value is zero.
  public struct ZeroFormattingBehavior: OptionSet, Sendable {
    public static let `default`: Self = Self(rawValue: 1)
    public static let dropLeading: Self = Self(rawValue: 2)
    public static let dropMiddle: Self = Self(rawValue: 4)
    public static let dropTrailing: Self = Self(rawValue: 8)
    public static let dropAll: Self = [.dropLeading, .dropMiddle, .dropTrailing]
    public static let pad: Self = Self(rawValue: 1 << 16)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
  }

  public var unitsStyle: UnitsStyle = .positional
  /// None means all.
  public var allowedUnits: NSCalendar.Unit = []
  public var zeroFormattingBehavior: ZeroFormattingBehavior = .default
  /// Zero means any number.
  public var maximumUnitCount: Int = 0
  /// Nil is that of the picture being drawn.
  public var calendar: Calendar?
  public var referenceDate: Date?
  /// These four are not followed, and are reported.
  public var allowsFractionalUnits: Bool = false
  public var collapsesLargestUnit: Bool = false
  public var includesApproximationPhrase: Bool = false
  public var includesTimeRemainingPhrase: Bool = false

  public init() {}

  public static func localizedString(from components: DateComponents, unitsStyle: UnitsStyle) -> String? {
    let formatter = DateComponentsFormatter()
    formatter.unitsStyle = unitsStyle
    return formatter.string(from: components)
  }

  public func string(from interval: TimeInterval) -> String? {
    interval.isFinite ? string(from: start, to: start + interval) : nil
  }

  public func string(from components: DateComponents) -> String? {
    usedCalendar.date(byAdding: components, to: start).flatMap { string(from: start, to: $0) }
  }

  public func string(for value: Any?) -> String? { (value as? DateComponents).flatMap { string(from: $0) } }

  public func string(from start: Date, to end: Date) -> String? {
    if allowsFractionalUnits || collapsesLargestUnit || includesApproximationPhrase || includesTimeRemainingPhrase {
      EnvironmentValues.report("DateComponentsFormatter", "leaves out fractions and phrases, and collapses no unit.")
    }
    let shown = dropZeros(from: limited(from: min(start, end), to: max(start, end)))
    guard !shown.isEmpty else { return nil }
    let text = unitsStyle == .positional ? positional(shown) : words(shown, style: unitsStyle)
    return text.map { (end < start ? "-" : "") + $0 }
  }

  private var start: Date { referenceDate ?? Date(timeIntervalSinceReferenceDate: 0) }
  private var usedCalendar: Calendar { calendar ?? .current }

  private func amounts(from start: Date, to end: Date) -> [TimeAmount] {
    let units = TimeUnit.allCases.filter { allowedUnits.isEmpty || allowedUnits.contains($0.calendarUnit) }
    let between = usedCalendar.dateComponents(Set(units.map(\.component)), from: start, to: end)
    return units.map { TimeAmount(count: between.value(for: $0.component) ?? 0, unit: $0) }
  }

  /// The largest units that fit the maximum, with the last rounded to the nearest.
  private func limited(from start: Date, to end: Date) -> [TimeAmount] {
    let all = amounts(from: start, to: end)
    let used = all.filter { $0.count != 0 }
    guard maximumUnitCount > 0, used.count > maximumUnitCount else { return all }
    let last = used[maximumUnitCount - 1].unit
    let next = usedCalendar.date(byAdding: last.component, value: 1, to: end) ?? end
    return amounts(from: start, to: end + next.timeIntervalSince(end) / 2).filter { $0.unit.rawValue <= last.rawValue }
  }

  private func dropZeros(from amounts: [TimeAmount]) -> [TimeAmount] {
    let usual: ZeroFormattingBehavior = unitsStyle == .positional ? .dropLeading : .dropAll
    let behavior = zeroFormattingBehavior.contains(.default) ? usual : zeroFormattingBehavior
    let first = amounts.firstIndex { $0.count != 0 } ?? amounts.count - 1
    let last = amounts.lastIndex { $0.count != 0 } ?? first
    return amounts.indices.filter { index in
      if index < first { return !behavior.contains(.dropLeading) }
      if index > last { return !behavior.contains(.dropTrailing) }
      return index == first || amounts[index].count != 0 || !behavior.contains(.dropMiddle)
    }.map { amounts[$0] }
  }

  /// Hours and less stand between colons, after any longer units.
  private func positional(_ amounts: [TimeAmount]) -> String {
    let long = amounts.filter { $0.unit.rawValue < TimeUnit.hour.rawValue }
    let clock = amounts.dropFirst(long.count).enumerated().map { index, amount in
      let isPadded = amount.count < 10 && (index > 0 || zeroFormattingBehavior.contains(.pad))
      return (isPadded ? "0" : "") + String(amount.count)
    }
    let parts: [String?] = [long.isEmpty ? nil : words(long, style: .abbreviated), clock.joined(separator: ":")]
    return parts.compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: " ")
  }

  private func words(_ amounts: [TimeAmount], style: UnitsStyle) -> String? {
    if style == .spellOut { EnvironmentValues.report("DateComponentsFormatter", "spells out no number.") }
    let width: TimeAmount.Width =
      switch style {
      case .full, .spellOut: .wide
      case .short: .short
      case .brief: .shorter
      case .abbreviated, .positional: .narrow
      }
    return TimeAmount.words(for: amounts, width: width, locale: calendar?.locale ?? .current)
  }
}
