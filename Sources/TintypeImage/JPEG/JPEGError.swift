/// Why a file cannot be read as JPEG.
package enum JPEGError: Error, Equatable, CustomStringConvertible {
  case truncated
  case malformed(String)
  case unsupported(String)
  case tooLarge(width: Int, height: Int)

  /// The cause, to follow a file's name.
  package var description: String {
    switch self {
    case .truncated: "its JPEG data is truncated"
    case .malformed(let detail): "its JPEG data is corrupt (\(detail))"
    case .unsupported(let feature): "it is a JPEG with \(feature), which Tintype does not decode"
    case .tooLarge(let width, let height):
      "its size, \(width) x \(height), is over the limit of \(JPEGFrame.maximumPixelCount / 1_000_000) million pixels"
    }
  }
}
