import Foundation

/// What a worker is asked to do. A worker is the test program, started again to run one test as far as one call.
struct WorkerJob: Codable, Sendable {
  enum Work: Codable, Sendable {
    /// Describe the previews of each source, from this one on.
    case list(firstSource: Int)
    case draw(Sitting)
  }

  /// One preview's turn to be drawn.
  struct Sitting: Codable, Sendable {
    var call: PreviewCall
    /// How many equal calls the test makes first.
    var earlierCalls: Int
    var catalog: [PreviewEntry]
    var threadCount: Int
    var variants: [String] = []
    /// What its check takes for the environment.
    var environment: [String: String] = [:]
    /// Where new references wait until a second worker has drawn the same.
    var staging: String = ""
  }

  /// Holds the folder with the job's file and the file of events.
  static let variable: String = "TINTYPE_WORKER"
  static let jobFile: String = "job.json"
  static let eventFile: String = "events.jsonl"
  /// Printed when the worker reaches its call. What comes before it, the test has already printed once.
  static let outputMark: String = "\u{1E}tintype-worker\u{1E}"

  var work: Work
}

/// A call of `assertPreviews` that draws one preview, in terms that are the same in every process.
struct PreviewCall: Hashable, Codable, Sendable {
  var place: String
  var variants: [String]
  var preview: String
}
