import XCTest

final class SmallestCutTests: XCTestCase {
  func testCodeThatCompilesHasNoCut() throws {
    XCTAssertEqual(try mend("struct A: View { var body: some View { Text(\"a\").bold() } }\n#Preview { A() }"), [])
  }

  func testAViewKeepsAllButWhatIsAbsent() throws {
    let cuts = try mend(
      """
      import Remote
      struct Card: View {
        let url: URL
        var body: some View {
          VStack {
            Photo(url).fading().frame(width: 40).sparkle(2).padding()
            Text(Remote.greeting).foregroundStyle(.remoteTint)
            Button("Send", role: .remote, action: { Remote.send() })
            if Remote.isOn { Text("On") }
            if let user = Remote.user { Text(user.name) }
          }
        }
      }
      #Preview(as: .small) { Card(url: URL(fileURLWithPath: "/")) } timeline: { 1 }
      """)
    XCTAssertEqual(
      cuts.filter { $0.hasPrefix("Card") },
      [
        "Card.body condition: let user = Remote.user", "Card.body expression: .remote",
        "Card.body expression: Remote.greeting", "Card.body expression: Remote.isOn",
        "Card.body expression: Remote.send()", "Card.body modifier: foregroundStyle(.remoteTint)",
        "Card.body modifier: sparkle(2)", "Card.body view: Photo(url).fading()",
      ])
    XCTAssertEqual(cuts.count { $0.hasPrefix("#Preview declaration: ") }, 1, "\(cuts)")
  }

  func testAnAbsentModifierLeavesTheAppsOwnView() throws {
    let cuts = try mend(
      """
      enum Home { struct List: View { var body: some View { Text("a") } } }
      struct Page: View {
        let list: Home.List
        var rows: some View { list.storing(1) }
        var body: some View { rows.selecting(2).padding() }
      }
      #Preview { Home.List().storing(3) }
      """)
    XCTAssertEqual(
      cuts, ["#Preview modifier: storing(3)", "Page.body modifier: selecting(2)", "Page.rows modifier: storing(1)"])
  }

  func testAModelKeepsItsShape() throws {
    let cuts = try mend(
      """
      @Stored final class Trip: Record, Codable {
        @Unique(.strict) var name: String
        var place: Maps.Place<Int>?
        init(name: String) { self.name = name }
        override func save() { database.write(self) }
      }
      extension Maps { var zoom: Int { 1 } }
      struct Trips: View {
        @Fetch(sort: \\Trip.name) private var trips: [Trip]
        @Environment(\\.database) var database
        var body: some View { List(trips) { Text($0.name) }.onAppear { database.open() } }
      }
      """)
    XCTAssertEqual(
      cuts,
      [
        "Maps declaration: extension Maps { var zoom: Int { 1 } }", "Trip attribute: @Stored",
        "Trip conformance: Record",
        "Trip.name attribute: @Unique(.strict)", "Trip.place type: Maps.Place<Int>",
        "Trip.save() expression: database.write(self)", "Trip.save() keyword: override",
        "Trips.database attribute: @Environment(\\.database)", "Trips.trips attribute: @Fetch(sort: \\Trip.name)",
      ])
  }

  func testCodeWidensOnlyAsFarAsItMust() throws {
    let cuts = try mend(
      """
      struct Size { var width: Int }
      func area(_ width: Int, in size: Size = Size(width: 1)) -> Int { width }
      struct Page {
        let size: Size
        init() { size = Remote.size() }
        func total() -> Int { [1].reduce(0) { $0 + Remote.weight($1) } + area(2, in: Remote.size()) }
        func load() async throws -> Size { try await Remote.fetch() }
        func title(_ kind: Kind) -> String {
          let prefix = "A"
          switch kind {
          case .first: return prefix
          case .second: return "B"
          }
        }
        func send() {
          do { try print(total()) } catch RemoteError.offline {} catch {}
          Remote.count = 1
        }
      }
      """)
    XCTAssertEqual(
      cuts.map { $0.prefix(56) },
      [
        "Page.init() required: Remote.size()", "Page.load() expression: try await Remote.fetch()",
        "Page.send() case: catch RemoteError.offline {}", "Page.send() statement: Remote.count = 1",
        "Page.title(_:) body: { let prefix = \"A\" switch kind { ca", "Page.title(_:) type: Kind",
        "Page.total() argument: in: Remote.size()", "Page.total() expression: Remote.weight($1)",
      ])
  }

  func testAMethodOfWhatIsNoViewIsKept() throws {
    let source = """
      struct A: View {
        var body: some View { Canvas { _, _ in UIBezierPath().offset().close() } }
      }
      extension UIBezierPath { func offset() -> UIBezierPath { self } }
      """
    XCTAssertEqual(try mend(source), [])
  }
}
