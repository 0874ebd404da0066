import SwiftSyntax
import TintypeBase
import TintypeSyntax
import XCTest

final class ExpansionTests: XCTestCase {
  private func origin(_ text: String) throws -> String? {
    let expansion = try PreviewExpansion.expand(text, typeName: "A", line: "1")
    return expansion.firstMatch(of: #/#filePath, (.*?)\)/#).map { String($0.1) }
  }

  private func entry(_ text: String) throws -> EntryExpansion {
    try EntryExpansion(XCTUnwrap(SwiftSource(text).nodes(.variableDecl, as: VariableDeclSyntax.self).first))
  }

  func testFormattingAPreviewKeepsItsDigestAndEditingItDoesNot() throws {
    let plain = try origin("#Preview { Card(1) }")
    XCTAssertEqual(plain?.contains("\"Card\""), true)
    XCTAssertEqual(try origin("@available(iOS 17, *)\n#Preview {\n  // One.\n  Card( 1 )\n}"), plain)
    XCTAssertNotEqual(try origin("#Preview { Card(2) }"), plain)
  }

  /// Stored snapshots are named by the digest of this text.
  func testTheDigestIsOfTheTokensWithStringsAsTheyStand() throws {
    let text = "#Preview(\"A\") { @Previewable @State private var a = \"\"\"\n  b \\( 1 )\n  \"\"\"\n Card(a) }"
    let tokens = "(\"A\"){@Previewable@Statevara=\"\"\"\n  b \\(1)\n  \"\"\"Card(a)}"
    XCTAssertEqual(try origin(text), "\"Card\", \"\(tokens.shortDigest)\"")
  }

  func testAPreviewableDeclarationMaySpanLinesAndFollowAnother() throws {
    let text = "#Preview {\nlet b = 1\n@Previewable\n@State var a =\n[1,\n2]\n.reversed()\nRow(a, b)\n}"
    let parts = try PreviewExpansion.expand(text, typeName: "A", line: "1").components(separatedBy: "var body")
    XCTAssertTrue(parts[0].hasSuffix("@State var a =\n[1,\n2]\n.reversed(); "), parts[0])
    XCTAssertTrue(parts[1].contains("let b = 1\n\nRow(a, b)"), parts[1])
  }

  func testAnEntryNeedsADefaultUnlessItIsOptional() throws {
    XCTAssertTrue(try entry("@Entry var a: [Int: Int]?").key.contains("defaultValue: [Int: Int]? { nil }"))
    XCTAssertThrowsError(try entry("@Entry var a: Int")) {
      XCTAssertEqual("\($0)", "@Entry needs a default value, unless its type is optional.")
    }
  }
}
