import SwiftSyntax

/// An argument goes, so that its default applies.
struct ArgumentCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? {
    node.as(LabeledExprSyntax.self).map { node.span.lowerBound..<$0.expression.span.upperBound }
  }

  func edits(for cutting: Cutting) -> [Edit] {
    let removal = Edit.removing(cutting.node)
    guard let call = cutting.node.parent?.parent?.as(FunctionCallExprSyntax.self) else { return [removal] }
    // The picture is told by wrapping the call, so that it ends the chain in the same type.
    let isWrappable = ExprSyntax(call).links.allSatisfy { !$0.is(OptionalChainingExprSyntax.self) }
    let isDelegation = call.calledExpression.lastToken(viewMode: .sourceAccurate)?.text == "init"
    guard isWrappable, !isDelegation, ExprSyntax(call).headName != nil else { return [removal] }
    return [Edit(call.span, "_cutArgument(\(cutting.name), of: ", .source(call.span), ")"), removal]
  }
}
