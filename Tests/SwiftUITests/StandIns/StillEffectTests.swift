import SwiftUI
import TestViews
import XCTest

extension ContainerValues {
  @Entry fileprivate var width: CGFloat = 1
}

@MainActor
final class StillEffectTests: XCTestCase {
  private struct Slide: GeometryEffect {
    func effectValue(size: CGSize) -> ProjectionTransform {
      ProjectionTransform(CGAffineTransform(scaleX: 2, y: 1))
        .concatenating(ProjectionTransform(CGAffineTransform(translationX: size.width, y: 0)))
    }
  }

  private struct Inset: Transition, ViewModifier {
    var length: CGFloat = 3

    func body(content: PlaceholderContentView<Inset>, phase: TransitionPhase) -> AnyView {
      AnyView(content.padding(phase.isIdentity ? length : 50))
    }

    func body(content: _ViewModifier_Content<Inset>) -> AnyView { AnyView(content.padding(length)) }
  }

  private struct Spaced: _VariadicView_MultiViewRoot {
    @Environment(\.lineSpacing) var gap: CGFloat

    func body(children: _VariadicView.Children) -> some View {
      ForEach(children) { $0.padding(.bottom, $0.id == children.last?.id ? 0 : gap) }
    }
  }

  func testEffectsAreGivenTheGeometry() async throws {
    XCTAssertEqual(try Drawn { block(10, 4).modifier(Slide()) }.frames(), [[10, 0, 20, 4]])
    let effect = try Drawn { block(10, 4).visualEffect { $0.offset(x: $1.size.height).opacity(0.2) } }
    XCTAssertEqual([3, 4].map { effect.bitmap.levels($0, 0)[3] }, [0, 51])
  }

  func testTransitionsAndAnimatorsAreDrawnAtRest() async throws {
    XCTAssertEqual(try Drawn { block(4, 4).transition(Inset()) }.size, [10, 10])
    let modifier = AnyTransition.opacity.combined(with: .modifier(active: Inset(length: 9), identity: Inset(length: 1)))
    XCTAssertEqual(try Drawn { block(4, 4).transition(modifier) }.size, [6, 6])
    XCTAssertEqual(try Drawn { block(4, 4).phaseAnimator([2.0, 9]) { $0.padding($1) } }.size, [8, 8])
    let keyframes = try Drawn {
      block(4, 4).keyframeAnimator(initialValue: CGSize(width: 5, height: 0), trigger: true) {
        $0.padding($1.width)
      } keyframes: { _ in
        KeyframeTrack(\.width) {
          CubicKeyframe(9, duration: 1)
          SpringKeyframe(0, spring: .bouncy)
        }
      }
    }
    XCTAssertEqual(keyframes.size, [14, 14])
  }

  func testContainersReadTheirElements() async throws {
    let tree = try Drawn {
      VStack(spacing: 0) { _VariadicView.Tree(Spaced()) { ForEach(0..<3) { _ in block(2, 2) } } }.lineSpacing(5)
    }
    XCTAssertEqual(tree.size, [2, 16])
    let entry = try Drawn {
      ForEach(subviews: block(1, 1).containerValue(\.width, 7)) { block($0.containerValues.width, 1) }
    }
    XCTAssertEqual(entry.size, [7, 1])
  }

  func testACanvasMeasuresTextAndFilters() async throws {
    var measured = CGSize.zero
    let drawn = try Drawn(width: 4, height: 4) {
      Canvas { context, size in
        measured = context.resolve(Text("Hello")).measure(in: CGSize(width: 99, height: 99))
        context.addFilter(.colorMultiply(Color(red: 1, green: 0, blue: 0)))
        context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.white))
      }
    }
    XCTAssertEqual(drawn.bitmap.levels(1, 1), [255, 0, 0, 255])
    XCTAssertEqual([Int(measured.width), Int(measured.height)], try Drawn { Text("Hello") }.size)
  }

  func testMarkdownInAnAttributedStringIsDrawnAsInAKey() async throws {
    let string = try AttributedString(markdown: "A **b** _c_\n[d](https://example.com/d) ~~e~~")
    XCTAssertEqual(try pixels(Text(string)), try pixels(Text("A **b** _c_ [d](https://example.com/d) ~~e~~")))
    XCTAssertEqual(string.runs.compactMap(\.link?.path), ["/d"])
    var plain = AttributedString("b")
    plain.inlinePresentationIntent = .stronglyEmphasized
    XCTAssertEqual(try pixels(Text(plain)), try pixels(Text("b").bold()))
  }

  func testWhatIsLeftOutIsReported() async throws {
    func count(_ view: some View) throws -> Int { try Drawn { view }.diagnostics.count }
    let counts = [
      try count(MeshGradient(width: 2, height: 1, points: [], colors: [.red, .blue])),
      try count(ControlGroup { Color.red }),
      try count(Color.red.scrollTransition { effect, _ in effect }),
      try count(Image(systemName: "star", variableValue: 0.5)),
    ]
    XCTAssertEqual(counts, counts.map { _ in 1 })
  }
}
