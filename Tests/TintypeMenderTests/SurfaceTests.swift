import TintypeMender
import TintypeSyntax
import XCTest

final class SurfaceTests: XCTestCase {
  private func changes(from old: String, to new: String) -> Set<String> {
    let other = Surface(of: SwiftSource("struct Route { func start() -> Pin { fatalError() }\nfunc end() { Pin() } }"))
    return Surface.changedNames(
      from: ["a": Surface(of: SwiftSource(old)), "b": other], to: ["a": Surface(of: SwiftSource(new)), "b": other])
  }

  func testAnEditInsideABodyChangesNoName() {
    XCTAssertEqual(changes(from: "func a() { 1 }\n#Preview { 1 }", to: "\nfunc a() { 2 }\n#Preview { 2 }"), [])
  }

  func testANewTypeChangesWhatIsDeclaredWithIt() {
    XCTAssertEqual(changes(from: "", to: "struct Pin {}"), ["Pin", "start"])
  }
}
