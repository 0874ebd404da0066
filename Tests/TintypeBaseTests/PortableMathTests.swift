import Foundation
import TestBasics
import TintypeBase
import XCTest

final class PortableMathTests: XCTestCase {
  func testAgreesWithTheCLibrary() {
    var random = SeededRandom(seed: 1)
    for _ in 0..<2000 {
      let x = Double.random(in: -40...40, using: &random)
      let y = Double.random(in: -40...40, using: &random)
      XCTAssertEqual(PortableMath.sinCos(x).sin, sin(x), accuracy: 1e-13)
      XCTAssertEqual(PortableMath.sinCos(x).cos, cos(x), accuracy: 1e-13)
      XCTAssertEqual(PortableMath.atan2(y, x), atan2(y, x), accuracy: 1e-14)
      XCTAssertEqual(PortableMath.exp(x) / exp(x), 1, accuracy: 1e-13)
      XCTAssertEqual(PortableMath.log(abs(x)), log(abs(x)), accuracy: 1e-14)
    }
  }

  func testQuarterTurnsAreExact() {
    XCTAssertEqual(PortableMath.sinCos(.pi / 2).cos, 0)
    XCTAssertEqual(PortableMath.sinCos(.pi).cos, -1)
  }

  func testEdgesOfTheDomain() {
    XCTAssert(PortableMath.sinCos(.infinity).sin.isNaN)
    XCTAssertEqual(PortableMath.exp(-.infinity), 0)
    XCTAssertEqual(PortableMath.pow(0, 2.4), 0)
    XCTAssert(PortableMath.log(-1).isNaN)
  }

  func testSRGBCurveRoundTrips() {
    XCTAssertEqual(SRGBCurve.decode(0.5), 0.21404, accuracy: 1e-5)
    for level in -255...255 {
      XCTAssertEqual(SRGBCurve.encode(SRGBCurve.decode(Double(level) / 255)) * 255, Double(level), accuracy: 1e-6)
    }
  }
}
