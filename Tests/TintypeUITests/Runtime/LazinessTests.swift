import TestViews
import TintypeUI
import XCTest

@MainActor
final class LazinessTests: XCTestCase {
  private let size = CGSize(width: 300, height: 500)

  private func screen(@ViewBuilder _ view: () -> some View) throws -> Drawn {
    try Drawn(.canvas(size, safeArea: EdgeInsets()), view: view)
  }

  private func rows(_ count: Int, _ journal: Journal) -> some View {
    ForEach(0..<count, id: \.self) { Noted(name: "\($0)", journal: journal) }
  }

  func testALongContainerDoesTheSameWorkAsAShorterOne() async throws {
    let containers: [(AnyView) -> any View] = [
      { rows in List { Section("Header") { rows.listRowBackground(Color.red) } } },
      { rows in ScrollView { LazyVStack(spacing: 0) { rows } } },
      { rows in ScrollView(.horizontal) { LazyHStack { rows } }.environment(\.layoutDirection, .rightToLeft) },
      { rows in ScrollView { LazyVGrid(columns: [GridItem(.adaptive(minimum: 60))]) { rows } } },
    ]
    for container in containers {
      let journals = [Journal(), Journal()]
      let pictures = try zip([400, 200_000], journals).map { count, journal in
        Array(try screen { AnyView(container(AnyView(rows(count, journal)))) }.bitmap.pixels)
      }
      XCTAssertTrue(pictures[0] == pictures[1])
      XCTAssertEqual(journals[0].entries, journals[1].entries)
      XCTAssertEqual(journals[1].count(of: "body 200"), 0)
    }
  }

  func testALazyStackLooksLikeOneThatIsWhollyBuilt() async throws {
    for height in [3.0, 21, 170] {
      let rows = ForEach(0..<300, id: \.self) { block(300, height, $0.isMultiple(of: 2) ? .red.opacity(0.5) : .clear) }
      let fill = LinearGradient(colors: [.black, .white], startPoint: .top, endPoint: .bottom)
      let lazy = try screen { ScrollView { LazyVStack(spacing: 2) { rows }.background(fill) } }
      let whole = try screen { ScrollView { VStack(spacing: 2) { rows }.background(fill) } }
      XCTAssertTrue(Array(lazy.bitmap.pixels) == Array(whole.bitmap.pixels), "Rows of \(height) pt")
    }
  }

  func testOnlyRowsInSightAppear() async throws {
    let journal = Journal()
    _ = try screen { ScrollView { LazyVStack(spacing: 0) { rows(10, journal).frame(height: 100) } } }
    XCTAssertEqual(journal.entries.filter { $0.hasPrefix("appear") }, (0..<5).map { "appear \($0)" })
  }

  func testEveryRowIsBuiltWhereEveryRowMayShow() async throws {
    let list = List { rows(90, Journal()) }
    XCTAssertEqual(try Drawn(.unrolled(size, safeArea: EdgeInsets())) { list }.texts.count, 90)
    XCTAssertEqual(try Drawn(width: 300) { list }.texts.count, 90)
    let anchored = try screen { ScrollView { LazyVStack { rows(90, Journal()) } }.defaultScrollAnchor(.bottom) }
    XCTAssertEqual(anchored.text("89")?.frame.maxY ?? 0, 500, accuracy: 1)
  }

  func testSubviewsAreEachBuiltOnceAndTakeModifiers() async throws {
    let journal = Journal()
    let drawn = try Drawn { ForEach(subviews: rows(2_000, journal)) { $0.foregroundStyle(.white) } }
    XCTAssertEqual(drawn.all("Text").map { $0["colour"] }, Array(repeating: "#FFFFFF", count: 2_000))
    XCTAssertEqual(journal.entries.count, 4_000)
  }

  func testNestedChoicesBuildOnlyWhatTheyTry() async throws {
    struct Nested: View {
      let depth: Int
      let journal: Journal

      var body: some View {
        let _ = journal.note("body")
        if depth == 0 {
          block(50, 10)
        } else {
          ViewThatFits {
            HStack { Nested(depth: depth - 1, journal: journal) }
            VStack { Nested(depth: depth - 1, journal: journal) }
          }
        }
      }
    }
    // Where nothing fits, each level tries its first choice all the way down.
    for (width, limit) in [(100.0, 17), (10, 17 * 17)] {
      let journal = Journal()
      XCTAssertEqual(try Drawn(width: width) { Nested(depth: 16, journal: journal) }.size, [50, 10])
      XCTAssertLessThanOrEqual(journal.entries.count, limit)
    }
  }
}
