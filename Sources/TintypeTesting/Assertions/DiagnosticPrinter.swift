import TintypeBase
import TintypeDiff
import TintypeScene
import TintypeStore

/// Shows each diagnostic in the test's output, the first time that a process meets it.
enum DiagnosticPrinter {
  private static let mostCutsShown: Int = 5
  private static let shown: Locked<Set<String>> = Locked([])

  static func print(_ diagnostics: [some CustomStringConvertible], at id: SnapshotID) {
    // A worker's diagnostics go to its parent, with its results.
    guard Worker.current == nil else { return }
    for line in lines(for: diagnostics, at: id) { Swift.print(line) }
  }

  /// Names the cuts that a preview ran through, those that put its pictures in doubt first.
  static func lines(forCuts cuts: [String], in preview: PreviewEntry) -> [String] {
    let isDoubtful = { (cut: String) in cut.hasSuffix("the real screen.") }
    let distinct = Set(cuts).sorted()
    let ordered = distinct.filter(isDoubtful) + distinct.filter { !isDoubtful($0) }
    let more = ordered.count > mostCutsShown ? ["and \(ordered.count - mostCutsShown) more, in the report."] : []
    let heading = "note: Tintype: \(preview.subject) ran through \(Wording.count(ordered.count, "cut")):"
    return ordered.isEmpty
      ? [] : ([heading] + (ordered.prefix(mostCutsShown) + more).map { "  " + $0 }).map { Wording.printable($0) }
  }

  static func lines(for diagnostics: [some CustomStringConvertible], at id: SnapshotID) -> [String] {
    shown.withLock { shown in diagnostics.filter { shown.insert($0.description).inserted } }
      .map { Wording.printable("\(id.filePath):\(id.line): note: Tintype: \($0)") }
  }
}
