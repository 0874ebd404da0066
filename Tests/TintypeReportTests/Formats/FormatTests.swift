import Foundation
import TestPictures
import TintypeImage
import TintypeReport
import TintypeStore
import XCTest

#if canImport(FoundationXML)
  import FoundationXML
#endif

final class FormatTests: XCTestCase {
  func testJUnitParsesAndKeepsAwkwardTextAsText() throws {
    let document = try XMLDocument(xmlString: SampleRun(for: self).text("junit.xml"))
    let counts = ["tests", "failures", "errors"].map { document.rootElement()?.attribute(forName: $0)?.stringValue }
    XCTAssertEqual(counts, ["9", "4", "1"])
    XCTAssertEqual(try document.nodes(forXPath: "//testcase").count, 9)
    assertContains(
      try document.nodes(forXPath: "//failure").last?.stringValue, "<b id=\"injected\">&amp; 'a' `b` | *c* \\u{1B}")
  }

  func testJSONParsesAndGroupsByCause() throws {
    let json =
      try JSONSerialization.jsonObject(with: Data(SampleRun(for: self).text("results.json").utf8)) as? [String: Any]
    XCTAssertEqual(json?["passed"] as? Bool, false)
    XCTAssertEqual((json?["counts"] as? [String: Int])?["changed"], 3)
    let first = (json?["causes"] as? [[String: Any]])?.first
    XCTAssertEqual(first?["scope"] as? String, "only in dark mode")
    XCTAssertEqual((first?["paths"] as? [String])?.count, 2)
  }

  func testMarkdownShowsAwkwardTextAsText() throws {
    let markdown = try SampleRun(for: self).text("summary.md")
    assertContains(
      markdown, "## Snapshots: 5 of 9 failed", #"&amp;amp; 'a' \`b\` \| \*c\* \\u{1B}\[31m"#, "waived: Brand colour")
    XCTAssertFalse(markdown.contains("<") || markdown.contains("\u{1B}"))
  }

  func testMarkdownMentionsAndLinksNothing() {
    var result = SnapshotResult(path: "a.png", kind: .picture, status: .error)
    result.isFailure = true
    result.message = "@robin #12 GH-3 https://a.example www.a.example :tada: #8E8E93 at 4.5:1"
    let markdown = Report(run: RunInfo(id: "labels"), results: [result]).markdown
    assertContains(
      markdown.replacing("&#8288;", with: "^"),
      ##"@^robin \#^12 GH-^3 https:^//a.example www^.a.example :^tada: \#8E8E93 at 4.5:1"##)
  }

  func testEveryPartOfJUnitHasATime() throws {
    let run = try SampleRun(for: self)
    let document = try XMLDocument(xmlString: run.text("junit.xml"))
    let parts = try document.nodes(forXPath: "//testsuites | //testsuite | //testcase").compactMap { $0 as? XMLElement }
    XCTAssertEqual(
      parts.compactMap { $0.attribute(forName: "time")?.stringValue.flatMap(Double.init) }.count, parts.count)
    XCTAssertEqual(run.report.results.compactMap(\.seconds).count, 9)

    let results = ["a.png", "b.png"].map { SnapshotResult(path: $0, kind: .picture, status: .passed) }
    let junit = Report(run: RunInfo(id: "timed"), results: results.sharing(seconds: 3)).junit
    assertContains(junit, "errors=\"0\" time=\"3.000\"", "name=\"a\" time=\"1.500\"")
  }

  func testMarkdownOfAHugeRunFitsAComment() {
    let results = (0..<3000).map { index in
      var result = SnapshotResult(path: "Kit/Card/test\(index)/large.png", kind: .picture, status: .changed)
      (result.isFailure, result.explanation) = (true, .init(causes: [.init(key: "\(index % 99)", text: "A cause")]))
      return result
    }
    XCTAssertLessThan(Report(run: RunInfo(id: "huge"), results: results).markdown.utf8.count, 20_000)
  }

  func testARunThatWasCutShortIsNotCalledAPass() {
    var run = RunInfo(id: "crashed")
    run.ending = RunInfo.Ending(wasFiltered: false, wasCutShort: true, didTestsFail: true, passedTests: [])
    let report = Report(run: run, results: [SnapshotResult(path: "a.png", kind: .picture, status: .passed)])
    assertContains(report.markdown, "The run ended early: 1 passed")
    assertContains(report.junit, "<error message=\"A test process ended early")
  }

  func testAToleratedChangeIsInEveryFormat() throws {
    let result = SnapshotResult(path: "Kit/a.png", kind: .picture, status: .tolerated)
    let report = Report(run: RunInfo(id: "loose"), results: [result])
    assertContains(report.markdown, "1 passed", "### Within tolerance", "| Kit/a |")
    assertContains(report.junit, "failures=\"0\"", "<system-out>Tolerated")
    assertContains(String(decoding: try report.json(), as: UTF8.self), "\"tolerated\" : 1", "\"passed\" : true")
  }

  func testOnlyAShardPassesWithNothingChecked() throws {
    for shard in [nil, try Shard("1/2", source: "")] {
      let json = try Report(run: RunInfo(id: "empty", shard: shard), results: []).json()
      assertContains(String(decoding: json, as: UTF8.self), "\"passed\" : \(shard != nil)")
    }
  }

  func testTheContactSheetShowsTheDiffs() throws {
    let bytes = try XCTUnwrap(Files.read(SampleRun(for: self).bench.run["contact-sheet.png"]))
    let sheet = try PNG.decode(bytes, name: "sheet")
    // Two of the failures have a diff, of nine vermilion pixels each, which is small enough to be shown unscaled.
    XCTAssertEqual(sheet.pixels.count { $0 == 0xFF00_5ED5 }, 18)
  }
}
