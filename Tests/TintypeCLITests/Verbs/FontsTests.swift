import TintypeStore
import XCTest

final class FontsTests: XCTestCase {
  func testAFontIsAddedCheckedAndRemoved() throws {
    let font = "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf"
    guard let bytes = try Files.read(font) else { throw XCTSkip("needs Debian's fonts-dejavu-core, which is absent") }
    let root = try repository([".git/HEAD": "", "Side/Package.swift": "", "Side/fonts.txt": "# Ours\n"])
    try Files.write(bytes, to: root.folder + "/Fonts/A.ttf")
    let shell = Shell(in: root.folder + "/Side")
    XCTAssertEqual(
      [shell.run("fonts add \(root.folder)/Fonts/A.ttf \(font)"), shell.run("fonts add ../Fonts/A.ttf")], [0, 0])
    XCTAssertEqual(
      try shell.contents(of: "fonts.txt").split(separator: "\n").map { $0.split(separator: " ").last },
      ["Ours", "../Fonts/A.ttf", font[...]])
    XCTAssertEqual(shell.run("fonts"), 0)
    try Files.write(bytes + [0], to: root.folder + "/Fonts/A.ttf")
    XCTAssertEqual(shell.run("fonts"), 2)
    XCTAssert(shell.errors.contains("its digest differs"), shell.errors)
    XCTAssertEqual([shell.run("fonts remove ../Fonts/A.ttf"), shell.run("fonts")], [0, 0])
  }

  func testWhatIsNoFontIsRefusedAndNothingIsWritten() throws {
    let shell = try repository(["Package.swift": "", "a.ttf": "text"])
    let cases = [
      "add a.ttf": "not an OpenType font", "add b.ttf": "no such file", "remove a.ttf": "does not name",
      "a.ttf": "takes add or remove",
    ]
    for (words, error) in cases {
      XCTAssertEqual(shell.run("fonts " + words), 2)
      XCTAssert(shell.errors.contains(error), shell.errors)
    }
    XCTAssertFalse(Files.exists(shell.folder + "/fonts.txt"))
  }
}
