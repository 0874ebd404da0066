import Foundation

/// Reads files as editors and version control leave them.
enum AssetFile {
  static func bytes(at url: URL) throws -> [UInt8] {
    let path = url.resolvingSymlinksInPath().path
    guard let facts = try? FileManager.default.attributesOfItem(atPath: path),
      facts[.type] as? FileAttributeType == .typeRegular
    else { throw Fault("there is no such file", remedy: "Restore it, and check the case of its name.") }
    guard (facts[.size] as? NSNumber)?.intValue ?? 0 <= Limits.fileSize else {
      throw Fault("it is over the limit of \(Limits.fileSize >> 20) MB", remedy: "Use a smaller file.")
    }
    guard let data = FileManager.default.contents(atPath: path) else {
      throw Fault("it cannot be opened", remedy: "Check its permissions.")
    }
    if data.starts(with: "version https://git-lfs".utf8) {
      throw Fault("it is a Git LFS pointer", remedy: "Run `git lfs pull`.")
    }
    return [UInt8](data)
  }

  /// A file's text as UTF-8, in which every line ends in a line feed.
  static func text(at url: URL) throws -> [UInt8] {
    _ = try bytes(at: url)
    var encoding = String.Encoding.utf8
    guard let text = try? String(contentsOf: url, usedEncoding: &encoding), !text.utf8.contains(0) else {
      throw Fault("it is not UTF-8 text, and has no byte order mark", remedy: "Save it as UTF-8.")
    }
    var scanner = ByteScanner(text)
    var lines: [UInt8] = []
    while let byte = scanner.next() {
      if byte == "\r" { _ = scanner.take("\n") }
      lines.append(byte == "\r" ? 10 : byte)
    }
    scanner = ByteScanner(lines)
    if scanner.take("<<<<<<< ") || scanner.skip(past: "\n<<<<<<< ") {
      throw Fault("it holds the markers of a merge conflict", remedy: "Resolve the conflict.")
    }
    return lines
  }

  /// The folder's visible entries in order of name, so that the file system's own order is never seen.
  static func entries(of folder: URL) -> [URL] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    return names.filter { !$0.hasPrefix(".") }.sorted().map { folder.appendingPathComponent($0) }
  }

  static func isFolder(_ url: URL) -> Bool {
    var isFolder: ObjCBool = false
    return FileManager.default.fileExists(atPath: url.path, isDirectory: &isFolder) && isFolder.boolValue
  }
}
