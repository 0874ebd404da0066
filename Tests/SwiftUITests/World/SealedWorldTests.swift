import FoundationNetworking
import SwiftUI
import TestViews
import XCTest

private enum Theme: String { case light, dark }

private struct Fetching: View {
  let session: URLSession
  let url: URL
  @State private var result: String = "Loading"

  var body: some View {
    Text(verbatim: result).task {
      do {
        let (data, response) = try await session.data(from: url)
        result = "\((response as? HTTPURLResponse)?.statusCode ?? 0) \(String(decoding: data, as: UTF8.self))"
      } catch {
        result = (error as? URLError)?.code == .notConnectedToInternet ? "Offline" : "\(error)"
      }
    }
  }
}

@MainActor
final class SealedWorldTests: XCTestCase {
  private static let lasting = (id: UUID(), number: Int.random(in: 0..<1 << 60))

  /// What a body makes in a picture of this locale.
  private func made(in locale: String = "en_US", _ make: @escaping () -> [String]) throws -> [String] {
    var result: [String] = []
    _ = try render(block(1, 1).onAppear { result = make() }) { $0.locale = Locale(identifier: locale) }
    return result
  }

  func testFormattingFollowsThePicturesLocaleAndClock() async throws {
    let outside = Locale.current
    let format = {
      let formatter = DateFormatter()
      formatter.dateFormat = "d MMMM HH:mm"
      return [
        (48_500).formatted(), Date().formatted(date: .numeric, time: .omitted), formatter.string(from: .now),
        (Date() - 7_200).formatted(.relative(presentation: .named)), "\(Calendar.current.firstWeekday)",
        Locale.preferredLanguages[0],
      ]
    }
    XCTAssertEqual(try made(format), ["48,500", "1/15/2025", "15 January 09:41", "2 hours ago", "1", "en-US"])
    XCTAssertEqual(
      try made(in: "de_DE", format), ["48.500", "15.1.2025", "15 Januar 09:41", "vor 2 Stunden", "2", "de-DE"])
    XCTAssertEqual(try made { [(12.5).formatted(.currency(code: "USD"))] }, ["$12.50"])
    XCTAssertEqual(try Drawn { Text(Date() - 60, format: .relative(presentation: .numeric)) }.texts, ["1 minute ago"])
    XCTAssertEqual(Locale.current, outside)
  }

  func testTheHostsZoneDoesNotReachAPicture() async throws {
    let original = NSTimeZone.default
    defer { NSTimeZone.default = original }
    NSTimeZone.default = try XCTUnwrap(TimeZone(identifier: "Asia/Tokyo"))
    let hours = try made {
      let formatter = DateFormatter()
      formatter.dateFormat = "H"
      let calendars = [Calendar.current, .autoupdatingCurrent, Calendar(identifier: .gregorian)]
      return calendars.map { "\($0.component(.hour, from: .now))" } + [formatter.string(from: .now)]
    }
    XCTAssertEqual(hours, ["9", "9", "9", "9"])
  }

  func testEveryPictureDrawsTheSameLotsAndIdentifiers() async throws {
    let lots = { () -> [String] in
      let parts: [Any] = [
        Self.lasting.id, Self.lasting.number, UUID(), UUID(), Int.random(in: 0..<1 << 60), Double.random(in: 0..<1),
        Array(0..<50).shuffled(), (0..<50).map { _ in Bool.random() }, (0..<1 << 60).randomElement() ?? 0,
      ]
      return parts.map { "\($0)" }
    }
    let first = try made(lots)
    XCTAssertEqual(try made(lots), first)
    XCTAssertEqual(Set(first + lots() + lots()).count, 2 + 3 * 7)
  }

  func testASetHasTheSameOrderInEveryRun() async {
    XCTAssertEqual(Array(Set(["a", "b", "c", "d", "e"])), ["d", "b", "e", "a", "c"])
  }

  func testStoredValuesAreReadAndSharedAndWritesEndWithThePicture() async throws {
    struct Reader: View {
      @AppStorage("name") var name = "Nobody"
      @AppStorage("theme") var theme = Theme.light
      @AppStorage("count") var count: Int?
      @SceneStorage("isOn") var isOn = false
      var body: some View { Text(verbatim: "\(name) \(theme) \(count ?? -1) \(isOn)") }
    }
    struct Writer: View {
      let store: UserDefaults
      @AppStorage("theme") var theme = Theme.light
      @AppStorage("count") var count: Int?
      var body: some View {
        block(1, 1).task {
          theme = .dark
          count = nil
          store.set(true, forKey: "isOn")
        }
      }
    }
    let store = try XCTUnwrap(UserDefaults(suiteName: "TintypeTests"))
    store.set("Ada", forKey: "name")
    store.set(3, forKey: "count")
    let written = try Drawn {
      Reader().defaultAppStorage(store)
      Writer(store: store).defaultAppStorage(store)
      Reader()
    }
    XCTAssertEqual(written.texts, ["Ada dark -1 true", "Nobody light -1 false"])
    XCTAssertEqual(try Drawn { Reader().defaultAppStorage(store) }.texts, ["Ada light 3 false"])
    XCTAssertNil(store.object(forKey: "isOn"))
  }

