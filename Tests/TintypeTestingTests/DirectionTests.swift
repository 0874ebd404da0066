import TintypeUI
import XCTest

@testable import TintypeTesting

final class DirectionTests: XCTestCase {
  func testALocaleMirrorsTheLayoutUnlessDirectionsAreGiven() {
    var matrix = SnapshotMatrix(locales: ["en_US", "ar_EG", "he_IL", "ja_JP"].map { Locale(identifier: $0) })
    XCTAssertEqual(matrix.conditions.map(\.layoutDirection), [.leftToRight, .rightToLeft, .rightToLeft, .leftToRight])
    matrix.layoutDirections = [.leftToRight]
    XCTAssertEqual(Set(matrix.conditions.map(\.layoutDirection)), [.leftToRight])
  }
}
