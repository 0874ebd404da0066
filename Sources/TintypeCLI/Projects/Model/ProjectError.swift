import Foundation

/// A file that describes sources, and cannot be used.
struct ProjectError: Error, CustomStringConvertible {
  let description: String

  init(_ path: String, line: Int? = nil, _ message: String) {
    description = "\(path)\(line.map { ":\($0)" } ?? ""): \(message)"
  }
}

/// A text file that people edit and merge.
struct TextFile {
  /// The largest public Xcode projects are under a tenth of this.
  static let maximumBytes: Int = 256 << 20

  let path: String
  let text: String

  var lines: [Substring] { text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) }

  init(_ path: String) throws {
    self.path = path
    let url = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    let values = try? url.resourceValues(forKeys: [.isRegularFileKey, .fileSizeKey])
    guard values?.isRegularFile == true, FileManager.default.isReadableFile(atPath: path) else {
      throw ProjectError(path, "There is no such file, or you may not read it. Check the path.")
    }
    guard values?.fileSize ?? 0 <= Self.maximumBytes else {
      throw ProjectError(path, "It is over the limit of \(Self.maximumBytes >> 20) MB. Check the path.")
    }
    var encoding = String.Encoding.utf8
    guard let text = try? String(contentsOf: url, usedEncoding: &encoding), !text.utf8.contains(0) else {
      throw ProjectError(path, "It is not UTF-8 text, and has no byte order mark. Save it as UTF-8.")
    }
    self.text = text
  }

  /// An error at a line. If the file holds a merge conflict, that is given as the cause instead.
  func error(line: Int, _ message: String) -> ProjectError { conflict ?? ProjectError(path, line: line, message) }

  /// An error at the first line that holds `excerpt`.
  func error(near excerpt: String, _ message: String) -> ProjectError {
    error(line: (lines.firstIndex { $0.contains(excerpt) } ?? 0) + 1, message)
  }

  var conflict: ProjectError? {
    lines.firstIndex { $0.hasPrefix("<<<<<<< ") }.map {
      ProjectError(path, line: $0 + 1, "It holds a merge conflict. Resolve that first.")
    }
  }
}
