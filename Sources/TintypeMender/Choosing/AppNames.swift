import SwiftSyntax
import TintypeSyntax

/// The names that the app declares, in a module and those that it uses.
package struct AppNames: Sendable {
  /// Types, members, variables and parameters alike.
  private(set) var all: Set<String> = []
  /// The protocols and superclasses of each of its own types.
  private(set) var inheritance: [String: [String]] = [:]
  /// The types that a macro may add members to.
  private(set) var attributedTypes: Set<String> = []
  /// The properties and functions that give `some View`.
  private(set) var viewMembers: Set<String> = []
  private var membersByType: [String: Set<String>] = [:]

  package init(_ sources: [SwiftSource]) {
    for source in sources {
      all.formUnion(source.tokens.filter(Self.declares).map(\.bareName))
    }
    let types = sources.flatMap(\.types)
    for type in types where !type.isExtension { inheritance[type.name] = [] }
    for type in types {
      membersByType[type.name, default: []].formUnion(type.members.flatMap(\.declaredNames))
      viewMembers.formUnion(type.members.filter(Self.givesView).flatMap(\.declaredNames))
      inheritance[type.name]?.append(contentsOf: type.inherited)
      if !type.node.attributeList.isEmpty { attributedTypes.insert(type.name) }
    }
  }

  /// What the app declares in a type, or adds to one.
  func members(of type: String) -> Set<String> { membersByType[type, default: []] }

  private static func givesView(_ member: DeclSyntax) -> Bool {
    let property = member.as(VariableDeclSyntax.self)?.bindings.first?.typeAnnotation?.type
    return (property ?? member.as(FunctionDeclSyntax.self)?.signature.returnClause?.type)?.compactText == "someView"
  }

  private static func declares(_ token: TokenSyntax) -> Bool {
    guard case .identifier = token.tokenKind, let parent = token.parent else { return false }
    let kinds: [SyntaxKind] = [
      .identifierPattern, .enumCaseElement, .functionParameter, .closureShorthandParameter, .closureParameter,
      .genericParameter,
    ]
    return kinds.contains(parent.kind) || parent.isProtocol((any NamedDeclSyntax).self)
  }
}
