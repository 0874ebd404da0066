import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros
import TintypeSyntax

enum EntryMacro: AccessorMacro, PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    try EntryExpansion(declaration).accessors.map { "\(raw: $0)" }
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    let owner = context.lexicalContext.first.flatMap(TypeDeclaration.init)?.name
    return ["\(raw: try EntryExpansion(declaration, in: owner).key)"]
  }
}
