/// Why a file cannot be read, or a picture written, as PNG.
package struct PNGError: Error, Equatable, CustomStringConvertible {
  package enum Cause: Equatable, Sendable {
    case empty
    case gitLFSPointer
    case mergeConflict
    case otherFormat(String)
    case notPNG
    case lineEndings
    case truncated
    case badChecksum(chunk: String)
    case tooLarge(width: Int, height: Int)
    case malformed(String)
    case cannotEncode(String)
  }

  package var name: String
  package var cause: Cause

  package init(name: String, cause: Cause) {
    self.name = name
    self.cause = cause
  }

  package var description: String {
    let restore = "Restore it from version control, or record it again."
    let reason =
      switch cause {
      case .empty: "it is empty (0 bytes). \(restore)"
      case .gitLFSPointer:
        "it is a Git LFS pointer, not the picture. Run `git lfs pull`; in GitHub Actions, check out with `lfs: true`."
      case .mergeConflict: "it holds the markers of a merge conflict. Check out one side's file, or record it again."
      case .otherFormat(let format): "it is a \(format) file, not a PNG. Export it as PNG; renaming is not enough."
      case .notPNG: "it does not start with the PNG signature. \(restore)"
      case .lineEndings:
        "its line endings were converted as if it were text. Add `*.png binary` to .gitattributes, "
          + "then restore the file or record it again."
      case .truncated: "it is truncated, as by an interrupted copy or a full disk. \(restore)"
      case .badChecksum(let chunk): "it is corrupt: the checksum (CRC) of its \(chunk) chunk is wrong. \(restore)"
      case .tooLarge(let width, let height):
        "it is too large: \(width) x \(height) is over the limit of \(Bitmap.maximumPixelCount / 1_000_000) million "
          + "pixels. Use a smaller picture."
      case .malformed(let detail): "it is corrupt (\(detail)). \(restore)"
      case .cannotEncode(let detail): detail
      }
    if case .cannotEncode = cause { return "Cannot write \(name) as PNG: \(reason)" }
    return "Cannot read \(name): \(reason)"
  }
}
