import TestBasics
import TintypeSyntax
import XCTest

final class UnusedCodeTests: XCTestCase {
  private func copy(of text: String, beside other: String = "") -> String {
    let source = SwiftSource(text)
    let file = OriginalFile(source, path: "/A.swift", in: ModuleOutline([source, SwiftSource(other)]))
    return CompiledCopy(of: file).text().text.components(separatedBy: "line: 1)\n")[1]
  }

  /// The tokens that remain, with a space between each.
  private func kept(_ text: String, beside other: String = "") -> String {
    SwiftSource(copy(of: text, beside: other)).tokens.dropLast().map(\.text).joined(separator: " ")
  }

  private let web = """
    struct Web: UIViewRepresentable {
      typealias UIViewType = WKWebView
      let url: URL
      @available(iOS 15, *) @objc public func makeUIView(context: Context) -> WKWebView { load(WKWebView()) }
      func updateUIView(_ view: WKWebView,
        context: Context) {}
      private func load(_ view: WKWebView) -> WKWebView { view }
      private func changed() -> Web { self }
      func zoomed() -> Web { changed() }
    }
    extension Web {
      func makeCoordinator() -> Coordinator { Coordinator() }
      final class Coordinator: NSObject, WKNavigationDelegate {}
    }
    let last = 1
    """

  func testARepresentableKeepsOnlyWhatOthersCanReach() {
    XCTAssertEqual(
      kept(web),
      "struct Web : UIViewRepresentable { let url : URL private func changed ( ) -> Web { self } "
        + "func zoomed ( ) -> Web { changed ( ) } } extension Web { } let last = 1")
    XCTAssertEqual(copy(of: web).components(separatedBy: "\n").firstIndex(of: "let last = 1"), 14)
  }

  func testACoordinatorThatAnotherFileNamesStays() {
    XCTAssertTrue(kept(web, beside: "extension Web.Coordinator {}").contains("class Coordinator"))
  }

  func testMethodsStayIfAPropertyNeedsTheirType() {
    let text = """
      struct Field: UIViewRepresentable {
        var configure: (UIViewType) -> Void
        func makeUIView(context: Context) -> UILabel { UILabel() }
      }
      """
    XCTAssertTrue(kept(text).contains("makeUIView"))
  }

  func testAViewLosesUIKitsOverridesAndWhatReturnsNothing() {
    let text = """
      class Badge: Base<Int> {
        override func layoutSubviews() { a() }
        func update(done: () -> Void = {}) { b() }
        @objc private func pan(_ pan: Missing) {}
        override var inputView: UIView? { nil }
        override func width() -> Int { 1 }
        class func prepare() { c() }
      }
      """
    XCTAssertEqual(
      kept(text, beside: "open class Base<T: Hashable>: UIKit.UIControl, P { func width() -> Int { 0 } }"),
      "class Badge : Base < Int > { func update ( done : ( ) -> Void = { } ) { } override func width ( ) -> Int { 1 } "
        + "class func prepare ( ) { c ( ) } }")
  }

  func testNamesakesOfViewsAreLeftAlone() {
    let views = "enum Table { class Cell: UITableViewCell {} }"
    for text in [
      "class Cell { func add() { a() } }", "extension Cell { func add() { a() } }",
      "class Cell {}\nclass Sum: Cell { override func add() { a() } }", "class Model: UIState { func add() { a() } }",
    ] {
      XCTAssertTrue(kept(text, beside: views).contains("{ a ( ) }"), text)
    }
  }

  func testAnAppLosesItsScenes() {
    XCTAssertEqual(
      kept("@main struct A: App {\n  var body: some Scene { Missing().modelContainer() }\n}"),
      "struct A : App { var body : some Scene { SwiftUI . WindowGroup { } } }")
  }

  func testAnyJumbleKeepsItsLines() {
    let pieces =
      "struct class extension func var typealias private override A : UIView UIViewRepresentable App makeUIView"
      .components(separatedBy: " ") + "Coordinator body Scene { { } } ( ) . @objc ; \n \n".components(separatedBy: " ")
    var random = SeededRandom(seed: 8)
    for _ in 0..<2_000 {
      let text =
        "class A : UIView { " + (0..<24).map { _ in pieces.randomElement(using: &random)! }.joined(separator: " ")
      XCTAssertEqual(copy(of: text).count { $0 == "\n" }, text.count { $0 == "\n" }, text)
    }
  }
}
