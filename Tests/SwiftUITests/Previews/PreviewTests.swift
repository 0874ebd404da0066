import SwiftUI
import XCTest

@testable import TintypeTesting

final class PreviewTests: XCTestCase {
  @MainActor func testEveryPreviewIsFoundWithItsSettingsAndState() async throws {
    let samples = FoundPreview.all.filter { $0.name.hasPrefix("Samples") || $0.name.hasPrefix("Square") }
    let found = try samples.map { "\($0.name) \(try render($0).displayList.pixelWidth)" }
    XCTAssertEqual(
      found,
      [
        "Samples.Modified 25", "Samples.Square 10", "Samples.State 20", "Samples.UILabel 120", "Square_Previews.1 30",
        "Square_Previews.2 40", "Square_Previews.Small 10",
      ])
    XCTAssertEqual(
      samples.map(\.layout),
      [.fixed(width: 40, height: 30), nil, .component, nil, .component, .component, .fixed(width: 12, height: 12)])
    XCTAssertEqual(samples[0].matrix(from: .standard).orientations, [.landscape])
    XCTAssertEqual(Set(samples.map(\.module)), ["SwiftUITests"])
  }

  @MainActor func testEachArgumentIsAPreview() async throws {
    let family = FoundPreview.all.filter { $0.name.hasPrefix("Families") }
    XCTAssertEqual(
      family.map { $0.name.trimmingPrefix("Families.") },
      ["Parcel.Lost", "Parcel.Packed", "Parcel.Sent", "Scheme.dark", "Scheme.light", "Size.1", "Size.2"])
    XCTAssertEqual(Set(try family.prefix(3).map { try ImageRenderer(content: $0).pngData() }).count, 3)
    XCTAssertEqual(try family.suffix(2).map { try render($0).displayList.pixelWidth }, [4, 8])
    XCTAssertEqual(family.last?.layout, .component)
  }

  @MainActor func testAFileInTwoModulesGivesItsPreviewsOnce() async {
    func source(_ module: String, _ place: String) -> PreviewSource {
      PreviewSource(candidate: .init(module: module, owner: "Card", marks: ["Card", "11"]), place: place) { [] }
    }
    let sources = [source("Widget", "Card.swift:3"), source("App", "Card.swift:3"), source("Widget", "Card.swift:9")]
    let kept = PreviewSource.withoutCopies(sources).map { "\($0.candidate.module) \($0.place ?? "")" }
    XCTAssertEqual(kept, ["App Card.swift:3", "Widget Card.swift:9"])
  }

  func testMovingPreviewsRenamesNone() {
    let candidates: [PreviewNaming.Candidate] = [
      .init(module: "A", owner: "Card", marks: ["Card", "11"]),
      .init(module: "A", owner: "Card", marks: ["Card", "22"]),
      .init(module: "A", owner: "Card", marks: ["List", "33"]),
      .init(module: "A", owner: "Card", title: "a b", marks: ["Card", "44"]),
      .init(module: "A", owner: "Card", title: "A-B", marks: ["Row", "55"]),
      .init(module: "A", owner: "Row", marks: ["Row", "66"]), .init(module: "B", owner: "Row", marks: ["Row", "66"]),
    ]
    let names = ["Card.Card.11", "Card.Card.22", "Card.List", "Card.a b.Card", "Card.A-B.Row", "A.Row", "B.Row"]
    XCTAssertEqual(PreviewNaming.names(for: candidates), names)
    XCTAssertEqual(PreviewNaming.names(for: candidates.reversed()), names.reversed())
  }

  func testFindingNoPreviewIsExplained() {
    XCTAssertTrue(FoundPreview.complaint(aboutNoneAmong: []).hasPrefix("No previews were found."))
    XCTAssertTrue(FoundPreview.complaint(aboutNoneAmong: ["Card"]).contains("There are 1, such as Card."))
  }

  func testEntriesHaveTheirDefaults() {
    var values = EnvironmentValues()
    XCTAssertEqual([values.side, CGFloat(values.count)], [10, 3])
    XCTAssertNil(values.caption)
    values.caption = "Hello"
    XCTAssertEqual(values.caption, "Hello")
  }
}
