import SwiftSyntax

/// A `case` or a `catch` goes, since no value can be the absent one that it matches.
struct CaseCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? {
    node.is(SwitchCaseSyntax.self) || node.is(CatchClauseSyntax.self) ? node.span : nil
  }

  func edits(for cutting: Cutting) -> [Edit] { [.removing(cutting.node)] }
}
