import TintypeScene

/// Collects one pass's diagnostics, each once, in the order they arose.
final class DiagnosticLog {
  private(set) var diagnostics: [Diagnostic] = []
  private var seen: Set<Diagnostic> = []

  func add(_ subject: String, _ message: String) {
    let diagnostic = Diagnostic(subject: subject, message: message)
    if seen.insert(diagnostic).inserted { diagnostics.append(diagnostic) }
  }

  func add(contentsOf other: DiagnosticLog) {
    for found in other.diagnostics { add(found.subject, found.message) }
  }
}
