import SwiftSyntax

/// Turns an `@Entry` property into a key and the accessors that use it.
package struct EntryExpansion {
  private static let keyProtocols: [String: String] = [
    "ContainerValues": "ContainerValueKey", "Transaction": "TransactionKey",
  ]

  package let key: String
  package let accessors: [String]

  /// `owner` is the type whose extension it stands in.
  package init(_ declaration: some DeclSyntaxProtocol, in owner: String? = nil) throws(ExpansionError) {
    guard let binding = declaration.as(VariableDeclSyntax.self)?.bindings.first else {
      throw ExpansionError("@Entry needs a variable: write @Entry var name: Type = value.")
    }
    let type = binding.typeAnnotation?.type.trimmedDescription
    let given = binding.initializer?.value.trimmedDescription
    guard given != nil || type?.hasSuffix("?") == true || type?.hasPrefix("Optional<") == true else {
      throw ExpansionError("@Entry needs a default value, unless its type is optional.")
    }
    let name = "__Key_" + declaration.declaredNames.joined()
    let value = given ?? "nil"
    let defaultValue =
      type.map { "static var defaultValue: \($0) { \(value) }" }
      ?? "nonisolated(unsafe) static var defaultValue = \(value)"
    key =
      "private struct \(name): TintypeUI.\(Self.keyProtocols[owner ?? ""] ?? "EnvironmentKey") {\n\(defaultValue)\n}"
    accessors = ["get { self[\(name).self] }", "set { self[\(name).self] = newValue }"]
  }
}
