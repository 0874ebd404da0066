import SwiftSyntax

/// A value that must have its own type is made of blanks, or fails its preview if the type allows none.
struct RequiredValueCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? { node.is(ExprSyntax.self) ? node.span : nil }

  func edits(for cutting: Cutting) -> [Edit] { [cutting.calling("_cutRequired")] }
}
