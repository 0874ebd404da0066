import SwiftSyntax

/// A modifier goes, and leaves its view as it was.
struct ModifierCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? {
    guard let callee = node.as(FunctionCallExprSyntax.self)?.calledExpression else { return nil }
    // In an extension of `View`, a modifier may stand with nothing before it.
    let name = callee.as(MemberAccessExprSyntax.self)?.declName ?? callee.as(DeclReferenceExprSyntax.self)
    return name.map { $0.span.lowerBound..<node.span.upperBound }
  }

  func edits(for cutting: Cutting) -> [Edit] { [cutting.calling("_cutModifier")] }
}
