import XCTest

final class TypingErrorTests: XCTestCase {
  private let text = """
    struct Basket { var total = 1 }
    func show(title: String) {}
    func a() -> Int { Basket().totl }
    func b() -> Any { Bakset() }
    func c() { show(titel: "") }
    func d() -> Int { Basket().weight }
    """

  func testASlipInTheAppsOwnNamesIsNeverCut() {
    XCTAssertThrowsError(try mend(text)) { error in
      let lines = "\(error)".components(separatedBy: "\n").dropFirst()
      XCTAssertEqual(lines.map { $0.prefix(15) }, (3...6).map { "/App/A.swift:\($0):" }, "\(error)")
      XCTAssertEqual(
        lines.first,
        "/App/A.swift:3:28: error: value of type 'Basket' has no member 'totl'. Did you mean total? "
          + "If totl is from a package or a framework, add the line \"absent totl\" to mends.txt.")
    }
  }

  func testANameThatTheTeamCallsAbsentIsCut() throws {
    XCTAssertEqual(
      try mend("struct Basket {}\nfunc b() -> Any { Baskets() }", absent: ["Baskets"]), ["b() expression: Baskets()"])
  }

  func testBadSyntaxIsNeverCut() {
    XCTAssertThrowsError(try mend("func a() -> Int { (1 + }")) {
      XCTAssertTrue("\($0)".contains("Correct the syntax."), "\($0)")
    }
  }
}
