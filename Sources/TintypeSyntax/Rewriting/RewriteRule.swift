/// One way in which source for iOS must be spelled differently to mean the same on Linux. It always applies.
protocol RewriteRule: Sendable {
  func edits(in file: OriginalFile) -> [Edit]
}

let rewriteRules: [any RewriteRule] = [
  Representables(), UIKitViews(), AppScenes(), Playgrounds(), Imports(), PlatformConditions(), AppleAttributes(),
  Selectors(), ResourceLiterals(), ModuleBundle(), EmptyAttributedStrings(), UnavailableCases(),
]

/// A file of the team's, and what is known around it.
package struct OriginalFile: Sendable {
  package let source: SwiftSource
  /// The whole path, where errors point.
  package let path: String
  let module: ModuleOutline

  package init(_ source: SwiftSource, path: String, in module: ModuleOutline) {
    self.source = source
    self.path = path
    self.module = module
  }
}
