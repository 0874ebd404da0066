import TintypeSyntax
import XCTest

final class CutRuleTests: XCTestCase {
  /// The copy after its header, with each cut's name shortened to `…`.
  private func copy(of text: String, _ cuts: Cut...) -> String {
    let source = SwiftSource(text)
    let file = OriginalFile(source, path: "/A.swift", in: ModuleOutline([source]))
    let copy = CompiledCopy(of: file).text(cutting: cuts).text.components(separatedBy: "line: 1)\n")[1]
    return copy.replacing(#/"(?:[^"\\]|\\.)*", "(?:[^"\\]|\\.)* \(A\.swift\)"/#, with: "…")
  }

  private func body(_ code: String, _ kind: CutKind, _ text: String, ordinal: Int = 1) -> String {
    String(copy(of: "func f() { \(code) }", Cut(kind, text, in: "f()", ordinal: ordinal)).dropFirst(11).dropLast(2))
  }

  func testExpression() {
    XCTAssertEqual(body("g(a.b, a.b)", .expression, "a.b", ordinal: 2), "g(a.b, _cut(…))")
    XCTAssertEqual(body("if !a {}", .expression, "a"), "if !_cutChoice(…) {}")
    XCTAssertEqual(body("try await a()", .expression, "try await a()"), "try _cutRequest(…)")
    XCTAssertEqual(body("g { a($1) }", .expression, "a($1)"), "g { _cut(…, $1) }")
  }

  func testRequired() { XCTAssertEqual(body("return a", .required, "a"), "return _cutRequired(…)") }

  func testView() {
    XCTAssertEqual(
      body("Map(a.b, c: $d, e: .f) { g }.bold()", .view, "Map(a.b, c: $d, e: .f) { g }"),
      "_cutView(…, inputs: [$d as Any, a.b as Any]).bold()")
  }

  func testArgument() { XCTAssertEqual(body("g(a: 1, b: 2)", .argument, "a: 1"), "_cutArgument(…, of: g( b: 2))") }

  func testModifier() { XCTAssertEqual(body("a.b(1) { 2 }.c()", .modifier, "b(1) { 2 }"), "a._cutModifier(…).c()") }

  func testCondition() {
    XCTAssertEqual(
      body("if let a = b, c {}", .condition, "let a = b"),
      "if _cutChoice(…) as Swift.Bool, let `a` = nil as _Absent?, c {}")
  }

  func testCase() { XCTAssertEqual(body("do {} catch A.b {} catch {}", .case, "catch A.b {}"), "do {}  catch {}") }

  func testStatement() { XCTAssertEqual(body("a = 1; b()", .statement, "a = 1"), "_cut(…); b()") }

  func testType() { XCTAssertEqual(copy(of: "var a: [B.C]?", Cut(.type, "B.C", in: "a")), "var a: [_Absent]?") }

  func testConformance() {
    let (b, c) = (Cut(.conformance, "B", in: "A"), Cut(.conformance, "C", in: "A"))
    XCTAssertEqual(copy(of: "struct A: B, C {}", b), "struct A:  C {}")
    XCTAssertEqual(copy(of: "struct A: B, C {}", c), "struct A: B  {}")
    XCTAssertEqual(copy(of: "struct A: B, C {}", b, c), "struct A   {}")
    XCTAssertEqual(copy(of: "class A: B, C {}", b, c), "class A: _AbsentSuperclass  {}")
  }

  func testAttribute() {
    let cut = Cut(.attribute, "@B", in: "A.c")
    XCTAssertEqual(copy(of: "@B class A {}", Cut(.attribute, "@B", in: "A")), " class A: _AbsentModel {}")
    XCTAssertEqual(copy(of: "struct A { @B var c: Int? }", cut), "struct A {  var c: Int? }")
    XCTAssertEqual(
      copy(of: "struct A: View { @B var c: [Int] }", cut),
      "struct A: View { @SwiftUI.State var c: [Int] = _cutRequired(…) }")
    XCTAssertEqual(
      copy(of: "struct A { @B var c }", cut), "struct A {  var c: _Absent { get { _cut(…) } nonmutating set {} } }")
  }

  func testKeyword() {
    XCTAssertEqual(copy(of: "override func f() {}", Cut(.keyword, "override", in: "f()")), " func f() {}")
  }

  func testBody() {
    let cases = [
      ("func f() -> Int", "_cutRequired(…)"), ("func f() async throws -> Int", "throw _cutChoice(…)"),
      ("func f() -> some View", "_cut(…)"),
    ]
    for (head, expected) in cases {
      XCTAssertEqual(copy(of: head + " { a }", Cut(.body, "{ a }", in: "f()")), "\(head) { \(expected) }")
    }
  }

  func testDeclaration() {
    XCTAssertEqual(copy(of: "func f() {}\nlet a = 1", Cut(.declaration, "func f() {}", in: "f()")), "\nlet a = 1")
    let preview = copy(
      of: "#Preview(\"A\", as: b) { c }", Cut(.declaration, "#Preview(\"A\", as: b) { c }", in: "#Preview(\"A\")"))
    XCTAssertTrue(preview.hasSuffix("TintypeUI.Preview(\"A\") { _cut(…) } } }"), preview)
  }

  func testFile() {
    XCTAssertEqual(copy(of: "let a = 1\nb()", Cut(.file, "let a = 1 b()", in: "(top level)")), "/*\n*/")
  }

  func testMovingAndReformattingKeepsACutAndEveryLine() {
    let moved = "let x = 1\nfunc f() {\n  b()\n  a(\n 1 , // One.\n 2)\n  c()\n}"
    let lines = copy(of: moved, Cut(.expression, "a(1, 2)", in: "f()")).components(separatedBy: "\n")
    XCTAssertEqual(lines[3...6], ["  _cut(/*", "", "*/…)", "  c()"])
  }

  func testACutWhoseTextHasChangedIsNotMade() { XCTAssertEqual(body("a(2)", .expression, "a(1)"), "a(2)") }
}
