import TestBasics
import TintypeMender
import XCTest

final class CompilerErrorTests: XCTestCase {
  private let log = """
    /a b/A.swift:3:7: error: cannot find 'x' in scope [cannot_find_in_scope]
    let a = x
    @__swiftmacro_1.swift:1:2: error: no [other]
    /a b/A.swift:9:1: note: in expansion of macro 'Observable' here [in_macro_expansion]
    """

  func testAnErrorInAnExpansionIsPlacedAtItsMacro() {
    let errors = CompilerError.all(in: log)
    XCTAssertEqual(
      errors.map { "\($0.path):\($0.line) \($0.name)" },
      ["/a b/A.swift:3 cannot_find_in_scope", "/a b/A.swift:9 other"])
  }

  func testACrashIsAnErrorAtTheInnermostPlace() {
    let crash =
      "1.\tWhile type-checking 'a()' (at /A.swift:1:1)\n2.\tWhile type-checking expression at [/A.swift:4:5 - line:4:9]"
    XCTAssertEqual(CompilerError.all(in: crash).map(\.line), [4])
  }

  func testADamagedLogGivesNoMoreErrorsThanItHasLines() {
    var random = SeededRandom(seed: 14)
    for _ in 0..<300 {
      var letters = Array(log)
      for _ in 0..<4 {
        letters[Int.random(in: letters.indices, using: &random)] = ":/@[]9".randomElement(using: &random)!
      }
      XCTAssertLessThanOrEqual(CompilerError.all(in: String(letters)).count, 2)
    }
  }
}
