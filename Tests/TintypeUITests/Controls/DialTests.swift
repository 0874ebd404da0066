import TestViews
import TintypeUI
import XCTest

@MainActor
final class DialTests: XCTestCase {
  /// The offsets are from a simulator screenshot in easydev991/SwiftUI-Days.
  func testAWheelsRowsAreWhereTheSimulatorPutsThem() async throws {
    let drawn = try Drawn(width: 300, scale: 3) {
      Picker("", selection: .constant(1)) { ForEach(0..<9) { Text("\($0)") } }.pickerStyle(.wheel)
    }
    XCTAssertEqual(drawn.texts, ["0", "1", "2", "3", "4", "5"])
    for (text, offset) in zip(drawn.all("Text"), [-31.3, 0, 31.3, 58.4, 77.5, 87.2]) {
      XCTAssertEqual(text.frame.midY, 108 + offset, accuracy: 0.7)
    }
  }

  /// The row that is some way below the middle, on Friday 31 January 2025 at 23:59.
  private func row(_ components: DatePickerComponents, _ locale: String, offset: Double = 0) throws -> [String] {
    let drawn = try Drawn(width: 320) {
      DatePicker("", selection: .constant(Date(timeIntervalSince1970: 1_738_367_940)), displayedComponents: components)
        .datePickerStyle(.wheel).labelsHidden().environment(\.locale, Locale(identifier: locale))
    }
    return drawn.all("Text").filter { abs($0.frame.midY - 108 - offset) < 3 }.map(\.title)
  }

  func testADatesWheelsFollowTheLocaleAndGoRound() async throws {
    XCTAssertEqual(try row(.date, "en_US"), ["January", "31", "2025"])
    XCTAssertEqual(try row(.date, "de_DE", offset: 31), ["1", "Februar", "2026"])
    XCTAssertEqual(try row(.date, "es_ES"), ["31", "enero", "2025"])
    XCTAssertEqual(try row([.date, .hourAndMinute], "en_US"), ["Fri Jan 31", "11", "59", "PM"])
    XCTAssertEqual(try row(.hourAndMinute, "en_GB", offset: 31), ["00", "00"])
  }

  func testALineAndADialMarkTheValueWithADotInAGap() async throws {
    let gauge = Gauge(value: 0.5) {}
    let line = try Drawn(width: 100) { gauge.gaugeStyle(.accessoryLinear) }.bitmap
    XCTAssertEqual([30, 43, 50, 56, 70].map { line.levels($0, 4)[3] }, [255, 0, 255, 0, 255])
    let dial = try Drawn { gauge.gaugeStyle(.accessoryCircular) }.bitmap
    XCTAssertEqual([29, 32, 36].map { dial.levels($0, 3)[3] }, [255, 0, 255])
    XCTAssertEqual(dial.levels(29, 55)[3], 0)
  }

  func testAGradientRunsAlongAGaugesTrack() async throws {
    let gauge = Gauge(value: 0.5) {}.tint(Gradient(colors: [.black, .white]))
    let line = try Drawn(width: 100) { gauge.gaugeStyle(.accessoryLinear) }.bitmap
    XCTAssertEqual([line.levels(5, 4)[0] < 60, line.levels(95, 4)[0] > 200], [true, true])
    let dial = try Drawn { gauge.gaugeStyle(.accessoryCircular) }.bitmap
    XCTAssertEqual([dial.levels(3, 29)[0] < 60, dial.levels(55, 29)[0] > 180], [true, true])
  }
}
