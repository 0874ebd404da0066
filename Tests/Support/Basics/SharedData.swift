import Foundation
import XCTest

/// Reference data that is kept beside the repository, in `../shared`, and that a user's clone does not have.
///
/// With `TINTYPE_WITHOUT_SHARED` set, the tests run as they do in such a clone.
package enum SharedData {
  package static let repository = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath()
    .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent()

  /// The location of a file or folder there. Skips the test when the data is absent.
  package static func url(_ path: String) throws -> URL {
    let folder = repository.deletingLastPathComponent().appendingPathComponent("shared")
    let isHidden = ProcessInfo.processInfo.environment["TINTYPE_WITHOUT_SHARED"] != nil
    try XCTSkipIf(
      isHidden || !FileManager.default.fileExists(atPath: folder.path),
      "needs the reference data in ../shared, which is absent")
    return folder.appendingPathComponent(path)
  }

  /// A file's JSON object. Call this outside any assertion, which would take the skip for a failure.
  package static func object(_ path: String) throws -> [String: Any] {
    let value = try json(path)
    return try XCTUnwrap(value as? [String: Any])
  }

  package static func json(_ path: String) throws -> Any {
    try JSONSerialization.jsonObject(with: Data(contentsOf: url(path)))
  }
}
