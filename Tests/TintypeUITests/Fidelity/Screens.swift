import TestViews
import TintypeUI
import XCTest

/// A phone's screen, with `safeAreaPadding` for its safe area, as in the cases of `Tests/Truth`.
@MainActor
func screen(
  _ look: SystemLook = .iOS26, _ size: DynamicTypeSize = .large, width: CGFloat = 390, top: CGFloat = 0,
  @ViewBuilder view: () -> some View
) throws -> Drawn {
  try Drawn(width: width, height: 700, scale: 3) {
    view().safeAreaPadding(.top, top).environment(\.systemLook, look).dynamicTypeSize(size)
      .environment(\.screenSize, CGSize(width: width, height: 700))
  }
}

/// The frame of a text.
func frame(_ title: String, in drawn: Drawn) throws -> CGRect {
  let box = try XCTUnwrap(drawn.text(title)).box
  return CGRect(x: box[0], y: box[1], width: box[2], height: box[3])
}

extension Drawn {
  /// Red, green, blue and alpha at a point of a screen.
  func levels(x: Double, y: Double) -> [Int] { bitmap.levels(Int(x * 3), Int(y * 3)) }
}
