import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `@Model`: the conformance, the list of properties, and accessors for each.
enum ModelMacro: MemberMacro, MemberAttributeMacro, ExtensionMacro {
  static func expansion(
    of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
    conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    guard let model = declaration.as(ClassDeclSyntax.self) else {
      throw MacroExpansionErrorMessage("@Model needs a class.")
    }
    let name = model.name.text
    let members = model.memberBlock.members.map(\.decl)
    let properties = members.compactMap { StoredProperty($0) }
    let constraints = members.compactMap { $0.as(MacroExpansionDeclSyntax.self) }
      .filter { $0.macroName.text == "Unique" }.flatMap { $0.arguments.map(\.expression.trimmedDescription) }
    let entries = properties.enumerated().map { index, property in
      entry(for: property, of: name, constraints: index == 0 ? constraints : [])
    }
    let list = "[\n\(entries.joined(separator: ",\n"))\n]"
    let signature = "class var _modelProperties: [SwiftData._ModelProperty]"
    let statesConformance = model.inheritanceClause?.description.contains("PersistentModel") == true
    // Otherwise a conformance that is there already comes from a superclass.
    guard !protocols.isEmpty || statesConformance else {
      return ["public override \(raw: signature) { super._modelProperties + \(raw: list) }"]
    }
    return [
      "public nonisolated let _modelState = SwiftData._ModelState(entity: \(literal: name))",
      "public \(raw: signature) { \(raw: list) }",
    ]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingAttributesFor member: some DeclSyntaxProtocol, in context: some MacroExpansionContext
  ) -> [AttributeSyntax] {
    StoredProperty(member) == nil ? [] : ["@_PersistedProperty"]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [ExtensionDeclSyntax] {
    protocols.isEmpty ? [] : [try ExtensionDeclSyntax("extension \(type): SwiftData.PersistentModel {}")]
  }

  private static func entry(for property: StoredProperty, of model: String, constraints: [String]) -> String {
    let keyPath = "\\\(model).\(property.name)"
    let options = property.arguments(of: "Attribute") + property.arguments(of: "Relationship")
    let isUnique = options.contains {
      $0.expression.as(MemberAccessExprSyntax.self)?.declName.baseName.text == "unique"
    }
    let uniqueSets = constraints + (isUnique ? ["[\(keyPath)]"] : [])
    var arguments = [keyPath, "storage: \\\(model).\(property.storageName)"]
    if !uniqueSets.isEmpty { arguments.append("uniqueSets: [\(uniqueSets.joined(separator: ", "))]") }
    for option in options {
      guard let label = option.label?.text, ["deleteRule", "inverse"].contains(label) else { continue }
      arguments.append("\(label): \(option.expression.trimmed)")
    }
    return "SwiftData._ModelProperty(\(arguments.joined(separator: ", ")))"
  }
}

/// What other macros read, and that adds nothing itself.
enum MarkMacro: PeerMacro, DeclarationMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] { [] }

  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext)
    -> [DeclSyntax]
  { [] }
}
