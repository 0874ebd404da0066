import Foundation

/// The parts of a date that a picker shows.
public struct DatePickerComponents: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let date: DatePickerComponents = Self(rawValue: 1)
  public static let hourAndMinute: DatePickerComponents = Self(rawValue: 2)
}

/// A control that picks a date.
public struct DatePicker<Label: View>: View {
  public typealias Components = DatePickerComponents

  private let date: Date
  private let range: (any RangeExpression<Date>)?
  private let components: Components
  private let label: Label

  public init(
    selection: Binding<Date>, in range: (any RangeExpression<Date>)? = nil,
    displayedComponents: Components = [.date, .hourAndMinute], @ViewBuilder label: () -> Label
  ) {
    date = selection.wrappedValue
    self.range = range
    components = displayedComponents
    self.label = label()
  }

  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>, in range: (any RangeExpression<Date>)? = nil,
    displayedComponents: Components = [.date, .hourAndMinute]
  ) where Label == Text {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: (any RangeExpression<Date>)? = nil,
    displayedComponents: Components = [.date, .hourAndMinute]
  ) where Label == Text {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(title) }
  }

  public var body: some View {
    Primitive { context in
      let parts = [
        components.contains(.date) ? Text(date, format: Date.FormatStyle(date: .abbreviated, time: .omitted)) : nil,
        components.contains(.hourAndMinute) ? Text(verbatim: time(in: context.environment)) : nil,
      ].compactMap { $0 }
      let value = parts.map { $0.string(in: context.environment) }.joined(separator: ", ")
      return context.control(.datePicker, traits: .button, value: value, label: label) {
        $0.expand(face(parts, isWholeRow: context.isWholeRow, in: context.environment))
      }
    }
  }

  /// Unlike a text's, a 24-hour time has two digits for the hour.
  private func time(in environment: EnvironmentValues) -> String {
    let formatter = DateFormatter(in: environment)
    formatter.timeStyle = .short
    return formatter.string(from: date)
  }

  @ViewBuilder private func face(_ parts: [Text], isWholeRow: Bool, in environment: EnvironmentValues) -> some View {
    let form = environment[DatePickerForm.self]
    if form == .wheel {
      let wheels = DateWheels(selection: date, components: components, environment: environment)
      // The wheels keep their width, and the label has what is left.
      HStack(spacing: 0) {
        if !environment.controls.hidesLabels { titled(label).frame(maxWidth: .infinity, alignment: .leading) }
        wheels.frame(maxWidth: Wheel.size.width).layoutPriority(1)
      }
    } else if form == .graphical, components.contains(.date) {
      MonthCalendar(
        selection: date, range: range, showsTime: components.contains(.hourAndMinute), environment: environment
      )
      .diagnosing(
        "DatePicker", "has the measures of a calendar at the default text size.",
        if: environment.dynamicTypeSize != .large
      )
      .diagnosing(
        "DatePicker", "has the row for the time of iOS 26.",
        if: environment.systemLook == .iOS18 && components.contains(.hourAndMinute))
    } else {
      // Measured: a time's plate is the taller, and its digits are of one width.
      let hasTime = components.contains(.hourAndMinute)
      let plates = HStack(spacing: 5) {
        ForEach(parts.indices, id: \.self) { index in
          let part = hasTime && index == parts.count - 1 ? parts[index].monospacedDigit() : parts[index]
          part.lineLimit(1).onDatePlate(in: environment, minHeight: hasTime ? 36 : nil)
        }
      }
      .changingEnvironment { inner in
        // The plates are UIKit's, and take no font from the views around them.
        inner.common.text = TextStyling()
      }
      .systemPart().plainlySpaced()
      ViewThatFits(in: .horizontal) {
        labelledRow(label, stacksAtLargeSizes: true) {
          plates.padding(.vertical, isWholeRow ? -environment.look.controls.dateRowOverlap : 0)
        }
        VStack(alignment: .leading) {
          if !environment.controls.hidesLabels { titled(label).frame(maxWidth: .infinity, alignment: .leading) }
          plates
        }
      }
    }
  }
}

extension DateFormatter {
  convenience init(in environment: EnvironmentValues) {
    self.init()
    locale = environment.locale
    calendar = environment.calendar
    timeZone = environment.timeZone
  }
}

private enum DatePickerForm: EnvironmentKey {
  case compact, graphical, wheel

  static var defaultValue: DatePickerForm { .compact }
}

/// A look for date pickers.
public protocol DatePickerStyle {}

/// The date and the time, each on a plate.
public struct CompactDatePickerStyle: DatePickerStyle { public init() {} }
/// A calendar of the chosen month.
public struct GraphicalDatePickerStyle: DatePickerStyle { public init() {} }
/// A wheel for each part of the date.
public struct WheelDatePickerStyle: DatePickerStyle { public init() {} }

extension DatePickerStyle where Self == CompactDatePickerStyle {
  public static var automatic: Self { Self() }
  public static var compact: Self { Self() }
}

extension DatePickerStyle where Self == GraphicalDatePickerStyle {
  public static var graphical: Self { Self() }
}

extension DatePickerStyle where Self == WheelDatePickerStyle {
  public static var wheel: Self { Self() }
}

extension View {
  /// Sets the style of the date pickers inside.
  public func datePickerStyle(_ style: some DatePickerStyle) -> some View {
    let form: DatePickerForm =
      switch style {
      case is GraphicalDatePickerStyle: .graphical
      case is WheelDatePickerStyle: .wheel
      default: .compact
      }
    return changingEnvironment { $0[DatePickerForm.self] = form }
  }

  func onDatePlate(in environment: EnvironmentValues, minHeight: CGFloat? = nil) -> some View {
    // Measured: a disabled picker has no plate, and keeps the colour of its text.
    let fill: Color = environment.isEnabled ? Color(system: .tertiarySystemFill) : .clear
    return padding(EdgeInsets(across: 12, down: 7)).frame(minHeight: minHeight)
      .background(fill, in: .rect(cornerRadius: environment.look.controls.dateCornerRadius))
  }
}
