import SwiftSyntax
import TintypeSyntax

extension Ladder {
  private static let comparisons: Set<String> = ["==", "!=", "<=", ">=", "===", "!==", "~="]
  /// Parts of an expression that can give no value of their own.
  private static let fragments: Set<SyntaxKind> = [
    .assignmentExpr, .binaryOperatorExpr, .closureExpr, .typeExpr, .patternExpr, .discardAssignmentExpr, .superExpr,
  ]

  func expressionRungs(at expression: ExprSyntax) -> [CutSite?] {
    guard canBeCut(expression) else { return [] }
    var rungs: [CutSite?] = []
    if !isInBase(of: expression), isModifier(expression) { rungs.append(CutSite(.modifier, at: expression)) }
    // A chain goes whole, but a view keeps its modifiers.
    let isModified = views.isModified(expression)
    guard expression.continuation == nil || isModified, !isUnderEffect(expression) else { return rungs }
    if isModified || views.isPlacedAsView(expression) { rungs.append(CutSite(.view, at: expression)) }
    if !isUntypedBinding(expression) { rungs.append(CutSite(.expression, at: expression)) }
    if needsItsType(expression) { rungs.append(CutSite(.required, at: expression)) }
    return rungs
  }

  /// Dropping a modifier cannot mend the view before it.
  private func isInBase(of call: ExprSyntax) -> Bool {
    call.operand?.as(MemberAccessExprSyntax.self)?.base?.span.encloses(start.span) ?? false
  }

  private func isModifier(_ call: ExprSyntax) -> Bool {
    guard call.is(FunctionCallExprSyntax.self) else { return false }
    let isOnView =
      error.name == "could_not_find_value_member" && views.isView(error.quoted.first ?? "")
      && call.methodName == error.quoted.last
    return isOnView || views.isModifier(call)
  }

  private func canBeCut(_ expression: ExprSyntax) -> Bool {
    if Self.fragments.contains(expression.kind) || isAssignment(Syntax(expression)) { return false }
    if expression.keyPathInParent == \MemberAccessExprSyntax.declName { return false }
    if expression.parent?.is(ExpressionStmtSyntax.self) == true { return false }
    let callee = expression.as(FunctionCallExprSyntax.self)?.calledExpression.compactText
    if callee == "super.init" || callee == "self.init" { return false }
    // Only what is read can be replaced by a value.
    for part in expression.lineage.prefix(while: { !$0.is(CodeBlockItemSyntax.self) }) {
      let isTarget =
        part.keyPathInParent == \InfixOperatorExprSyntax.leftOperand && part.parent.map(isAssignment) == true
      let isInner = part.id != expression.id && [.inOutExpr, .keyPathExpr].contains(part.kind)
      if isTarget || isInner || part.is(PatternSyntax.self) || isWrapperKey(part) { return false }
    }
    return true
  }

  /// What a wrapper such as `@Environment` looks its value up by.
  private func isWrapperKey(_ part: Syntax) -> Bool {
    part.parent?.parent?.is(AttributeSyntax.self) == true
      && part.as(LabeledExprSyntax.self).map { $0.label == nil } == true
  }

  private func isAssignment(_ node: Syntax) -> Bool {
    guard let symbol = node.as(InfixOperatorExprSyntax.self)?.operator.compactText else { return false }
    return symbol.hasSuffix("=") && !Self.comparisons.contains(symbol)
  }

  /// `try` and `await` go with what they mark.
  private func isUnderEffect(_ expression: ExprSyntax) -> Bool {
    [.tryExpr, .awaitExpr].contains(expression.parent?.kind)
  }

  private func isUntypedBinding(_ expression: ExprSyntax) -> Bool {
    expression.parent?.parent?.as(OptionalBindingConditionSyntax.self).map { $0.typeAnnotation == nil } ?? false
  }

  /// Whether the code around it cannot do without a value: dropping more would only lose more.
  private func needsItsType(_ expression: ExprSyntax) -> Bool {
    guard let parent = expression.parent else { return false }
    if parent.is(ReturnStmtSyntax.self) { return true }
    if parent.is(InitializerClauseSyntax.self) {
      let owner = parent.parent
      return owner?.is(FunctionParameterSyntax.self) == true
        || owner?.as(PatternBindingSyntax.self)?.typeAnnotation != nil
    }
    guard expression.enclosingBody?.owner.is(InitializerDeclSyntax.self) == true else { return false }
    let callee = parent.parent?.parent?.as(FunctionCallExprSyntax.self)?.calledExpression.compactText
    return isAssignment(parent) && expression.enclosing(ClosureExprSyntax.self) == nil
      || callee?.hasSuffix(".init") == true
  }
}
