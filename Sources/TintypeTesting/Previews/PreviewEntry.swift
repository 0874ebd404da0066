import TintypeStore
import TintypeUI

/// What is known about a preview without its view, so that it can pass between processes.
struct PreviewEntry: Codable, Sendable {
  /// What only running its source can tell.
  struct Details: Codable, Sendable {
    enum Canvas: Codable, Sendable {
      case component
      case fixed(width: CGFloat, height: CGFloat)
    }

    var title: String?
    var canvas: Canvas?
    var isLandscape: Bool?
    /// Why its source gave no preview, as the rest of a sentence about it.
    var failure: String?

    init(failure: String) { self.failure = failure }

    init(_ settings: PreviewSettings) {
      title = settings.name
      isLandscape = settings.orientation.map { $0 == .landscapeLeft || $0 == .landscapeRight }
      canvas =
        switch settings.layout {
        case nil, .device: nil
        case .sizeThatFits: .component
        case .fixed(let width, let height): .fixed(width: width, height: height)
        }
    }
  }

  var name: String
  var module: String
  var place: String?
  /// Indices into `PreviewSource.all`, and into that source's elements.
  var source: Int
  var element: Int
  var details: Details

  var listing: SnapshotResult.Place {
    let parts = place?.wholeMatch(of: #/(.*):(\d+)/#)
    return SnapshotResult.Place(
      name: name, module: module, file: parts.map { String($0.1) } ?? place, line: parts.flatMap { Int($0.2) })
  }

  /// The start of a sentence about it.
  var subject: String { "The preview \"\(name)\"" + (place.map { " (\($0))" } ?? "") }
}
