import TintypeDiff
import TintypeScene
import TintypeStore

/// Shows each diagnostic in the test's output, the first time that a process meets it.
enum DiagnosticPrinter {
  private static let shown: Locked<Set<String>> = Locked([])

  static func print(_ diagnostics: [some CustomStringConvertible], at id: SnapshotID) {
    // A worker's diagnostics go to its parent, with its results.
    guard Worker.current == nil else { return }
    for line in lines(for: diagnostics, at: id) { Swift.print(line) }
  }

  static func lines(for diagnostics: [some CustomStringConvertible], at id: SnapshotID) -> [String] {
    shown.withLock { shown in diagnostics.filter { shown.insert($0.description).inserted } }
      .map { Wording.printable("\(id.filePath):\(id.line): note: Tintype: \($0)") }
  }
}
