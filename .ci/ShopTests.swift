import Testing
import TintypeDesign
import TintypeTesting
import TintypeUI
import XCTest

final class ShopTests: XCTestCase {
  func testField() {
    assertSnapshots { NAriaTextField(label: "Middle").padding() }
  }
}

@Test func textOverAGradientWithAShadow() {
  assertSnapshots(matrix: SnapshotMatrix(appearances: [.light, .dark]), tolerance: .exact) {
    VStack {
      Text("Invitation in italics").italic().textCase(.uppercase)
      Text(Date(timeIntervalSince1970: 80_000), style: .date)
      Text("\(1_234_567) visitors")
    }
    .padding()
    .background(.linearGradient(colors: [.mint, .pink], startPoint: .top, endPoint: .trailing), in: .capsule)
    .compositingGroup().shadow(radius: 6, y: 3)
  }
}

// Strict, so that an asset which is not found fails.
@Test func resources() {
  assertSnapshots(matrix: SnapshotMatrix(), strict: true) {
    Label {
      Text("plant.fine", bundle: .module)
    } icon: {
      Image(.seedling)
    }.foregroundStyle(Color(.leaf))
  }
}

private struct Sign_Previews: PreviewProvider {
  static var previews: some View { Text("Open").foregroundStyle(Color("Leaf", bundle: .module)) }
}

@Test func previews() { assertPreviews(matrix: SnapshotMatrix(), layout: .component, strict: true) }
