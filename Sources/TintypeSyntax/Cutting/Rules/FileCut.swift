import SwiftSyntax

/// The whole file goes.
struct FileCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? { node.is(SourceFileSyntax.self) ? node.span : nil }

  func edits(for cutting: Cutting) -> [Edit] { [.removing(cutting.node)] }
}
