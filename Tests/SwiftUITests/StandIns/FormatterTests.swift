import SwiftUI
import XCTest

final class FormatterTests: XCTestCase {
  private let english = Locale(identifier: "en_US")

  func testARelativeTimeIsItsLargestWholeUnit() {
    let formatter = RelativeDateTimeFormatter()
    formatter.locale = english
    let words = { [-110.0, 7100, -86400 * 1.9, 86400 * 13, -86400 * 400].map(formatter.localizedString) }
    XCTAssertEqual(words(), ["1 minute ago", "in 1 hour", "1 day ago", "in 1 week", "1 year ago"])
    formatter.dateTimeStyle = .named
    formatter.unitsStyle = .abbreviated
    XCTAssertEqual(words().prefix(3), ["1m ago", "in 1h", "yesterday"])
  }

  /// The first expectations are the examples in Apple's documentation of the styles.
  func testALengthOfTimeInEachStyle() {
    let formatter = DateComponentsFormatter()
    formatter.calendar = english.calendar
    formatter.calendar?.locale = english
    let styles: [DateComponentsFormatter.UnitsStyle] = [.full, .short, .brief, .abbreviated, .positional]
    let texts = styles.map { style in
      formatter.unitsStyle = style
      return formatter.string(from: DateComponents(hour: 9, minute: 41, second: 30))
    }
    XCTAssertEqual(
      texts, ["9 hours, 41 minutes, 30 seconds", "9 hr, 41 min, 30 sec", "9hr 41min 30sec", "9h 41m 30s", "9:41:30"])
    formatter.allowedUnits = [.minute, .second]
    formatter.zeroFormattingBehavior = .pad
    XCTAssertEqual([5, 3725, .nan].map { formatter.string(from: $0) }, ["00:05", "62:05", nil])
    formatter.zeroFormattingBehavior = .default
    formatter.allowedUnits = [.year, .month, .day]
    formatter.unitsStyle = .full
    formatter.calendar?.locale = Locale(identifier: "de_DE")
    XCTAssertEqual(formatter.string(from: DateComponents(year: 2, day: 1)), "2 Jahre und 1 Tag")
    XCTAssertEqual(formatter.string(from: 0), "0 Tage")
    formatter.maximumUnitCount = 1
    XCTAssertEqual(formatter.string(from: DateComponents(month: 1, day: 20)), "2 Monate")
  }

  func testAListFollowsItsLanguage() {
    let formatter = ListFormatter()
    formatter.locale = Locale(identifier: "fr_FR")
    XCTAssertEqual(formatter.string(from: ["a", 2, "c"]), "a, 2 et c")
  }

  func testANameInEachStyle() {
    var name = PersonNameComponents()
    name.namePrefix = "Dr."
    name.givenName = "Robin"
    name.middleName = "Lee"
    name.familyName = "Ash"
    let styles: [PersonNameComponents.FormatStyle.Style] = [.short, .long, .abbreviated]
    XCTAssertEqual(styles.map { name.formatted(.name(style: $0)) }, ["Robin", "Dr. Robin Lee Ash", "RA"])
    XCTAssertEqual(name.formatted(), "Robin Ash")
  }
}
