import TestViews
import TintypeScene
import TintypeUI
import XCTest

@MainActor
final class CalendarTests: XCTestCase {
  private static func date(_ year: Int, _ month: Int, _ day: Int) -> Date {
    DateComponents(calendar: Calendar(identifier: .gregorian), timeZone: .gmt, year: year, month: month, day: day).date!
  }

  private func page(
    _ date: Date = date(2023, 10, 15), in range: ClosedRange<Date> = Date.distantPast...Date.distantFuture,
    showing components: DatePickerComponents = .date, locale: String = "en_GB"
  ) throws -> Drawn {
    try Drawn(width: 358, scale: 3) {
      DatePicker("Day", selection: .constant(date), in: range, displayedComponents: components)
        .datePickerStyle(.graphical).tint(Color(red: 0, green: 0, blue: 1))
        .environment(\.locale, Locale(identifier: locale))
    }
  }

  private func assertCentre(of day: String, in page: Drawn, x: Double, y: Double, line: UInt = #line) throws {
    let frame = try XCTUnwrap(page.text(day)).frame
    XCTAssertEqual(frame.midX, x, accuracy: 0.7, line: line)
    XCTAssertEqual(frame.midY, y, accuracy: 0.7, line: line)
  }

  /// The figures are from warp-ds/warp-ios's simulator snapshots of this month.
  func testDaysAreWhereTheSimulatorPutsThem() async throws {
    let (days, timed) = (try page(), try page(showing: [.date, .hourAndMinute]))
    XCTAssertEqual([days.size, timed.size], [[1074, 972], [1074, 1098]])
    try assertCentre(of: "15", in: days, x: 332, y: 176.9)
    try assertCentre(of: "30", in: days, x: 25.7, y: 315.7)
    try assertCentre(of: "15", in: timed, x: 332, y: 166.9)
    try assertCentre(of: "Time", in: timed, x: 27.8, y: 339.7)
    XCTAssertEqual(days.bitmap.levels(3 * 315, 3 * 177), [0, 0, 255, 31])
    XCTAssertEqual(days.diagnostics, [])
  }

  func testTheLocaleDecidesNamesAndTheFirstWeekday() async throws {
    XCTAssertEqual(try page().texts.prefix(2), ["October 2023", "MON"])
    XCTAssertEqual(try page(locale: "en_US").texts.prefix(2), ["October 2023", "SUN"])
    XCTAssertEqual(try page(locale: "de_DE").texts.prefix(2), ["Oktober 2023", "MO"])
    XCTAssertEqual(try page(locale: "en_US").text("1")!.frame.midX, 25.6, accuracy: 0.5)
  }

  func testEveryMonthShowsItsDaysInsideThePicker() async throws {
    for (month, count) in zip(1..., [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
      let drawn = try page(Self.date(2024, month, 9))
      XCTAssertEqual(drawn.texts.compactMap { Int($0) }, Array(1...count))
      XCTAssertLessThan(drawn.text("\(count)")!.frame.midY + 7, 324)
    }
  }

  /// From the same project's snapshots of this month under Xcode 16.
  func testIOS18HasCloserWeeks() async throws {
    let drawn = try Drawn(width: 358, scale: 3) {
      DatePicker("Day", selection: .constant(Self.date(2023, 10, 15)), displayedComponents: .date)
        .datePickerStyle(.graphical).environment(\.locale, Locale(identifier: "en_GB")).environment(
          \.systemLook, .iOS18)
    }
    XCTAssertEqual(drawn.size, [1074, 972])
    try assertCentre(of: "15", in: drawn, x: 332, y: 181.3)
    try assertCentre(of: "30", in: drawn, x: 25.7, y: 295.2)
    XCTAssertEqual(drawn.diagnostics, [])
  }

  func testDaysOutsideTheRangeAreFaint() async throws {
    let drawn = try page(in: Self.date(2023, 10, 8) + 3600...Self.date(2023, 10, 22))
    let strong = (1...31).filter { drawn.text("\($0)")!.facts.text!.colors[0].alpha > 0.5 }
    XCTAssertEqual(strong, Array(8...22))
  }
}
