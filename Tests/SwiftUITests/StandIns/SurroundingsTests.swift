import SwiftUI
import TestViews
import XCTest

@MainActor
final class SurroundingsTests: XCTestCase {
  private struct Square: View {
    @State private var height: CGFloat = 1

    var body: some View {
      block(7, height).background {
        GeometryReader { geometry -> Color in
          DispatchQueue.main.async { height = geometry.size.width }
          return .clear
        }
      }
    }
  }

  private struct Pages: View {
    @State private var pages: [Int] = []

    var body: some View { TabView { ForEach(pages, id: \.self) { Text("Page \($0)") } }.onAppear { pages = [1] } }
  }

  func testABodyThatAlwaysPostsWorkStillSettles() async throws {
    let drawn = try Drawn { Square() }
    XCTAssertEqual(drawn.size, [7, 7])
    XCTAssertEqual(drawn.diagnostics, [])
  }

  func testActionsSeeThePicturesClockAndScreen() async throws {
    var seen: [String] = []
    _ = try Drawn(scale: 3) {
      block(1, 1).onAppear { seen = [Date().ISO8601Format(), "\(UIScreen.main.scale)"] }
    }
    XCTAssertEqual(seen, ["2025-01-15T09:41:00Z", "3.0"])
  }

  func testFormattersAndCalendarsCanBeMovedToGMT() async throws {
    let original = NSTimeZone.default
    defer { NSTimeZone.default = original }
    NSTimeZone.default = try XCTUnwrap(TimeZone(secondsFromGMT: 9 * 3_600))
    TimeZone._useGMT()
    let (formatter, midnight) = (DateFormatter(), Date(timeIntervalSince1970: 0))
    formatter.dateFormat = "HH"
    XCTAssertEqual(formatter.string(from: midnight), "00")
    XCTAssertEqual(Calendar.current.component(.hour, from: midnight), 0)
  }

  func testATabViewWithoutTabsAppears() async throws {
    XCTAssertTrue(try Drawn(width: 300, height: 300) { Pages() }.texts.contains("Page 1"))
  }
}
