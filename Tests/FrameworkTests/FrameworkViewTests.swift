import AVKit
import AuthenticationServices
import Kingfisher
import MapKit
import NukeUI
import PhotosUI
import SDWebImageSwiftUI
import SwiftUI
import TestViews
import WebKit
import XCTest

@MainActor
final class FrameworkViewTests: XCTestCase {
  private let url = URL(string: "https://shop.invalid/a.png")!

  func testLoadersDrawASuppliedImageOrElseTheirPlaceholder() async throws {
    let red = try ImageRenderer(content: block(2, 2, Color(red: 1, green: 0, blue: 0))).pngData()
    let blue = Color(red: 0, green: 0, blue: 1)
    let loaders: [(String, any View)] = [
      ("KFImage", KFImage(url).fade(duration: 1).placeholder { blue }.resizable()),
      ("LazyImage", LazyImage(url: url) { state in if state.isLoading { blue } else { state.image?.resizable() } }),
      ("WebImage", WebImage(url: url, content: { $0.resizable() }, placeholder: { blue })),
      ("WebImage", WebImage(url: url).resizable().placeholder { blue }),
    ]
    for (name, loader) in loaders {
      let waiting = try Drawn(width: 10, height: 10) { AnyView(loader) }
      XCTAssertEqual(waiting.bitmap.levels(9, 9), [0, 0, 255, 255], name)
      XCTAssertEqual(waiting.diagnostics.map { $0.hasPrefix(name) }, [true])
      let loaded = try Drawn(width: 10, height: 10) { AnyView(loader).snapshotResponse(for: url, data: red) }
      XCTAssertEqual(loaded.bitmap.levels(9, 9), [255, 0, 0, 255], name)
      XCTAssertEqual(loaded.diagnostics, [])
    }
  }

  func testPlaceholdersFillTheirRoomAndChangeWithTheirArguments() async throws {
    let here = CLLocationCoordinate2D(latitude: 1, longitude: 2)
    let region = { MKCoordinateRegion(center: here, latitudinalMeters: $0, longitudinalMeters: $0) }
    let views: [any View] = [
      Map(), Map().mapStyle(.imagery), Map(initialPosition: .region(region(500))),
      Map(coordinateRegion: .constant(region(900))), Map { Marker("A", coordinate: here).tint(.red) },
      Map { ForEach(["A", "B"], id: \.self) { Marker($0, coordinate: here) } },
      VideoPlayer(player: AVPlayer(url: url)), VideoPlayer(player: nil), WebView(url: url), WebView(url: nil),
    ]
    let drawn = try views.map { view in try Drawn(width: 90, height: 60) { AnyView(view) } }
    XCTAssertEqual(Set(drawn.map { $0.frames("Placeholder") }), [[[0, 0, 90, 60]]])
    XCTAssertEqual(Set(drawn.map(\.bitmap.pixels)).count, views.count)
    XCTAssertEqual(Set(drawn.map(\.diagnostics.count)), [1])
  }

  func testAPickerShowsItsLabelAndReportsTheLibrary() async throws {
    XCTAssertEqual(try Drawn { PhotosPicker("Choose", selection: .constant(nil)) }.texts, ["Choose"])
    let open = try Drawn { Text("A").photosPicker(isPresented: .constant(true), selection: .constant(nil)) }
    XCTAssertEqual(open.diagnostics.count, 1)
  }

  func testTheSignInButtonFollowsItsLabelAndStyle() async throws {
    let button = SignInWithAppleButton(.signUp, onRequest: { _ in }, onCompletion: { _ in })
    let black = try Drawn(width: 280, height: 44) { button }
    XCTAssertEqual(black.size, [280, 44])
    XCTAssertEqual(black.diagnostics, [])
    XCTAssert(black.texts[0].hasSuffix("Sign up with Apple"))
    XCTAssertEqual(black.bitmap.levels(10, 22), [0, 0, 0, 255])
    let white = try Drawn(width: 280, height: 44) { button.signInWithAppleButtonStyle(.white) }
    XCTAssertEqual(white.bitmap.levels(10, 22), [255, 255, 255, 255])
  }
}
