import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Moves a model's property to storage of its own, behind accessors that report each read and write.
enum PersistedPropertyMacro: AccessorMacro, PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [AccessorDeclSyntax] {
    guard let property = StoredProperty(declaration) else { return [] }
    let storage = TokenSyntax.identifier(property.storageName)
    let name = TokenSyntax.identifier(property.name)
    return [
      "@storageRestrictions(initializes: \(storage)) init(value) { \(storage) = value }",
      """
      get {
        SwiftData._ModelState.noteRead(of: \\.\(name), in: self)
        return \(storage)
      }
      """,
      "set { SwiftData._ModelState.set(newValue, at: \\.\(storage), of: self, as: \\.\(name)) }",
    ]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    guard let property = StoredProperty(declaration) else { return [] }
    // As on iOS, a model's `willSet` and `didSet` are never called.
    let type = property.binding.typeAnnotation?.trimmedDescription
    let value = property.binding.initializer?.trimmedDescription
    return ["private var \(raw: property.storageName)\(raw: type ?? " " + (value ?? ""))"]
  }
}
