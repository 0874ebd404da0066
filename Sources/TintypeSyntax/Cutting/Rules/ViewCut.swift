import SwiftSyntax

/// A view becomes a labelled placeholder, whose pixels follow its text and the values that it was given.
struct ViewCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? { node.is(ExprSyntax.self) ? node.span : nil }

  func edits(for cutting: Cutting) -> [Edit] {
    let inputs = inputs(of: cutting.node).joined(separator: ", ")
    return [Edit(cutting.site.piece, "_cutView(", .lostLines, "\(cutting.mark), inputs: [\(inputs)])")]
  }

  /// The variables that it reads, each with the properties after it. A closure's are known only if they are stored.
  private func inputs(of view: Syntax) -> [String] {
    let stored = Set(view.enclosingType?.members.filter(isPlainData).flatMap(\.declaredNames) ?? [])
    var found: [String] = []
    for reference in view.descendants.compactMap({ $0.as(DeclReferenceExprSyntax.self) }) {
      let name = reference.baseName.text
      guard reference.keyPathInParent != \MemberAccessExprSyntax.declName,
        reference.parent?.is(KeyPathPropertyComponentSyntax.self) == false,
        name.trimmingPrefix("$").first?.isLowercase == true
      else { continue }
      if reference.lineage.prefix(while: { $0 != view }).contains(where: { $0.is(ClosureExprSyntax.self) }) {
        if stored.contains(name) { found.append("self." + name) }
      } else if let path = propertyPath(from: ExprSyntax(reference)), path != "self" {
        found.append(path)
      }
    }
    return Set(found).sorted().map { "\($0) as Any" }
  }

  /// The result is nil for a function.
  private func propertyPath(from head: ExprSyntax) -> String? {
    var path = head
    while let longer = path.continuation, longer.is(MemberAccessExprSyntax.self) { path = longer }
    return path.continuation?.is(FunctionCallExprSyntax.self) == true ? path.operand?.compactText : path.compactText
  }

  private func isPlainData(_ member: DeclSyntax) -> Bool {
    guard let binding = member.as(VariableDeclSyntax.self)?.bindings.first else { return false }
    return binding.accessorBlock == nil && !member.modifierNames.contains("static")
      && member.attributeList.allSatisfy { ["State", "Binding"].contains($0.name) }
  }
}
