import SwiftSyntax

/// A statement does nothing, or among views is a placeholder.
struct StatementCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? { node.as(CodeBlockItemSyntax.self)?.item.span }

  func edits(for cutting: Cutting) -> [Edit] {
    let item = cutting.node.as(CodeBlockItemSyntax.self)?.item
    let expression = item?.as(ExpressionStmtSyntax.self)?.expression ?? item?.as(ExprSyntax.self)
    let isChoice =
      expression?.is(SwitchExprSyntax.self) == true || expression?.is(IfExprSyntax.self) == true
      || item?.is(GuardStmtSyntax.self) == true
    return [cutting.calling(isChoice ? "_cutChoice" : "_cut")]
  }
}
