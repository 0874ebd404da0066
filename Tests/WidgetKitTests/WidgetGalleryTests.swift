import TintypeTesting
import WidgetKit
import XCTest

final class WidgetGalleryTests: XCTestCase {
  private struct Families: View {
    let rows: [[WidgetFamily]]

    var body: some View {
      VStack(alignment: .leading) {
        ForEach(rows, id: \.self) { row in
          HStack {
            ForEach(row, id: \.self) {
              WalkView(walk: Walk(steps: 8_250)).previewContext(WidgetPreviewContext(family: $0))
            }
          }
        }
      }
      .padding()
    }
  }

  func testPhone() {
    let rows: [[WidgetFamily]] = [
      [.accessoryInline], [.accessoryCircular, .accessoryRectangular], [.systemSmall], [.systemMedium], [.systemLarge],
    ]
    assertSnapshots(matrix: SnapshotMatrix(appearances: [.light, .dark], devices: [.iPhone8]), strict: true) {
      Families(rows: rows)
    }
    assertSnapshots(matrix: SnapshotMatrix(textSizes: [.accessibility5], devices: [.iPhone8]), strict: true) {
      Families(rows: rows)
    }
  }

  func testPad() {
    assertSnapshots(matrix: SnapshotMatrix(devices: [.iPadMini]), strict: true) {
      Families(rows: [[.systemExtraLarge]])
    }
  }
}
