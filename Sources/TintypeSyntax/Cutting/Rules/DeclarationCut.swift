import SwiftSyntax

/// A declaration goes. A preview stays, as a placeholder, so that none is lost in silence.
struct DeclarationCut: CutRule {
  func piece(of node: Syntax) -> Range<Int>? {
    node.is(DeclSyntax.self) || node.is(MacroExpansionExprSyntax.self) ? node.span : nil
  }

  func edits(for cutting: Cutting) -> [Edit] {
    guard cutting.node.isPreview, let macro = cutting.node.asProtocol((any FreestandingMacroExpansionSyntax).self)
    else { return [.removing(cutting.node)] }
    let call = macro.macroName.span.upperBound..<macro.span.upperBound
    return [Edit(call, "(\(cutting.node.previewTitle ?? "nil")) { _cut(\(cutting.mark)) ", .lostLines, "}")]
  }
}
