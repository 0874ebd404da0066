import TestBasics
import XCTest

@testable import TintypeText

/// Compares the algorithm and its tables with Unicode's own files.
final class BidiTests: XCTestCase {
  private func outcome(_ classes: [BidiClass], scalars: [Unicode.Scalar] = [], baseLevel: Int?) -> [String] {
    let levels = BidiParagraph(classes, scalars: scalars, baseLevel: baseLevel).levels
    let order = BidiParagraph.visualOrder(of: levels).filter { !classes[$0].isRemoved }
    return [zip(classes, levels).map { $0.isRemoved ? "x" : "\($1)" }, order.map(String.init)].map {
      $0.joined(separator: " ")
    }
  }

  func testSequencesOfClasses() throws {
    var expected = ["", ""]
    var count = 0
    for row in try UnicodeFile.rows(of: "BidiTest.txt", step: 197) {
      if row[0].hasPrefix("@") {
        expected[row[0].hasPrefix("@Levels") ? 0 : 1] = row[0].words.dropFirst().joined(separator: " ")
        continue
      }
      let classes = row[0].words.map { BidiClass(rawValue: $0)! }
      for (bit, level) in [(1, nil), (2, 0), (4, 1)] where Int(row[1])! & bit != 0 {
        XCTAssertEqual(outcome(classes, baseLevel: level), expected, "\(row)")
        count += 1
      }
    }
    XCTAssertGreaterThan(count, 3000)
    if mutationFactor > 1 { print("Compared \(count) sequences of classes") }
  }

  func testSequencesOfCharacters() throws {
    let rows = try UnicodeFile.rows(of: "BidiCharacterTest.txt", step: 61)
    for row in rows {
      let scalars = UnicodeFile.scalars(row[0])
      let found = outcome(scalars.map(BidiClass.init), scalars: scalars, baseLevel: row[1] == "2" ? nil : Int(row[1]))
      XCTAssertEqual(found, [row[3], row[4]], row[0])
    }
    XCTAssertGreaterThan(rows.count, 1000)
    if mutationFactor > 1 { print("Compared \(rows.count) sequences of characters") }
  }

  func testTheTablesAreUnicodes() throws {
    // Later versions of Unicode moved these to other classes.
    let moved: Set<UInt32> = [0x1171E, 0x1D6C1, 0x1D6FB, 0x1D735, 0x1D76F, 0x1D7A9]
    func isKnown(_ scalar: Unicode.Scalar) -> Bool {
      scalar.properties.age.map { ($0.major, $0.minor) <= (15, 0) } == true && !moved.contains(scalar.value)
    }
    for row in try UnicodeFile.rows(of: "extracted/DerivedBidiClass.txt") {
      for scalar in UnicodeFile.scalars(row[0]) where isKnown(scalar) && !scalar.properties.isNoncharacterCodePoint {
        XCTAssertEqual(BidiClass(scalar).rawValue, row[1], row[0])
      }
    }
    for row in try UnicodeFile.rows(of: "BidiMirroring.txt") where isKnown(UnicodeFile.scalars(row[1])[0]) {
      let scalar = UnicodeFile.scalars(row[0])[0]
      if isKnown(scalar) { XCTAssertEqual(scalar.mirrored, UnicodeFile.scalars(row[1]).first, row[0]) }
    }
    for row in try UnicodeFile.rows(of: "ArabicShaping.txt") {
      let scalar = UnicodeFile.scalars(row[0])[0]
      guard isKnown(scalar), scalar.properties.name?.hasPrefix("ARABIC") == true else { continue }
      XCTAssertEqual(JoiningType(scalar).rawValue, row[2], row[0])
    }
  }

  func testLettersJoinAcrossMarksAndJoinersDecide() {
    func forms(_ text: String) -> [String] { JoiningForm.forms(of: Array(text)).map { $0?.rawValue ?? "-" } }
    XCTAssertEqual(forms("\u{628}\u{64E}\u{628}\u{627}\u{628} a"), ["init", "medi", "fina", "isol", "-", "-"])
    XCTAssertEqual(forms("\u{628}\u{200C}\u{628}\u{200D}"), ["isol", "init"])
    XCTAssertEqual(forms("\u{640}\u{628}"), ["-", "fina"])
  }
}
