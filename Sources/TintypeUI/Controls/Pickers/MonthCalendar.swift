import Foundation

/// The page of a graphical date picker. Its measures are from simulator snapshots in warp-ds/warp-ios.
struct MonthCalendar: View {
  private static let gridTop: CGFloat = 61
  /// What the weeks and the room above the title share, over a row for the time. Measured in iOS 26 alone.
  private static let timedHeight: CGFloat = 253.3

  let selection: Date
  let range: (any RangeExpression<Date>)?
  let showsTime: Bool
  let environment: EnvironmentValues

  private var calendar: Calendar { environment.calendar }
  private var look: (top: CGFloat, weeksHeight: CGFloat) { environment.look.controls.calendar }
  private var gridHeight: CGFloat { showsTime ? Self.timedHeight - look.top : look.weeksHeight }

  var body: some View {
    let month = calendar.dateInterval(of: .month, for: selection) ?? DateInterval(start: selection, duration: 0)
    VStack(spacing: 0) {
      header(for: month).frame(height: 19).padding(.top, look.top)
      weekdays.frame(height: 18).padding(.top, Self.gridTop - 19 - 18)
      days(of: month)
      if showsTime { timeRow.padding(.top, 7.4) }
    }
    .lineLimit(1).minimumScaleFactor(0.5).dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    // The last week's cells hang below the picker's frame, though its figures do not.
    .frame(idealWidth: 320, maxWidth: .infinity).frame(height: showsTime ? 366 : 324, alignment: .top)
    .opacity(environment.isEnabled ? 1 : 0.5).systemPart()
  }

  private func header(for month: DateInterval) -> some View {
    HStack(spacing: 0) {
      Text(selection, format: Date.FormatStyle().month(.wide).year()).font(.headline).foregroundStyle(Color.primary)
        .fixedSize(horizontal: false, vertical: true)
      chevron(width: 7, height: 11.7, isActive: true).padding(.leading, 7)
      Spacer()
      chevron(width: 10.3, height: 17.7, isActive: allows(month.start - 1)).scaleEffect(x: -1)
      chevron(width: 10.3, height: 17.7, isActive: allows(month.end)).padding(.leading, 35.3)
    }
    .padding(EdgeInsets(top: 0, leading: 12, bottom: 0, trailing: 9.3))
  }

  private func chevron(width: CGFloat, height: CGFloat, isActive: Bool) -> some View {
    let pen = height / 6.5
    return Path {
      $0.addLines([
        CGPoint(x: pen / 2, y: pen / 2), CGPoint(x: width - pen / 2, y: height / 2),
        CGPoint(x: pen / 2, y: height - pen / 2),
      ])
    }
    .stroke(
      isActive ? AnyShapeStyle(.tint) : AnyShapeStyle(environment.disabledLabel),
      style: StrokeStyle(lineWidth: pen, lineCap: .round, lineJoin: .round)
    )
    .frame(width: width, height: height).flipsForRightToLeftLayoutDirection(true)
  }

  private var weekdays: some View {
    let names = calendar.shortStandaloneWeekdaySymbols
    return HStack(spacing: 0) {
      ForEach(names.indices, id: \.self) {
        Text(verbatim: names[($0 + calendar.firstWeekday - 1) % names.count].uppercased(with: environment.locale))
          .fixedSize(horizontal: false, vertical: true).frame(maxWidth: .infinity)
      }
    }
    .font(.footnote.weight(.semibold)).foregroundStyle(showsTime ? Color.secondary : environment.disabledLabel)
    .dynamicTypeSize(...DynamicTypeSize.xLarge)
  }

  private func days(of month: DateInterval) -> some View {
    let blanks = (calendar.component(.weekday, from: month.start) - calendar.firstWeekday + 7) % 7
    let count = calendar.range(of: .day, in: .month, for: selection)?.count ?? 0
    let weekCount = max(1, (blanks + count + 6) / 7)
    let rowHeight = gridHeight / CGFloat(weekCount)
    return ForEach(0..<weekCount, id: \.self) { week in
      HStack(spacing: 0) {
        ForEach(0..<7, id: \.self) { column in
          let offset = week * 7 + column - blanks
          ZStack {
            if (0..<count).contains(offset), let date = calendar.date(byAdding: .day, value: offset, to: month.start) {
              day(date, diameter: min(44, rowHeight))
            }
          }
          .frame(minWidth: 0, maxWidth: .infinity).frame(height: rowHeight)
        }
      }
    }
  }

  @ViewBuilder private func day(_ start: Date, diameter: CGFloat) -> some View {
    let number = Text(calendar.component(.day, from: start), format: .number).font(.title3)
    let isToday = calendar.isDate(start, inSameDayAs: Date.stillInstant)
    if calendar.isDate(start, inSameDayAs: selection) {
      Circle().fill(.tint).opacity(isToday ? 1 : 0.12).frame(width: diameter, height: diameter)
      number.fontWeight(.semibold).foregroundStyle(isToday ? AnyShapeStyle(Color.white) : AnyShapeStyle(.tint))
    } else if allows(start) || allows((calendar.dateInterval(of: .day, for: start)?.end ?? start) - 1) {
      number.foregroundStyle(isToday ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary))
    } else {
      number.foregroundStyle(Color.primary.opacity(0.14))
    }
  }

  private var timeRow: some View {
    HStack(spacing: 0) {
      Text(verbatim: "Time").font(.headline)
      Spacer()
      Text(selection, style: .time).font(.body).frame(height: 22).onDatePlate(in: environment)
    }
    .foregroundStyle(Color.primary).padding(.horizontal, 8)
  }

  private func allows(_ date: Date) -> Bool { range?.contains(date) ?? true }
}
