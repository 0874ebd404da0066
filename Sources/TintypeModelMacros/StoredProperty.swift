import SwiftSyntax

/// A variable that a model keeps.
struct StoredProperty {
  let variable: VariableDeclSyntax
  let binding: PatternBindingSyntax
  /// As it is spelled, with any backticks.
  let name: String

  /// The result is nil for a constant, and for what is static, computed, lazy, weak or transient.
  init?(_ declaration: some DeclSyntaxProtocol) {
    guard let variable = declaration.as(VariableDeclSyntax.self), variable.bindingSpecifier.tokenKind == .keyword(.var),
      variable.bindings.count == 1, let binding = variable.bindings.first,
      let pattern = binding.pattern.as(IdentifierPatternSyntax.self)
    else { return nil }
    self.variable = variable
    self.binding = binding
    name = pattern.identifier.text
    let isApart = variable.modifiers.contains { ["static", "class", "lazy", "weak", "unowned"].contains($0.name.text) }
    guard !isApart, isStored, attribute("Transient") == nil else { return nil }
  }

  var storageName: String { "_" + name.filter { $0 != "`" } }

  func attribute(_ name: String) -> AttributeSyntax? {
    variable.attributes.lazy.compactMap { $0.as(AttributeSyntax.self) }.first {
      $0.attributeName.lastToken(viewMode: .sourceAccurate)?.text == name
    }
  }

  func arguments(of name: String) -> [LabeledExprSyntax] {
    attribute(name)?.arguments?.as(LabeledExprListSyntax.self).map(Array.init) ?? []
  }

  private var isStored: Bool {
    guard let block = binding.accessorBlock else { return true }
    guard case .accessors(let accessors) = block.accessors else { return false }
    return accessors.allSatisfy { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
  }
}
