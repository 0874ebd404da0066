import Foundation
import TintypeBase
import TintypeScene
import TintypeStore

/// Swift Testing's stream of events. Its log calls a test passed even when one of its cases was cancelled.
enum EventStream {
  private struct Record: Decodable {
    struct Event: Decodable {
      var kind: String
      var testID: String?
    }

    var payload: Event
  }

  private static let pathOption: String = "--event-stream-output-path"

  /// Runs `body` with the arguments that make `swift test` write the stream, and returns the cancelled tests too.
  ///
  /// The stream goes through a named pipe, since each test program would empty a file. `given` may ask for a file.
  static func following<Value>(given: [String], from root: String, _ body: ([String]) throws -> Value) throws -> (
    value: Value, cancelled: [String]
  ) {
    let words = given.flatMap { $0.split(separator: "=", maxSplits: 1).map(String.init) }
    if let index = words.firstIndex(where: { [pathOption, "--experimental-event-stream-output"].contains($0) }) {
      let value = try body([])
      let file = words.dropFirst(index + 1).first.flatMap { try? Files.read(Files.absolute($0, from: root)) }
      return (value, cancelledTests(in: Data(file ?? [])))
    }
    return try Files.withTemporaryFolder { folder in
      let path = "\(folder)/events"
      // Opened for both, it neither waits for a writer nor ends with one.
      guard mkfifo(path, 0o600) == 0, let writer = FileHandle(forUpdatingAtPath: path),
        let reader = FileHandle(forReadingAtPath: path)
      else { throw StoreError("Cannot make a named pipe in \(folder). Set TMPDIR to a folder that allows one.") }
      for handle in [writer, reader] { _ = fcntl(handle.fileDescriptor, F_SETFD, FD_CLOEXEC) }
      let stream = Locked(Data())
      let drained = DispatchSemaphore(value: 0)
      Thread.detachNewThread {
        while case let piece = reader.availableData, !piece.isEmpty { stream.withLock { $0 += piece } }
        drained.signal()
      }
      let outcome = Result { try body([pathOption, path, "--event-stream-version", "6.3"]) }
      try writer.close()
      drained.wait()
      return (try outcome.get(), cancelledTests(in: stream.withLock { $0 }))
    }
  }

  /// Each as `Module.Suite/function(label:)`.
  static func cancelledTests(in stream: Data) -> [String] {
    let events = stream.split(separator: UInt8(ascii: "\n")).compactMap {
      try? JSONDecoder().decode(Record.self, from: $0).payload
    }
    let identifiers = events.filter { ["testCancelled", "testCaseCancelled"].contains($0.kind) }.compactMap(\.testID)
    return Set(identifiers.map { $0.replacing(/\/[^\/]*:\d+:\d+$/, with: "") }).sorted()
  }
}
