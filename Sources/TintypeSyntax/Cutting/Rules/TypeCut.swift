import SwiftSyntax

/// A type becomes the one type of all absent values, so that what holds or passes it still compiles.
struct TypeCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? { node.is(TypeSyntax.self) ? node.span : nil }

  func edits(for cutting: Cutting) -> [Edit] { [Edit(cutting.site.piece, .lostLines, "_Absent")] }
}
