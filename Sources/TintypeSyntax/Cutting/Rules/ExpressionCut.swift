import SwiftSyntax

/// An expression gives nil, false, 0, "" or [], as its context wants, and otherwise an absent value.
struct ExpressionCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? { node.is(ExprSyntax.self) ? node.span : nil }

  func edits(for cutting: Cutting) -> [Edit] {
    // A request that can fail does, as it would offline.
    if let attempt = cutting.node.as(TryExprSyntax.self), attempt.questionOrExclamationMark == nil,
      attempt.expression.is(AwaitExprSyntax.self)
    {
      return [cutting.calling("try _cutRequest")]
    }
    return [cutting.calling(choosesBranch(cutting.node) ? "_cutChoice" : "_cut")]
  }

  private func choosesBranch(_ node: Syntax) -> Bool {
    node.lineage.prefix { !$0.is(CodeBlockItemSyntax.self) }.contains { part in
      part.is(ConditionElementSyntax.self) || part.keyPathInParent == \TernaryExprSyntax.condition
        || part.keyPathInParent == \SwitchExprSyntax.subject
    }
  }
}
