import Testing
import TintypeStore
import XCTest

/// The place in a test that an assertion was made from.
struct Caller: Sendable {
  let fileID: StaticString
  let filePath: StaticString
  let function: String
  let line: UInt

  init(fileID: StaticString, filePath: StaticString, function: String, line: UInt) {
    self.fileID = fileID
    self.filePath = filePath
    self.function = function
    self.line = line
    TestProcess.begin(sourceFile: "\(filePath)")
  }

  func snapshotID(named name: String?) -> SnapshotID {
    SnapshotID(fileID: "\(fileID)", filePath: "\(filePath)", function: function, name: name, line: Int(line))
  }

  /// Fails the running test, if there is a message.
  func report(_ failure: String?) {
    guard let failure else { return }
    // A detached task belongs to no test, so both frameworks are told; the one that is not running ignores it.
    if Test.current == nil { XCTFail(failure, file: filePath, line: line) }
    let location = SourceLocation(fileID: "\(fileID)", filePath: "\(filePath)", line: max(1, Int(line)), column: 1)
    if Test.current != nil { attachPictures(namedIn: failure, at: location) }
    Issue.record(Comment(rawValue: failure), sourceLocation: location)
  }

  /// A message lists the files of its first variants, each on a line of its own.
  private func attachPictures(namedIn failure: String, at location: SourceLocation) {
    for match in failure.matches(of: #/(?m)^    (?:reference|actual|diff): (/.*\.png)$/#) {
      guard let bytes = try? Files.read(String(match.1)) else { continue }
      let name = match.1.split(separator: "/").suffix(2).joined(separator: ".")
      Attachment.record(bytes, named: name, sourceLocation: location)
    }
  }
}
