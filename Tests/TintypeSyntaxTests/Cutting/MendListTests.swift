import TestBasics
import TintypeSyntax
import XCTest

final class MendListTests: XCTestCase {
  private var sample: MendList {
    var list = MendList()
    list.absentNames = ["Chart"]
    list.modules["App"] = [
      "Views/A b.swift": [
        Cut(.view, "Map(region: r)", in: "A.body"): "cannot find 'Map' in scope",
        Cut(.type, "Pin", in: "#Preview(\"a: b\")", ordinal: 2): "",
      ]
    ]
    return list
  }

  func testItReadsWhatItWrites() throws {
    XCTAssertTrue(sample.text.contains("    in A.body\n      view: Map(region: r)\n        because cannot find 'Map'"))
    XCTAssertEqual(try MendList(text: sample.text, path: "m"), sample)
  }

  func testItReadsAFileAsEditorsSaveIt() throws {
    let folder = try temporaryFolder()
    let windows = sample.text.replacingOccurrences(of: "\n", with: " \r\n").replacingOccurrences(of: "    ", with: "\t")
    for data in [Data(("\u{FEFF}" + windows).utf8), try XCTUnwrap(windows.data(using: .utf16))] {
      try data.write(to: folder.appendingPathComponent("mends.txt"))
      XCTAssertEqual(try MendList(in: folder.path), sample)
    }
  }

  func testADamagedLineIsNamed() {
    let cases = [
      ("module A\n<<<<<<< HEAD", "m:2: It has a merge conflict."), ("file a", "m:1: A file must follow"),
      ("module A\nfile a\nview: b", "m:3: A cut must follow"),
      ("module A\nfile a\nin b\nveiw: c", "m:4: There is no kind"),
      ("module A\nfile a\nin b\nview 0: c", "m:4: A cut's number"), ("module", "m:1: \"module\" needs"),
    ]
    for (text, start) in cases {
      XCTAssertThrowsError(try MendList(text: text, path: "m")) { XCTAssertTrue("\($0)".hasPrefix(start), "\($0)") }
    }
  }

  func testAMutantIsRefusedOrReadsBackTheSame() throws {
    var random = SeededRandom(seed: 14)
    for _ in 0..<400 {
      var letters = Array(sample.text)
      for _ in 0..<3 {
        letters[Int.random(in: letters.indices, using: &random)] = "\n :#9é".randomElement(using: &random)!
      }
      guard let list = try? MendList(text: String(letters), path: "m") else { continue }
      XCTAssertEqual(try MendList(text: list.text, path: "m"), list)
    }
  }
}
