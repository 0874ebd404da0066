import Foundation

/// What Linux says about the processes that are running.
enum ProcessTable {
  static var all: [pid_t] {
    ((try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []).compactMap { pid_t($0) }
  }

  /// Nil once the process has ended.
  static func parent(of process: pid_t) -> pid_t? {
    // The state and the parent follow the name, which may hold anything.
    let fields = text("stat", of: process).split(separator: ")").last?.split(separator: " ") ?? []
    return fields.count > 1 && fields[0] != "Z" ? pid_t(fields[1]) : nil
  }

  /// Its soft limit on file locks, unless it has none.
  static func lockLimit(of process: pid_t) -> rlim_t? {
    text("limits", of: process).firstMatch(of: #/Max file locks +(\d+)/#).flatMap { rlim_t($0.1) }
  }

  /// A file under `/proc`, or nil if it cannot be opened.
  static func text(at path: String) -> String? {
    guard let file = FileHandle(forReadingAtPath: "/proc/\(path)") else { return nil }
    return String(decoding: (try? file.readToEnd()) ?? Data(), as: UTF8.self)
  }

  private static func text(_ file: String, of process: pid_t) -> String { text(at: "\(process)/\(file)") ?? "" }
}
