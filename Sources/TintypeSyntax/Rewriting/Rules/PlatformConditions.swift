import SwiftSyntax

/// `#if` chooses what it would in the iOS simulator.
struct PlatformConditions: RewriteRule {
  static let values: [String: Bool] = ["os(iOS)": true, "os(Linux)": false, "targetEnvironment(simulator)": true]
    .merging(KnownModules.folded.map { ("canImport(\($0))", true) }) { $1 }

  func edits(in file: OriginalFile) -> [Edit] {
    let conditions = file.source.nodes(.ifConfigClause, as: IfConfigClauseSyntax.self).compactMap(\.condition)
    return conditions.flatMap(\.descendants).filter { $0.is(FunctionCallExprSyntax.self) }.compactMap { test in
      Self.values[test.compactText].map { .replacing(test, with: "\($0)") }
    }
  }
}
