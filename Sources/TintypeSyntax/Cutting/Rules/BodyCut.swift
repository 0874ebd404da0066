import SwiftSyntax

/// A function or a property keeps its signature, and does as little as that allows.
struct BodyCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? { Body(node)?.node.span }

  func edits(for cutting: Cutting) -> [Edit] {
    guard let body = Body(cutting.node) else { return [] }
    return [Edit(cutting.site.piece, "{ \(statements(for: body, mark: cutting.mark)) ", .lostLines, "}")]
  }

  private func statements(for body: Body, mark: String) -> String {
    let effects = body.signature?.effectSpecifiers
    if let initializer = body.owner.as(InitializerDeclSyntax.self) {
      if initializer.optionalMark != nil { return "_cutChoice(\(mark)); return nil" }
      return effects?.throwsClause == nil ? "_cutBeyondRepair(\(mark))" : "throw _cutChoice(\(mark))"
    }
    if effects?.asyncSpecifier != nil, effects?.throwsClause != nil { return "throw _cutChoice(\(mark))" }
    guard body.result != nil else { return "_cut(\(mark))" }
    guard body.returnsView else { return "_cutRequired(\(mark))" }
    // What only dresses a view leaves that view to be seen.
    if body.signature?.parameterClause.compactText == "(content:Content)" { return "content._cutModifier(\(mark))" }
    let isModifier = body.owner.enclosingType?.path == "View" && body.signature != nil
    return isModifier ? "_cutModifier(\(mark))" : "_cut(\(mark))"
  }
}
