import Foundation

/// Paths as projects write them.
enum Paths {
  /// Joins without looking at the disk, as Xcode does.
  static func absolute(_ path: String, from base: String) -> String {
    var parts: [Substring] = []
    for part in (path.hasPrefix("/") ? path : "\(base)/\(path)").split(separator: "/") where part != "." {
      if part == ".." { _ = parts.popLast() } else { parts.append(part) }
    }
    return "/" + parts.joined(separator: "/")
  }

  static func relative(_ path: String, from base: String) -> String {
    let start = base.split(separator: "/")
    let end = path.split(separator: "/")
    let shared = zip(start, end).prefix { $0 == $1 }.count
    let parts = Array(repeating: "..", count: start.count - shared) + end[shared...]
    return parts.isEmpty ? "." : parts.joined(separator: "/")
  }

  static func parent(of path: String) -> String { absolute("..", from: path) }
  static func name(of path: String) -> String { String(path.split(separator: "/").last ?? "") }
  static func exists(_ path: String) -> Bool { FileManager.default.fileExists(atPath: path) }

  static func isFolder(_ path: String) -> Bool {
    var isFolder: ObjCBool = false
    return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) && isFolder.boolValue
  }

  static func names(in folder: String) -> [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted()
  }

  /// The path as the disk spells it. A Mac ignores case, so a project can have it wrong for years.
  static func onDisk(_ path: String) -> String? {
    if exists(path) { return path }
    var found = ""
    for part in path.split(separator: "/") {
      let spelling =
        exists("\(found)/\(part)")
        ? String(part) : names(in: found + "/").first { $0.lowercased() == part.lowercased() }
      guard let spelling else { return nil }
      found += "/" + spelling
    }
    return found
  }
}
