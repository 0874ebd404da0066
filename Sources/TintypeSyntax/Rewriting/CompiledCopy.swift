import SwiftSyntax

/// What is compiled in the place of a file: its text under the rewrite rules and its cuts, with its previews expanded.
package struct CompiledCopy {
  private let file: OriginalFile
  private let rewrites: [Edit]
  private let imports: [String]
  private let impliedImports: [String]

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
    func used(_ modules: [(module: String, prefixes: [String])]) -> [String] {
      modules.filter { part in words.contains { word in part.prefixes.contains(where: word.hasPrefix) } }.map(\.module)
    }
    // On iOS, Foundation alone brings Core Graphics's types, ObservableObject and localised strings.
    imports = ["SwiftUI"] + used(KnownModules.foundationParts)
    impliedImports = used(KnownModules.impliedFrameworks)
  }

  /// The text for a build, whose errors and traps point at the original. A cut whose piece is gone is passed over.
  package func text(cutting cuts: some Collection<Cut> = [Cut]()) -> EditedText {
    var sites: [CutSite] = []
    if !cuts.isEmpty {
      var index = CutIndex(file.source)
      sites = cuts.sorted().compactMap { index.site(of: $0) }
    }
    return EditedText(
      file.source, edits: edits(for: sites) + rewrites, header: header(hasCuts: !sites.isEmpty), path: file.path)
  }

  /// The text to ask the compiler about. With `members`, every other body is emptied, so that it takes no time.
  package func trial(cutting sites: [CutSite], checking members: Set<Syntax>?) -> EditedText {
    let resting = members.map { file.source.members.subtracting($0).flatMap(Self.emptying) } ?? []
    return EditedText(file.source, edits: resting + edits(for: sites) + rewrites, header: header(hasCuts: true))
  }

  private func header(hasCuts: Bool) -> String {
    (imports + (hasCuts ? ["TintypeCuts"] : [])).map { "import \($0)\n" }.joined()
      + impliedImports.map { "#if canImport(\($0))\nimport \($0)\n#endif\n" }.joined()
  }

  private func edits(for sites: [CutSite]) -> [Edit] {
    sites.enumerated().flatMap { index, site in
      site.kind.rule.edits(for: Cutting(site: site, file: file, sites: sites)).map { edit in
        var marked = edit
        marked.cut = index
        return marked
      }
    }
  }

  private static func emptying(_ member: Syntax) -> [Edit] {
    if member.isPreview { return [.removing(member)] }
    guard member.is(DeclSyntax.self), TypeDeclaration(member) == nil else { return [] }
    return member.descendants.compactMap(Body.init).compactMap { body in
      if body.returnsView { return .replacing(body.node, with: "{ return SwiftUI.EmptyView() }") }
      let isOpaque = body.result?.mentions("some") ?? false
      return isOpaque || body.owner.is(InitializerDeclSyntax.self)
        ? nil : .replacing(body.node, with: "{ fatalError() }")
    }
  }
}
