import Foundation
import TintypeStore

/// The stack of a thread that crashed, from the report that Swift's backtracer writes.
struct Backtrace: Sendable {
  private struct Report: Decodable { var threads: [Stack] }
  private struct Stack: Decodable { var frames: [Frame] }

  private struct Frame: Decodable {
    var symbol: String?
    var sourceLocation: Location?
  }

  private struct Location: Decodable {
    var file: String
    var line: Int
  }

  private static let failurePrefix: String = "Swift runtime failure: "
  private static let ownSources: String = Files.absolute("../../..", from: #filePath)
  /// Modules whose traps speak of the caller's mistake.
  private static let libraryPrefixes: [String] = [
    "Swift/", "_", "Foundation", "Dispatch/", "Observation/", "Synchronization/", "Tintype", "SwiftUI/", "UIKit/",
    "Combine/", "SwiftData/", "Charts/", "WidgetKit/",
  ]

  private let frames: [Frame]

  init?(json: [UInt8]) {
    guard let report = try? JSONDecoder().decode(Report.self, from: Data(json)) else { return nil }
    frames = report.threads.first?.frames ?? []
  }

  /// The value of `SWIFT_BACKTRACE` that writes a report.
  static func settings(writingTo path: String) -> String {
    "enable=yes,interactive=no,threads=crashed,registers=none,images=none,limit=48,top=0,format=json,output-to=\(path)"
  }

  /// Whether a path or a file ID is outside the toolchain and Tintype.
  static func isUsers(_ place: String) -> Bool {
    guard place.hasPrefix("/") else { return !place.isEmpty && !libraryPrefixes.contains(where: place.hasPrefix) }
    return !place.hasPrefix(ownSources + "/")
  }

  /// The innermost line of the user's own code.
  var usersPlace: String? {
    frames.compactMap(\.sourceLocation).first { $0.line > 0 && Self.isUsers($0.file) && Files.exists($0.file) }
      .map { "\($0.file):\($0.line)" }
  }

  /// The cause of a trap that prints nothing, such as `arithmetic overflow`.
  var runtimeFailure: String? {
    frames.compactMap(\.symbol).first { $0.hasPrefix(Self.failurePrefix) }
      .map { String($0.dropFirst(Self.failurePrefix.count)) }
  }
}
