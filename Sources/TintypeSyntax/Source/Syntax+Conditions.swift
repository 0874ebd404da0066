import SwiftSyntax

extension SyntaxProtocol {
  /// Whether every `#if` around it is sure to hold in a debug build for the iOS simulator.
  package var isActiveOnIOS: Bool {
    lineage.compactMap { $0.as(IfConfigClauseSyntax.self) }.allSatisfy { clause in
      let earlier = clause.parent?.as(IfConfigClauseListSyntax.self)?.prefix { $0 != clause } ?? []
      return earlier.allSatisfy { $0.condition?.truthOnIOS == false }
        && (clause.condition.map(\.truthOnIOS) ?? true) == true
    }
  }
}

extension ExprSyntax {
  /// The value of an `#if`'s condition, or nil where only the compiler can say.
  fileprivate var truthOnIOS: Bool? {
    if let negation = self.as(PrefixOperatorExprSyntax.self) { return negation.expression.truthOnIOS.map(!) }
    if let brackets = self.as(TupleExprSyntax.self) { return brackets.elements.first?.expression.truthOnIOS }
    if let pair = self.as(InfixOperatorExprSyntax.self) {
      let sides = [pair.leftOperand.truthOnIOS, pair.rightOperand.truthOnIOS]
      let decisive = pair.operator.compactText == "||"
      if sides.contains(decisive) { return decisive }
      return sides.contains(nil) ? nil : !decisive
    }
    let text = compactText
    if text.hasPrefix("os(") || text.hasPrefix("targetEnvironment(") { return PlatformConditions.values[text] ?? false }
    return text == "DEBUG" ? true : nil
  }
}