  func testARequestFailsAsIfOfflineUnlessItIsAnswered() async throws {
    let url = try XCTUnwrap(URL(string: "https://shop.invalid/items?key=secret"))
    for session in [URLSession.shared, URLSession(configuration: .ephemeral)] {
      let offline = try Drawn { Fetching(session: session, url: url) }
      let reason = "fails its request to shop.invalid/items, as if offline. Answer it with snapshotResponse(for:data:)."
      XCTAssertEqual(offline.texts + offline.diagnostics, ["Offline", "URLSession: " + reason])
      let answered = try Drawn {
        Fetching(session: session, url: url).snapshotResponse(for: url, data: Data("Tea".utf8), statusCode: 201)
      }
      XCTAssertEqual(answered.texts + answered.diagnostics, ["201 Tea"])
    }
  }

  func testARequestsPublisherIsAnsweredOrFails() async throws {
    struct Menu: View {
      let dish: AnyPublisher<String, Never>
      @State var name = "Loading"
      var body: some View { Text(name).onReceive(dish) { name = $0 } }
    }
    let url = try XCTUnwrap(URL(string: "https://shop.invalid/menu"))
    let dish = URLSession.shared.dataTaskPublisher(for: url).map { String(decoding: $0.data, as: UTF8.self) }
      .replaceError(with: "Offline").receive(on: DispatchQueue.main)
    XCTAssertEqual(try Drawn { Menu(dish: dish).snapshotResponse(for: url, data: Data("Tea".utf8)) }.texts, ["Tea"])
    XCTAssertEqual(try Drawn { Menu(dish: dish) }.texts, ["Offline"])
  }

  func testAnAsyncImageDrawsAFile() async throws {
    let file = try temporaryFolder().appendingPathComponent("logo.jpg")
    let png = try ImageRenderer(content: block(4, 3, Color(red: 1, green: 0, blue: 0))).pngData()
    try XCTUnwrap(UIImage(data: png)?.jpegData(compressionQuality: 1)).write(to: file)
    let drawn = try Drawn { AsyncImage(url: file) }
    XCTAssertEqual(drawn.size + drawn.bitmap.levels(1, 1), [4, 3, 255, 0, 0, 255])
  }

  func testTextThatFollowsTheClockReadsThePictures() async throws {
    struct Clocks: View {
      var body: some View {
        let start = Date() - 8580
        VStack {
          Text(start, style: .relative)
          Text(start, style: .offset)
          Text(start, style: .timer)
          Text(Date() + 152, style: .timer)
          Text(Date() + 152, style: .offset)
          Text(timerInterval: start...start + 9000)
          Text(timerInterval: start...start + 9000, pauseTime: start + 3700, countsDown: false, showsHours: false)
          Text(timerInterval: start...start + 60)
        }
      }
    }
    let drawn = try Drawn { Clocks() }
    XCTAssertEqual(drawn.texts, ["2 hr, 23 min", "+2 hours", "2:23:00", "2:32", "-2 minutes", "7:00", "61:40", "0:00"])
    XCTAssertEqual(drawn.diagnostics, [])
  }

  func testAnAsyncImageDrawsWhatIsSupplied() async throws {
    let url = try XCTUnwrap(URL(string: "https://shop.invalid/logo.png"))
    let png = try ImageRenderer(content: block(4, 3, Color(red: 1, green: 0, blue: 0))).pngData()
    let image = AsyncImage(url: url) {
      $0
    } placeholder: {
      Text("Waiting")
    }
    let supplied = try Drawn { image.snapshotResponse(for: url, data: png) }
    XCTAssertEqual(supplied.size + supplied.bitmap.levels(1, 1), [4, 3, 255, 0, 0, 255])
    XCTAssertEqual(supplied.diagnostics, [])
    for drawn in [try Drawn { image }, try Drawn { image.snapshotResponse(for: url, data: Data([1])) }] {
      XCTAssertEqual(drawn.texts, ["Waiting"])
      XCTAssertEqual(drawn.diagnostics.count, 1)
    }
  }

  func testOnlyAPreviewIsToldThatItIsOne() async throws {
    struct Asking: View {
      let answer = ProcessInfo.processInfo.environment["XCODE_RUNNING_FOR_PREVIEWS"] ?? "unset"
      var body: some View { Text(verbatim: answer) }
    }
    XCTAssertEqual(try Drawn { Preview { Asking() }.elements[0].content }.texts, ["1"])
    XCTAssertEqual(try Drawn { Asking() }.texts, ["unset"])
  }

  func testAnAppearanceSetInTheRootViewsInitialiserIsReported() async throws {
    struct Root: View {
      init() { UINavigationBar.appearance().tintColor = .red }
      var body: some View { Text("Root") }
    }
    struct Outer: View { var body: some View { Root() } }
    let below = try Drawn { Outer() }.diagnostics
    XCTAssertEqual(below.count, 1)
    XCTAssertEqual(try Drawn { Root() }.diagnostics, below)
  }
}
