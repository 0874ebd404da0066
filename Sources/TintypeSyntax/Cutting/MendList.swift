import Foundation

/// A side package's `mends.txt`: the cuts that the team has accepted.
package struct MendList: Equatable, Sendable {
  /// Each cut of a file, with the compiler's reason for it.
  package typealias FileCuts = [Cut: String]
  /// By each file's path from the module's folder.
  package typealias ModuleCuts = [String: FileCuts]

  package struct Entry: Hashable {
    package let module: String
    package let file: String
    package let cut: Cut
  }

  package struct Mistake: Error, CustomStringConvertible {
    package let description: String
  }

  package static let fileName: String = "mends.txt"
  private static let heading: String = """
    # What Linux cannot compile, and so is cut from the copy that Tintype builds. Your own files are never changed.
    # `tintype record` writes this list, and `tintype verify` makes these cuts and no others.
    # If record takes a name from a package for a typing error, add a line here: absent NAME
    """

  /// Names that the team says are no typing errors.
  package var absentNames: Set<String> = []
  package var modules: [String: ModuleCuts] = [:]

  package init() {}

  /// Reads the list in a side package. One that has none has no cuts.
  package init(in folder: String) throws {
    let path = "\(folder)/\(Self.fileName)"
    guard FileManager.default.fileExists(atPath: path) else {
      self.init()
      return
    }
    var encoding = String.Encoding.utf8
    guard let text = try? String(contentsOfFile: path, usedEncoding: &encoding) else {
      throw Mistake(
        description: "\(path):1: It cannot be read as text. Save it as UTF-8, or delete it and record again.")
    }
    try self.init(text: text, path: path)
  }

  package init(text: String, path: String) throws {
    var reader = Reader()
    let lines = text.trimmingPrefix("\u{FEFF}").split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    for (index, line) in lines.enumerated() {
      guard let complaint = reader.read(line.trimmingCharacters(in: .whitespaces), into: &self) else { continue }
      throw Mistake(
        description: "\(path):\(index + 1): \(complaint) Correct the line, or delete the file and run `tintype record`."
      )
    }
  }

  package var allCuts: Set<Entry> {
    Set(
      modules.flatMap { module, files in
        files.flatMap { file, cuts in cuts.keys.map { Entry(module: module, file: file, cut: $0) } }
      })
  }

  package var text: String {
    var lines = [Self.heading] + absentNames.sorted().map { "absent \($0)" }
    for (module, files) in modules.sorted(by: { $0.key < $1.key }) where !files.values.allSatisfy(\.isEmpty) {
      lines += ["", "module \(module)"]
      for (file, cuts) in files.sorted(by: { $0.key < $1.key }) where !cuts.isEmpty {
        lines += ["  file \(file)"] + Self.lines(for: cuts)
      }
    }
    return lines.joined(separator: "\n") + "\n"
  }

  private static func lines(for cuts: FileCuts) -> [String] {
    var lines: [String] = []
    var declaration: String?
    for (cut, reason) in cuts.sorted(by: { $0.key < $1.key }) {
      if cut.declaration != declaration { lines.append("    in \(cut.declaration)") }
      declaration = cut.declaration
      lines.append("      \(cut.kind.rawValue)\(cut.ordinal > 1 ? " \(cut.ordinal)" : ""): \(cut.text)")
      if !reason.isEmpty { lines.append("        because \(reason)") }
    }
    return lines
  }
}

extension MendList {
  /// Where in the list the lines so far have led.
  private struct Reader {
    private var module: String?
    private var file: String?
    private var declaration: String?
    private var cut: Cut?

    /// Returns what is wrong with the line, if anything.
    mutating func read(_ line: String, into list: inout MendList) -> String? {
      guard !line.isEmpty, !line.hasPrefix("#") else { return nil }
      if ["<<<<<<<", "=======", ">>>>>>>"].contains(where: line.hasPrefix) { return "It has a merge conflict." }
      if let match = line.wholeMatch(of: #/([a-z]+)(?:\s+([0-9]+))?:\s*(.+)/#) {
        return readCut(String(match.1), ordinal: match.2, text: match.3, into: &list)
      }
      let word = line.prefix { !$0.isWhitespace }
      let rest = line.dropFirst(word.count).trimmingCharacters(in: .whitespaces)
      switch word {
      case _ where rest.isEmpty: return "\"\(word)\" needs something after it."
      case "absent": list.absentNames.insert(rest)
      case "module": self = Reader(module: rest)
      case "file" where module != nil: self = Reader(module: module, file: rest)
      case "in" where file != nil: self = Reader(module: module, file: file, declaration: rest)
      case "because":
        guard let module, let file, let cut else { return "A reason must follow a cut." }
        list.modules[module]?[file]?[cut] = rest
      case "file": return "A file must follow a line: module NAME."
      case "in": return "A declaration must follow a line: file PATH."
      default: return "\"\(word)\" is not one of absent, module, file, in and because, and the line is no cut."
      }
      return nil
    }

    private mutating func readCut(_ name: String, ordinal: Substring?, text: Substring, into list: inout MendList)
      -> String?
    {
      guard let kind = CutKind(rawValue: name) else { return "There is no kind of cut named \"\(name)\"." }
      guard let module, let file, let declaration else { return "A cut must follow a line: in DECLARATION." }
      guard let number = Int(ordinal ?? "1"), number > 0 else { return "A cut's number counts from 1." }
      let spelling = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
      let made = Cut(kind, spelling, in: declaration, ordinal: number)
      list.modules[module, default: [:]][file, default: [:]][made] = ""
      cut = made
      return nil
    }
  }
}
