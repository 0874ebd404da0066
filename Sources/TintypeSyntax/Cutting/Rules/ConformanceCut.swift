import SwiftSyntax

/// A protocol or a superclass goes. A class stays hashable, identifiable and observable, as its superclass may have been.
struct ConformanceCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? { node.as(InheritedTypeSyntax.self)?.type.span }

  func edits(for cutting: Cutting) -> [Edit] {
    guard let clause = cutting.node.enclosing(InheritanceClauseSyntax.self) else { return [] }
    let entries = Array(clause.inheritedTypes)
    let isClass = clause.parent?.is(ClassDeclSyntax.self) == true
    if isClass, entries[0].id == cutting.node.id { return [Edit(cutting.site.piece, "_AbsentSuperclass")] }
    let kept = entries.filter { !cutting.isCut(.conformance, at: $0) || isClass && $0 == entries[0] }
    guard let last = kept.last else { return [.removing(cutting.node), .removing(clause.colon)] }
    return [.removing(cutting.node)] + (last.trailingComma.map { [.removing($0)] } ?? [])
  }
}
