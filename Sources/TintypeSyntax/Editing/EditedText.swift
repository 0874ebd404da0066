/// Source with edits made, in which every line keeps its number and every byte knows where it came from.
package struct EditedText: Sendable {
  /// Where a byte came from.
  package struct Origin: Equatable, Sendable {
    /// The byte of the file, or the first byte of what an edit replaced.
    package var offset: Int
    /// The index of the cut that wrote it.
    package var cut: Int?
  }

  private struct Run {
    let start: Int
    let origin: Origin
    let isCopied: Bool
  }

  package private(set) var bytes: [UInt8] = []
  private var runs: [Run] = []
  /// The file that the compiler is told the text is in.
  private let path: String?

  /// An edit that lies inside another gives way to it, unless that one keeps those bytes. Of two equals the first wins.
  init(_ source: SwiftSource, in range: Range<Int>? = nil, edits: [Edit], header: String = "", path: String? = nil) {
    self.path = path
    write(header + location(1), for: Origin(offset: 0))
    let ordered = edits.sorted { Self.rank(of: $0) < Self.rank(of: $1) }
    copy(range ?? source.bytes.indices, of: source, edits: ordered[...])
  }

  package var text: String { String(decoding: bytes, as: UTF8.self) }

  /// The origin of a place as the compiler gives it: a line and a byte of that line, both from 1.
  package func origin(line: Int, column: Int) -> Origin {
    var lineStart = 0
    for _ in 1..<max(1, line) { lineStart = bytes[lineStart...].firstIndex(of: 0x0A).map { $0 + 1 } ?? lineStart }
    let offset = lineStart + column - 1
    guard let run = runs.last(where: { $0.start <= offset }) else { return Origin(offset: 0) }
    return run.isCopied ? Origin(offset: run.origin.offset + offset - run.start) : run.origin
  }

  /// Of two that start together, the longer comes first.
  private static func rank(of edit: Edit) -> (Int, Int) { (edit.range.lowerBound, -edit.range.count) }

  private mutating func copy(_ range: Range<Int>, of source: SwiftSource, edits: ArraySlice<Edit>) {
    var position = range.lowerBound
    for index in edits.indices {
      let edit = edits[index]
      guard edit.range.lowerBound < range.upperBound else { break }
      guard edit.range.lowerBound >= position, edit.range.upperBound <= range.upperBound else { continue }
      copy(position..<edit.range.lowerBound, of: source)
      make(edit, in: source, inner: edits[(index + 1)...])
      position = edit.range.upperBound
    }
    copy(position..<range.upperBound, of: source)
  }

  private mutating func make(_ edit: Edit, in source: SwiftSource, inner: ArraySlice<Edit>) {
    let origin = Origin(offset: edit.range.lowerBound, cut: edit.cut)
    let lineCount = { (range: Range<Int>) in source.bytes[range].count { $0 == 0x0A } }
    var lost = lineCount(edit.range)
    for case .source(let kept) in edit.pieces { lost -= lineCount(kept) }
    for piece in edit.pieces + [.lostLines] {
      switch piece {
      case .text(let text): write(text, for: origin)
      case .source(let kept): copy(kept, of: source, edits: inner)
      case .lostLines where lost > 0:
        write("/*" + String(repeating: "\n", count: lost) + "*/", for: origin)
        lost = 0
      case .lostLines: break
      case .lineNumber(let line): write(location(line), for: origin)
      }
    }
  }

  private func location(_ line: Int) -> String {
    path.map { "#sourceLocation(file: \($0.swiftLiteral), line: \(line))\n" } ?? ""
  }

  private mutating func copy(_ range: Range<Int>, of source: SwiftSource) {
    guard !range.isEmpty else { return }
    runs.append(Run(start: bytes.count, origin: Origin(offset: range.lowerBound), isCopied: true))
    bytes += source.bytes[range]
  }

  private mutating func write(_ text: String, for origin: Origin) {
    guard !text.isEmpty else { return }
    runs.append(Run(start: bytes.count, origin: origin, isCopied: false))
    bytes += text.utf8
  }
}
