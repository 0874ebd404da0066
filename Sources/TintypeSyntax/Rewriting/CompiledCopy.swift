import SwiftSyntax

/// What is compiled in the place of a file: its text under the rewrite rules, with its previews expanded.
package struct CompiledCopy {
  private let file: OriginalFile
  private let rewrites: [Edit]
  private let imports: [String]

  package init(of file: OriginalFile) {
    self.file = file
    let rules = rewriteRules.flatMap { $0.edits(in: file) }
    let previews = file.source.macros(named: "Preview").enumerated().flatMap { number, macro in
      PreviewExpansion(macro, in: file.source).edits(
        declaring: "private struct _Preview\(number)", line: "\(file.source.line(at: macro.pound.span.lowerBound))",
        rewrites: rules)
    }
    rewrites = previews + rules
    let words = Set(file.source.tokens.map(\.text))
    let parts = KnownModules.foundationParts.filter { part in
      words.contains { word in part.prefixes.contains(where: word.hasPrefix) }
    }
    // On iOS, Foundation alone brings Core Graphics's types, ObservableObject and localised strings.
    imports = ["SwiftUI"] + parts.map(\.module)
  }

  /// The text for a build, whose errors and traps point at the original.
  package func text() -> EditedText {
    EditedText(file.source, edits: rewrites, header: imports.map { "import \($0)\n" }.joined(), path: file.path)
  }
}
