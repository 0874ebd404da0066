import Foundation
import TintypeBase

/// A package's `fonts.txt`: the font files that its pictures use, each with its digest.
package struct FontList: Sendable {
  package struct Entry: Equatable, Sendable {
    package let digest: String
    /// Absolute, or from the list's folder.
    package let path: String
  }

  /// Why a list cannot be used: a line for each fault, with its remedy.
  package struct Failure: Error, Equatable, CustomStringConvertible {
    package let description: String
  }

  package static let fileName: String = "fonts.txt"
  private static let sizeLimit: Int = 1 << 20
  private static let entryLimit: Int = 1000
  private static let heading: String = """
    # The fonts that snapshots use, each with its digest. `tintype fonts add PATH` writes a line.
    # A character that a view's own font lacks is looked for in these, from the top.
    """

  package let file: URL
  /// Every line, so that comments outlast a change.
  private var lines: [String]

  package var entries: [Entry] { lines.compactMap(Self.entry) }
  package var text: String { lines.joined(separator: "\n") + "\n" }

  /// A file that is not there is an empty list.
  package init(at file: URL) throws(Failure) {
    guard FileManager.default.fileExists(atPath: file.path) else {
      try self.init(Self.heading, at: file)
      return
    }
    guard let data = try? FileHandle(forReadingFrom: file).read(upToCount: Self.sizeLimit + 1) ?? Data(),
      data.count <= Self.sizeLimit
    else { throw Failure(description: "Cannot read \(file.path). It must be a text file of at most 1 MB.") }
    try self.init(String(decoding: data, as: UTF8.self), at: file)
  }

  package init(_ text: String, at file: URL) throws(Failure) {
    self.file = file
    lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
      $0.trimmingCharacters(in: .whitespaces.union(["\u{FEFF}"]))
    }
    while lines.last == "" { lines.removeLast() }
    if let index = lines.firstIndex(where: { !$0.isEmpty && !$0.hasPrefix("#") && Self.entry($0) == nil }) {
      throw Failure(
        description: "Cannot read \(file.path): line \(index + 1) is not a digest and a path. "
          + "Delete it, and run: \(FontAdvice.addCommand) PATH")
    }
    guard entries.count <= Self.entryLimit else {
      throw Failure(
        description: "Cannot read \(file.path): it names over \(Self.entryLimit) fonts. Delete those not in use.")
    }
  }

  /// The list that this process draws with: `TINTYPE_FONTS`, or that of the package which it runs in or was built in.
  package static func find(environment: [String: String], folders: [String]) throws(Failure) -> FontList? {
    if let path = environment["TINTYPE_FONTS"], !path.isEmpty {
      guard FileManager.default.fileExists(atPath: path) else {
        throw Failure(description: "TINTYPE_FONTS is \(path), which does not exist. Correct it, or unset it.")
      }
      return try FontList(at: URL(fileURLWithPath: path))
    }
    for folder in folders {
      let parts = folder.split(separator: "/")
      let above = (0...parts.count).reversed().map { "/" + parts.prefix($0).map { $0 + "/" }.joined() }
      guard let root = above.first(where: { FileManager.default.fileExists(atPath: $0 + "Package.swift") }) else {
        continue
      }
      if FileManager.default.fileExists(atPath: root + fileName) {
        return try FontList(at: URL(fileURLWithPath: root + fileName))
      }
    }
    return nil
  }

  /// Lists a font as it is now, in place of what was listed for its file. Returns its families.
  package mutating func add(_ path: String) throws -> [String] {
    guard !path.contains(where: \.isNewline), path == path.trimmingCharacters(in: .whitespaces) else {
      throw Failure(description: "Cannot list \(Wording.quoted(path)): it breaks a line or ends in a space. Rename it.")
    }
    let url = url(of: path)
    let bytes = try FontRegistry.bytes(at: url)
    let families = try FontRegistry.fonts(in: bytes, named: url.path).map(\.names.family)
    let line = "\(Digest(of: bytes))  \(path)"
    if let index = lineIndex(of: path) { lines[index] = line } else { lines.append(line) }
    return Set(families).sorted()
  }

  /// Returns whether it was listed.
  package mutating func remove(_ path: String) -> Bool {
    guard let index = lineIndex(of: path) else { return false }
    lines.remove(at: index)
    return true
  }

  /// Registers each font that is as listed, and throws for all that are not.
  package func register() throws(Failure) {
    try forEachFont { FontRegistry.prefer(try FontRegistry.register(data: $0, named: $1)) }
  }

  /// Throws what `register` would, and puts no font to use.
  package func check() throws(Failure) {
    var owners: [String: (file: String, bytes: [UInt8])] = [:]
    try forEachFont { bytes, file in
      for name in try FontRegistry.fonts(in: bytes, named: file).map(\.names.postScript) {
        if let owner = owners.updateValue((file, bytes), forKey: name.lowercased()), owner.bytes != bytes {
          throw FontError(file: file, cause: .nameTaken(name, byFile: owner.file))
        }
      }
    }
  }

  private func forEachFont(_ use: (_ bytes: [UInt8], _ file: String) throws -> Void) throws(Failure) {
    var faults: [String] = []
    for entry in entries {
      do {
        try use(bytes(of: entry), url(of: entry.path).path)
      } catch {
        faults.append("\(error)")
      }
    }
    if !faults.isEmpty { throw Failure(description: faults.joined(separator: "\n")) }
  }

  private func bytes(of entry: Entry) throws -> [UInt8] {
    let url = url(of: entry.path)
    guard FileManager.default.fileExists(atPath: url.path) else {
      let remedy = FontAdvice.package(providing: url.path).map { "Run: sudo apt-get install \($0)" }
      throw Failure(
        description: "\(file.path) names \(url.path), which is missing. \(remedy ?? "Restore it, or delete its line.")")
    }
    let bytes = try FontRegistry.bytes(at: url)
    guard Digest(of: bytes).description == entry.digest else {
      // A file that is no font at all, such as a Git LFS pointer, has a remedy of its own.
      _ = try FontRegistry.fonts(in: bytes, named: url.path)
      let isPlain = url.path.allSatisfy { $0.isLetter || $0.isNumber || "/._-".contains($0) }
      let quoted = isPlain ? url.path : "'\(url.path.replacing("'", with: "'\\''"))'"
      throw Failure(
        description: "\(url.path) is not the font that \(file.path) names: its digest differs. Install the version "
          + "that the snapshots were recorded with. To move to this one, run: \(FontAdvice.addCommand) \(quoted)")
    }
    return bytes
  }

  private func url(of path: String) -> URL {
    URL(fileURLWithPath: path.hasPrefix("/") ? path : file.deletingLastPathComponent().path + "/" + path).standardized
  }

  private func lineIndex(of path: String) -> Int? {
    lines.firstIndex { Self.entry($0).map { url(of: $0.path).path } == url(of: path).path }
  }

  private static func entry(_ line: String) -> Entry? {
    let digest = line.prefix { $0.isASCII && $0.isHexDigit }
    let rest = line[digest.endIndex...]
    guard digest.count == 32, rest.first?.isWhitespace == true else { return nil }
    return Entry(digest: digest.lowercased(), path: String(rest.drop(while: \.isWhitespace)))
  }
}
