import TestBasics
import TestPictures
import TintypeImage
import TintypeReport
import TintypeStore
import XCTest

final class FlowPageTests: XCTestCase {
  func testAFlowsPicturesNameTheirFlowAndTheirStepInOrder() throws {
    let bench = try Workbench(in: temporaryFolder())
    for (name, title) in [("01 tap Send", ".tap(Send)"), ("00 start", "Start")] {
      var id = bench.id("testOrder")
      id.moment = SnapshotID.Moment(name: name, title: title)
      try bench.assert(Bitmap.blank(8, 8), id)
    }
    let page = try Report(of: bench.run).html(in: bench.run)
    XCTAssertEqual(page.matches(of: #/"step" ?: ?"([^"]*)"/#).map(\.1), ["Start", ".tap(Send)"])
    XCTAssertEqual(page.matches(of: #/"flow" ?: ?"[^"]*testOrder"/#).count, 2)
  }
}
