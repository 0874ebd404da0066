import TestBasics
import TintypeSyntax
import XCTest

final class RewriteRuleTests: XCTestCase {
  private func copy(of text: String, path: String = "/A.swift", beside other: String = "") -> [UInt8] {
    let source = SwiftSource(text)
    let file = OriginalFile(source, path: path, in: ModuleOutline([source, SwiftSource(other)]))
    return CompiledCopy(of: file).text().bytes
  }

  /// The copy after its header, with runs of spaces closed up.
  private func rewritten(_ text: String) -> String {
    let copy = String(decoding: self.copy(of: text), as: UTF8.self)
    let body = copy.components(separatedBy: "#sourceLocation(file: \"/A.swift\", line: 1)\n").dropFirst()
    return body.joined().split(separator: " ").joined(separator: " ")
  }

  func testPlatformConditions() {
    XCTAssertEqual(rewritten("#if os(iOS) || os( Linux )\n#endif"), "#if true || false\n#endif")
    XCTAssertEqual(rewritten("#if (DEBUG &&\n os(iOS))\nos(iOS)\n#endif"), "#if (DEBUG &&\n true)\nos(iOS)\n#endif")
    XCTAssertEqual(
      rewritten("#if A\n#elseif !targetEnvironment(simulator)\n#endif"), "#if A\n#elseif !true\n#endif")
  }

  func testAppleAttributes() {
    XCTAssertEqual(rewritten("@objc(tap:) @IBAction func tap()"), "func tap()")
    XCTAssertEqual(rewritten("\u{FEFF}@main\r\nstruct A {}"), "\r\nstruct A {}")
  }

  func testSelectors() {
    XCTAssertEqual(rewritten("f(#selector(A.tap(_:)), 1)"), "f(Selector(\"\"), 1)")
    XCTAssertEqual(rewritten("\"\\(f(#selector(a)))\""), "\"\\(f(Selector(\"\")))\"")
    XCTAssertEqual(rewritten("#keyPath(A.b.c)"), "\"b.c\"")
  }

  func testResourceLiterals() {
    XCTAssertEqual(rewritten("#colorLiteral(red: 1)"), "UIColor(red: 1)")
    XCTAssertEqual(rewritten("#imageLiteral(resourceName: \"a\")"), "UIImage(imageLiteralResourceName: \"a\")")
  }

  func testModuleBundle() {
    XCTAssertEqual(rewritten("Bundle.main.url; Bundle(for: A.self).url"), "Bundle.module.url; Bundle.module.url")
  }

  func testUnavailableCases() {
    XCTAssertEqual(
      rewritten("enum A { @available(iOS, unavailable) case a }"), "enum A { @available(*, unavailable) case a }")
  }

  func testEmptyAttributedStrings() {
    XCTAssertEqual(rewritten("NSMutableAttributedString()"), "NSMutableAttributedString(string: \"\")")
  }

  func testPlaygrounds() {
    XCTAssertEqual(rewritten("#Playground {\n  Missing()\n}\nlet a = 1"), "/*\n\n*/\nlet a = 1")
  }

  func testImportsOfWhatTheStandInsHave() {
    XCTAssertEqual(rewritten("import CoreGraphics"), "import UIKit")
    XCTAssertEqual(rewritten("import UIKit.UIColor"), "import UIKit")
    XCTAssertEqual(rewritten("import struct Foundation.Date"), "import struct Foundation.Date")
  }

  func testAPreviewIsExpandedOnItsOwnLines() {
    let lines = rewritten("\n#Preview {\n  @Previewable @State private var a = 1\n  Row(a)\n}\nlet b = 1")
      .components(separatedBy: "\n")
    XCTAssertTrue(lines[1].contains("static var _line: Swift.Int { 2 }"), lines[1])
    XCTAssertTrue(lines[2].contains("{ @State private var a = 1; var body"), lines[2])
    XCTAssertTrue(lines[3].hasPrefix(" Row(a)"), lines[3])
    XCTAssertEqual(lines[5], "let b = 1")
  }

  func testCommentsAndLiteralsAreLeftAlone() {
    let texts = [
      "// @main", "/* /* @objc */ @main */", "\"@main \\\" @objc\"", "#\"\\(@main) \" @objc\"#",
      "\"\"\"\n#if os(iOS)\n\"@main\"\n\"\"\"", "let a = /@main\"/", "#/ @objc /#", "@mainly", "#if os(macOS)\n#endif",
      "\"\\(a(\"@main\")) @objc\"", "func f(import x: Int)", "@State private var a = 1",
      "a.receive(on: DispatchQueue.main)", "DispatchQueue.main.asyncAfter(deadline: time) {}",
      "@available(iOS, unavailable) func f() {}",
    ]
    for text in texts { XCTAssertEqual(rewritten(text), text) }
  }

  func testLinesKeepTheirNumbers() {
    XCTAssertEqual(rewritten("f(#selector(\na\n))\nb").components(separatedBy: "\n").firstIndex(of: "b"), 3)
    let location = "#sourceLocation(file: \"/A.swift\", line: 2)"
    XCTAssertEqual(
      rewritten("a\n@testable import struct Maps.Pin // Pins\nb"),
      "a\n\n#if canImport(Maps)\n\(location)\n@testable import struct Maps.Pin\n#endif\n\(location)\n // Pins\nb")
  }

  func testAnImportKeepsTheAttributesOnTheLinesAbove() {
    let lines = rewritten("a\n@_documentation(visibility: internal)\n@_exported import Maps\nb").components(
      separatedBy: "\n")
    XCTAssertEqual(lines[2], "#if canImport(Maps)")
    XCTAssertEqual(lines.suffix(4), ["#endif", "#sourceLocation(file: \"/A.swift\", line: 3)", "", "b"])
  }

  func testAPathStaysAString() {
    let copy = String(decoding: self.copy(of: "", path: "/a \"b\" \\(c)/é.swift"), as: UTF8.self)
    XCTAssertTrue(copy.contains(#"file: "/a \"b\" \\(c)/é.swift""#), copy)
  }

  func testAnyJumbleGivesAWholeCopyAndNoTrap() {
    let pieces =
      #"" """ \ \( ( ) { } / /* */ // # #" ` @objc #selector #keyPath #imageLiteral resourceName import A . #if os é"#
      .components(separatedBy: " ") + [
        "\n", " ", "#Preview", "@Previewable", "var", "=", ":", ";", "Bundle", "for", "return",
      ]
    var random = SeededRandom(seed: 8)
    for _ in 0..<3000 {
      let text = (0..<Int.random(in: 1...12, using: &random)).map { _ in pieces.randomElement(using: &random) ?? "" }
        .joined()
      XCTAssertGreaterThanOrEqual(copy(of: text).count { $0 == 0x0A }, text.count { $0 == "\n" } + 2, text)
      _ = try? PreviewExpansion.expand(text, typeName: "A", line: "1")
    }
  }
}
