import TintypeStore

extension Report {
  private struct Document: Encodable {
    var format: Int
    var passed: Bool
    var complete: Bool
    var problem: String?
    var caveat: String?
    var counts: [String: Int]
    var causes: [Cause]
    var results: [SnapshotResult]
  }

  private struct Cause: Encodable {
    var cause: String
    var details: [String]
    var scope: String?
    var paths: [String]
  }

  /// Everything that the run knows, for scripts.
  package func json() throws -> [UInt8] {
    let document = Document(
      format: run.format, passed: didPass, complete: run.gap == nil, problem: problem, caveat: caveat,
      counts: Dictionary(uniqueKeysWithValues: SnapshotResult.Status.allCases.map { ($0.rawValue, count($0)) }),
      causes: groups.map {
        Cause(cause: $0.title, details: $0.details, scope: $0.scope, paths: $0.results.map(\.path))
      },
      results: results)
    return try JSON.encode(document, pretty: true) + [0x0A]
  }
}
