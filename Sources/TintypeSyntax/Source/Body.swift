import SwiftSyntax

/// The braces and statements of a function, an initialiser or an accessor.
package struct Body {
  package let node: Syntax
  /// The function, initialiser or accessor, or the property or subscript of a getter that has no keyword.
  package let owner: Syntax

  package init?(_ node: Syntax) {
    guard let owner = node.parent else { return nil }
    if let block = node.as(AccessorBlockSyntax.self) {
      guard case .getter = block.accessors else { return nil }
    } else {
      let kinds: [SyntaxKind] = [.functionDecl, .initializerDecl, .deinitializerDecl, .accessorDecl]
      guard node.is(CodeBlockSyntax.self), kinds.contains(owner.kind) else { return nil }
    }
    self.node = node
    self.owner = owner
  }

  /// What it returns, or nil if nothing.
  package var result: TypeSyntax? {
    if let function = owner.as(FunctionDeclSyntax.self) { return function.signature.returnClause?.type }
    var property = owner
    if let accessor = owner.as(AccessorDeclSyntax.self) {
      guard accessor.accessorSpecifier.text == "get", let outer = owner.enclosing(AccessorBlockSyntax.self)?.parent
      else { return nil }
      property = outer
    }
    return property.as(PatternBindingSyntax.self)?.typeAnnotation?.type
      ?? property.as(SubscriptDeclSyntax.self)?.returnClause.type
  }

  package var returnsView: Bool { result?.compactText == "someView" || result?.compactText == "someSwiftUI.View" }

  var signature: FunctionSignatureSyntax? {
    owner.as(FunctionDeclSyntax.self)?.signature ?? owner.as(InitializerDeclSyntax.self)?.signature
  }
}

extension SyntaxProtocol {
  /// The nearest body around it.
  package var enclosingBody: Body? { lineage.lazy.compactMap(Body.init).first { _ in true } }

  package var isPreview: Bool {
    Syntax(self).asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview"
  }
}
