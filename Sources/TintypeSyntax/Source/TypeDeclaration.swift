import SwiftSyntax

/// A type, a protocol or an extension.
package struct TypeDeclaration {
  package let node: Syntax
  private let group: any DeclGroupSyntax

  package init?(_ node: Syntax) {
    guard let group = node.asProtocol((any DeclGroupSyntax).self) else { return nil }
    self.node = node
    self.group = group
  }

  package var isExtension: Bool { node.is(ExtensionDeclSyntax.self) }
  package var isClass: Bool { node.is(ClassDeclSyntax.self) }

  /// With the types that enclose it, as in `Card.Header`.
  package var path: String {
    let own = node.as(ExtensionDeclSyntax.self)?.extendedType.compactText ?? node.declaredNames.joined()
    return node.enclosingType.map { $0.path + "." + own } ?? own
  }

  package var name: String { String(path.split(separator: ".").last ?? "") }

  package var inheritance: [InheritedTypeSyntax] { group.inheritanceClause.map { Array($0.inheritedTypes) } ?? [] }

  /// The superclass and the protocols, each without its module or generic arguments.
  package var inherited: [String] { inheritance.map(\.type.lastName) }

  /// Its members, under any condition.
  package var members: [DeclSyntax] { Self.flattened(group.memberBlock.members) }

  private static func flattened(_ items: MemberBlockItemListSyntax) -> [DeclSyntax] {
    items.flatMap { item -> [DeclSyntax] in
      guard let conditional = item.decl.as(IfConfigDeclSyntax.self) else { return [item.decl] }
      return conditional.clauses.compactMap { $0.elements?.as(MemberBlockItemListSyntax.self) }.flatMap(flattened)
    }
  }
}

extension TypeSyntax {
  /// A type's own name, without its module, its attributes or its generic arguments.
  package var lastName: String {
    if let attributed = self.as(AttributedTypeSyntax.self) { return attributed.baseType.lastName }
    if let opaque = self.as(SomeOrAnyTypeSyntax.self) { return opaque.constraint.lastName }
    return self.as(MemberTypeSyntax.self)?.name.text ?? self.as(IdentifierTypeSyntax.self)?.name.text ?? compactText
  }
}
