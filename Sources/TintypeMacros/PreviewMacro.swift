import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros
import TintypeSyntax

/// `#Preview` in a package of the team's own. A side package's copies have theirs expanded already.
enum PreviewMacro: DeclarationMacro {
  static var formatMode: FormatMode { .disabled }

  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext) throws
    -> [DeclSyntax]
  {
    let name = context.makeUniqueName("Preview").text
    let place = context.location(of: node.pound, at: .afterLeadingTrivia, filePathMode: .filePath)
    let expansion = try PreviewExpansion.expand(
      node.description, typeName: name, line: place?.line.description ?? "0", file: place?.file.description)
    return ["\(raw: expansion)"]
  }
}

/// A mark that `#Preview` reads.
enum PreviewableMacro: PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] { [] }
}
