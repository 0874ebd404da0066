import SwiftSyntax

/// Goes between a file's nodes and the names that cuts have in `mends.txt`.
package struct CutIndex {
  private struct Group: Hashable {
    let declaration: String
    let kind: CutKind
  }

  private let source: SwiftSource
  private var nodesByDeclaration: [String: [Syntax]] = [:]
  private var sitesByText: [Group: [String: [CutSite]]] = [:]

  package init(_ source: SwiftSource) {
    self.source = source
    var pending = [(node: source.tree, declaration: source.tree.declarationName)]
    while let (node, outer) = pending.popLast() {
      let declaration = node.ownName == nil ? outer : node.declarationName
      nodesByDeclaration[declaration, default: []].append(node)
      let children = node.children(viewMode: .sourceAccurate).filter { !$0.is(TokenSyntax.self) }
      pending += children.reversed().map { ($0, declaration) }
    }
  }

  /// The result is nil if the file no longer has that piece.
  package mutating func site(of cut: Cut) -> CutSite? {
    let equals = sites(in: Group(declaration: cut.declaration, kind: cut.kind))[cut.text, default: []]
    return equals.dropFirst(cut.ordinal - 1).first
  }

  package mutating func cut(at site: CutSite) -> Cut {
    let group = Group(declaration: site.node.declarationName, kind: site.kind)
    let text = source.spelling(of: site.piece)
    let earlier = sites(in: group)[text, default: []].prefix { $0 != site }
    return Cut(site.kind, text, in: group.declaration, ordinal: earlier.count + 1)
  }

  private mutating func sites(in group: Group) -> [String: [CutSite]] {
    if let known = sitesByText[group] { return known }
    let all = nodesByDeclaration[group.declaration, default: []].compactMap { CutSite(group.kind, at: $0) }
    let found = Dictionary(grouping: all) { source.spelling(of: $0.piece) }
    sitesByText[group] = found
    return found
  }
}

extension SwiftSource {
  /// Every member, as `Syntax.member` means it.
  package var members: Set<Syntax> {
    var found: Set<Syntax> = []
    var pending = [tree]
    while let node = pending.popLast() {
      if node.ownName != nil { found.insert(node) }
      if node.ownName == nil || TypeDeclaration(node) != nil { pending += node.children(viewMode: .sourceAccurate) }
    }
    return found.union([tree])
  }
}

extension Syntax {
  /// The outermost member that it lies in, or else the innermost type, or else the file.
  package var member: Syntax {
    let named = lineage.filter { $0.ownName != nil }
    return named.last { TypeDeclaration($0) == nil } ?? named.first ?? root
  }

  /// That member's name, after those of the types around it.
  package var declarationName: String {
    let names = member.lineage.compactMap(\.ownName).reversed().joined(separator: ".")
    return names.isEmpty ? "(top level)" : names.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  fileprivate var ownName: String? {
    let labels = { (clause: FunctionParameterClauseSyntax) in
      "(" + clause.parameters.map { $0.firstName.text + ":" }.joined() + ")"
    }
    switch self.as(SyntaxEnum.self) {
    case .functionDecl(let function): return function.name.text + labels(function.signature.parameterClause)
    case .initializerDecl(let initializer): return "init" + labels(initializer.signature.parameterClause)
    case .subscriptDecl(let subscripting): return "subscript" + labels(subscripting.parameterClause)
    case .deinitializerDecl: return "deinit"
    case .extensionDecl(let extending): return extending.extendedType.compactText
    case .macroExpansionDecl, .macroExpansionExpr:
      guard isPreview else { return nil }
      return "#Preview" + (previewTitle.map { "(\($0))" } ?? "")
    default: return self.is(DeclSyntax.self) ? declaredNames.first : nil
    }
  }

  /// The name that a `#Preview` is given, if that is a literal.
  var previewTitle: String? {
    let first = asProtocol((any FreestandingMacroExpansionSyntax).self)?.arguments.first
    return first?.label == nil ? first?.expression.as(StringLiteralExprSyntax.self)?.trimmedDescription : nil
  }
}
