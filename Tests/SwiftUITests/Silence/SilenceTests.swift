import SwiftParser
import SwiftUI
import TintypeRaster
import XCTest

/// No public view or modifier may leave a picture as it was without saying so.
@MainActor
final class SilenceTests: XCTestCase {
  func testEveryPublicNameHasAPairOrAnExcuse() async throws {
    let names = try PublicNames(PublicNames.parse("Sources/TintypeUI") + PublicNames.parse("Sources/StandIns/SwiftUI"))
      .all
    let evidence = Evidence()
    let paired = Set(evidence.pairs.map(\.name))
    let excused = Set(evidence.excuses.map(\.name))
    XCTAssertEqual(names.subtracting(paired).subtracting(excused).sorted(), [], "Add these to Evidence.")
    XCTAssertEqual(paired.union(excused).subtracting(names).sorted(), [], "These are not declared.")
    XCTAssertEqual(paired.intersection(excused).sorted(), [], "These need no excuse.")
  }

  func testEveryPairDrawsDifferentlyOrIsReported() async throws {
    for pair in Evidence().pairs {
      let first = try draw(pair.first)
      let second = try draw(pair.second)
      if pair.isReported {
        XCTAssertFalse(Set(second.diagnostics).isSubset(of: first.diagnostics), "\(pair.name) reports nothing.")
      } else {
        XCTAssert(
          Rasterizer.render(first.displayList) != Rasterizer.render(second.displayList), "\(pair.name) is silent.")
      }
    }
  }

  func testNamesAreFoundHoweverTheyAreDeclared() async {
    let source = """
      public protocol Panel: View {}
      public struct Card { public func tall() -> Self { self }; public func size() -> Int { 0 } }
      extension Card: Panel { public struct Edge: View {} }
      struct Hidden: View {}
      public struct _Plumbing: View {}
      public extension View { func one() -> some View { self } }
      #if os(Linux)
        extension View { public func two() -> some View { self }; func own() -> some View { self } }
      #endif
      """
    XCTAssertEqual(PublicNames([Parser.parse(source: source)]).all, ["Card", "Card.tall", "Card.Edge", "one", "two"])
  }

  private func draw(_ view: any View) throws -> Rendering {
    let size = CGSize(width: 240, height: 320)
    var environment = EnvironmentValues()
    environment.displayScale = 1
    environment.screenSize = size
    let stage = Stage(sizing: .canvas(size, safeArea: EdgeInsets()), environment: environment, background: .white)
    return try ViewRenderer.render(AnyView(view), on: stage)
  }
}
