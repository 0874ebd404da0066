import TintypeDiff
import TintypeStore

extension Report {
  private struct PageData: Encodable {
    var verdict: String
    var program: String
    var problem: String?
    var isFailure: Bool
    var started: Double
    var shard: String?
    var items: [Item]
    var groups: [Group]
  }

  private struct Item: Encodable {
    var result: SnapshotResult
    var summary: String
    var isApprovable: Bool
    var trust: String
    var pictures: [String: String]
    /// For each finding, its picture or nothing.
    var annotated: [String]?
    /// For a picture of a flow: the flow, and the step that led to it.
    var flow: String?
    var step: String?
  }

  private struct Group: Encodable {
    var title: String
    var details: [String]
    var extent: String
    var items: [Int]
  }

  /// One page with its style, script and data inside. It refers to the pictures beside it, and to nothing else.
  ///
  /// Users' text reaches it only as JSON, which the script puts into text nodes.
  package func html(in folder: RunFolder) throws -> String {
    let indices = Dictionary(results.enumerated().map { ($1.path, $0) }) { first, _ in first }
    let data = PageData(
      verdict: verdict, program: program, problem: problem ?? caveat, isFailure: !didPass, started: run.started,
      shard: run.shard?.description, items: results.map { item(for: $0, in: folder) },
      groups: groups.map {
        Group(
          title: $0.title, details: $0.details, extent: $0.extent, items: $0.results.compactMap { indices[$0.path] })
      })
    // Without a "<" nothing in the data can end its script element.
    let json = try JSON.encode(data).split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
      .map { String(decoding: $0, as: UTF8.self) }.joined(separator: "\\u003c")
    return """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="color-scheme" content="light dark">
      <link rel="icon" href="data:,">
      <title>Tintype: \(verdict)</title>
      <style>
      \(PageStyle.css)
      </style>
      </head>
      <body>
      \(PageMarkup.body)
      <script type="application/json" id="data">\(json)</script>
      <script>
      "use strict";
      \(PageScript.basics)
      \(PageScript.approval)
      \(PageScript.viewer)
      \(PageScript.catalogue)
      \(PageScript.overview)
      </script>
      </body>
      </html>

      """
  }

  private func item(for result: SnapshotResult, in folder: RunFolder) -> Item {
    var shown = result
    shown.source = nil
    shown.referenceDigest = nil
    shown.actualDigest = nil
    shown.seconds = nil
    return Item(
      result: shown, summary: result.summary, isApprovable: result.isApprovable, trust: result.trust,
      pictures: Dictionary(uniqueKeysWithValues: result.pictures(in: folder).map { ($0.rawValue, $1) }),
      annotated: result.findings?.indices.map(result.path(ofFinding:)).map { Files.exists(folder[$0]) ? $0 : "" },
      flow: result.source?.moment == nil ? nil : result.source?.assertionFolder, step: result.source?.moment?.title)
  }
}
