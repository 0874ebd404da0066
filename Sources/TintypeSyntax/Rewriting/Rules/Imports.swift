import SwiftSyntax

/// A missing module would stop the whole build at its import. Left out, it fails only the lines that use it.
struct Imports: RewriteRule {
  func edits(in file: OriginalFile) -> [Edit] {
    file.source.imports.compactMap { declaration in
      let module = declaration.path.first?.name.text ?? ""
      if KnownModules.folded.contains(module) { return .replacing(declaration, with: "import UIKit") }
      guard !KnownModules.standard.contains(module) else {
        // Apple's headers make submodules, such as `UIKit.UIColor`, which a stand-in lacks.
        let isSubmodule = declaration.path.count > 1 && declaration.importKindSpecifier == nil
        return isSubmodule ? .replacing(declaration.path, with: module) : nil
      }
      let span = declaration.span
      let location = { (offset: Int) in Edit.Piece.lineNumber(file.source.line(at: offset)) }
      return Edit(
        declaration.enclosing(CodeBlockItemSyntax.self)?.span ?? span,
        "\n#if canImport(\(module))\n", location(span.lowerBound), .source(span), "\n#endif\n",
        location(span.upperBound))
    }
  }
}
