import SwiftUI
import TintypeScene
import XCTest

private struct Spinner: UIViewRepresentable {
  let speed: Int

  func makeUIView(context: Context) -> UIView { UIView() }
  func updateUIView(_ uiView: UIView, context: Context) {}
}

private struct Browser: UIViewControllerRepresentable {
  final class Coordinator: NSObject {}

  func makeCoordinator() -> Coordinator { Coordinator() }
  func makeUIViewController(context: UIViewControllerRepresentableContext<Browser>) -> UIViewController { .init() }
  func updateUIViewController(_ controller: UIViewController, context: Context) { _ = context.coordinator }
}

final class UIKitTests: XCTestCase {
  @MainActor func testARepresentableIsAPlaceholderThatFollowsItsInput() async throws {
    XCTAssertEqual(
      try render(
        HStack {
          Spinner(speed: 1)
          Browser()
        }
      ).diagnostics.map(\.subject), ["Spinner", "Browser"])
    XCTAssertEqual(try pixels(Spinner(speed: 1)), try pixels(Spinner(speed: 1)))
    XCTAssertNotEqual(try pixels(Spinner(speed: 1)), try pixels(Spinner(speed: 2)))
  }

  @MainActor func testAStoredFontStillFollowsTheTextSize() async throws {
    let font = UIFontMetrics(forTextStyle: .body).scaledFont(for: .systemFont(ofSize: 17))
    let sizes = [DynamicTypeSize.large, .accessibility5].map { size in
      var environment = EnvironmentValues()
      environment.dynamicTypeSize = size
      return EnvironmentValues.whileCurrent(environment) { UIFont.preferredFont(forTextStyle: .body).pointSize }
    }
    XCTAssertEqual(sizes, [17, 53])
    let text = SwiftUI.Text("Hello").font(Font(font))
    let large = try render(text) { $0.dynamicTypeSize = .accessibility5 }
    XCTAssertGreaterThan(large.tree.frame.width, try render(text).tree.frame.width * 2)
    XCTAssertNil(UIFont(name: "Nowhere", size: 12))
  }

  func testAnUnfairLockLosesNoUpdate() async {
    let count = OSAllocatedUnfairLock(initialState: 0)
    DispatchQueue.concurrentPerform(iterations: 1000) { _ in count.withLock { $0 += 1 } }
    XCTAssertEqual(count.withLock { $0 }, 1000)
  }

  func testTheScreenIsThePictures() {
    var environment = EnvironmentValues()
    (environment.screenSize, environment.displayScale) = (CGSize(width: 1024, height: 1366), 2)
    EnvironmentValues.whileCurrent(environment) {
      XCTAssertEqual([UIScreen.main.bounds.width, UIScreen.main.scale], [1024, 2])
      XCTAssertEqual(UIDevice.current.userInterfaceIdiom, .pad)
    }
  }

  func testABezierPathRoundsTheCornersAskedForAndTurnsClockwiseOnScreen() {
    let box = CGRect(x: 0, y: 0, width: 40, height: 40)
    let path = UIBezierPath(roundedRect: box, byRoundingCorners: .topRight, cornerRadii: CGSize(width: 10, height: 10))
    XCTAssertEqual([(1, 1), (39, 1), (39, 39)].map { path.contains(CGPoint(x: $0, y: $1)) }, [true, false, true])
    let arc = UIBezierPath(arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi / 2, clockwise: true)
    XCTAssertEqual(arc.bounds.midY, 5, accuracy: 0.01)
  }

  func testColoursConvert() {
    var (hue, saturation): (CGFloat, CGFloat) = (0, 0)
    UIColor(hue: 0.9, saturation: 0.5, brightness: 0.8, alpha: 1)
      .getHue(&hue, saturation: &saturation, brightness: nil, alpha: nil)
    XCTAssertEqual(hue, 0.9, accuracy: 1e-6)
    XCTAssertEqual(saturation, 0.5, accuracy: 1e-6)
    XCTAssertEqual(UIColor(cgColor: UIColor.orange.cgColor).cgColor.components, [1, 0.5, 0, 1])
  }

  @MainActor func testADrawnImageCanBeTinted() async throws {
    let image = UIGraphicsImageRenderer(size: CGSize(width: 2, height: 1)).image { context in
      UIColor.blue.setFill()
      context.fill(CGRect(x: 0, y: 0, width: 1, height: 1))
    }
    let expected = { (color: UIColor) in Color(color).frame(width: 1, height: 1).padding(.trailing, 1) }
    XCTAssertEqual(try pixels(Image(uiImage: image)), try pixels(expected(.blue)))
    XCTAssertEqual(try pixels(Image(uiImage: image.withTintColor(.red))), try pixels(expected(.red)))
  }

  @MainActor func testWhatIsNotDrawnIsReported() async throws {
    struct Styled: View {
      var body: some View {
        UINavigationBar.appearance().isTranslucent = false
        return Text("A").toolbarRole(.editor)
      }
    }
    XCTAssertEqual(
      try render(Styled()).diagnostics.map(\.subject), ["UINavigationBar.appearance()", "toolbarRole"])
  }
}
