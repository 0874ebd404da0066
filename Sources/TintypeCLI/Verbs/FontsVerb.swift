import Foundation
import TintypeBase
import TintypeDiff
import TintypeStore
import TintypeText

struct FontsVerb: Verb {
  let name: String = "fonts"
  let summary: String = "Check, add or remove the fonts that snapshots use."
  let usage: String = "[add PATH... | remove PATH...]"
  let discussion: String = """
    Keeps fonts.txt, beside Package.swift, which names each font with its digest. Commit it: tests read it, and fail if a
    font is missing or different. Alone, this checks the list. Adding a file again accepts its new contents.

      tintype fonts add /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf
    """
  let options: [Option] = []
  let operands: ClosedRange<Int> = 0...Int.max

  func run(_ arguments: Arguments, in session: Session) throws -> ExitStatus {
    let root = try session.packageRoot()
    var list = try FontList(at: URL(fileURLWithPath: "\(root)/\(FontList.fileName)"))
    guard let action = arguments.operands.first else {
      try list.check()
      for entry in list.entries { session.say(entry.path) }
      session.say("\(Wording.count(list.entries.count, "font file")), as listed.", style: .bold)
      return .same
    }
    let paths = arguments.operands.dropFirst().map { Self.spelling(of: session.path($0), from: root) }
    guard action == "add" || action == "remove", !paths.isEmpty else {
      throw arguments.error("fonts takes add or remove, and then the paths of font files.")
    }
    let notes = try paths.map { path in
      if action == "add" { return "Added \(path): \(Wording.list(try list.add(path)))." }
      guard list.remove(path) else { throw StoreError("\(session.shown(list.file.path)) does not name \(path).") }
      return "Removed \(path)."
    }
    if action == "add" { try list.check() }
    try Files.write(Array(list.text.utf8), to: list.file.path)
    for note in notes { session.say(note) }
    session.say("Commit \(session.shown(list.file.path)), and record again.", style: .bold)
    return .same
  }

  /// A file in the team's repository is named from the package, so that the list suits every checkout.
  private static func spelling(of path: String, from root: String) -> String {
    let above = Array(sequence(first: root) { $0 == "/" ? nil : Files.parent(of: $0) })
    let top = above.firstIndex { Files.exists("\($0)/.git") } ?? 0
    guard let steps = above[...top].firstIndex(where: { path.hasPrefix($0 + "/") }) else { return path }
    return String(repeating: "../", count: steps) + path.dropFirst(above[steps].count + 1)
  }
}
