import SwiftSyntax

/// A chain is an expression with members, calls and subscripts after it, such as `Text(name).bold()`.
extension ExprSyntax {
  /// The chain without its last link.
  package var operand: ExprSyntax? {
    switch Syntax(self).as(SyntaxEnum.self) {
    case .memberAccessExpr(let link): link.base
    case .functionCallExpr(let link): link.calledExpression
    case .subscriptCallExpr(let link): link.calledExpression
    case .optionalChainingExpr(let link): link.expression
    case .forceUnwrapExpr(let link): link.expression
    case .genericSpecializationExpr(let link): link.expression
    case .postfixIfConfigExpr(let link): link.base
    default: nil
    }
  }

  /// The chain with one more link.
  package var continuation: ExprSyntax? { parent?.as(ExprSyntax.self).flatMap { $0.operand == self ? $0 : nil } }

  /// The chain and each shorter one, down to its head.
  package var links: some Sequence<ExprSyntax> { sequence(first: self, next: \.operand) }

  /// The name that the chain begins with.
  package var headName: String? { Array(links).last?.as(DeclReferenceExprSyntax.self)?.baseName.bareName }

  /// The name of the method, if the last link calls one.
  package var methodName: String? {
    self.as(FunctionCallExprSyntax.self)?.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.bareName
  }
}
