import SwiftSyntax

/// A word such as `override` goes, when what it speaks of is absent.
struct KeywordCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? { node.is(DeclModifierSyntax.self) ? node.span : nil }

  func edits(for cutting: Cutting) -> [Edit] { [.removing(cutting.node)] }
}
