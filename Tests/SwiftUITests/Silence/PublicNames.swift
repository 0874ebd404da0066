import Foundation
import SwiftParser
import SwiftSyntax
import TestBasics

/// The public views and modifiers that some sources declare: `Button`, `padding` for a view's, and `Text.bold` for a type's.
struct PublicNames {
  /// These return a view, and are for the framework to call.
  private static let requirements: Set<String> = ["body", "path", "resolve"]

  private var parents: [String: Set<String>] = [:]
  private var publicTypes: Set<String> = []
  private var methods: [(owner: String, name: String, result: TypeSyntax)] = []

  init(_ files: [SourceFileSyntax]) {
    for file in files {
      for statement in file.statements { read(Syntax(statement.item), in: nil, isPublicByDefault: false) }
    }
  }

  static func parse(_ folder: String) throws -> [SourceFileSyntax] {
    let root = SharedData.repository.appending(path: folder)
    return try FileManager.default.subpathsOfDirectory(atPath: root.path).filter { $0.hasSuffix(".swift") }.map {
      Parser.parse(source: try String(contentsOf: root.appending(path: $0), encoding: .utf8))
    }
  }

  /// A name that starts with an underscore is plumbing. Overloads share a name.
  var all: Set<String> {
    var content: Set<String> = ["View", "ToolbarContent", "TabContent"]
    while let next = parents.first(where: { !content.contains($0.key) && !$0.value.isDisjoint(with: content) }) {
      content.insert(next.key)
    }
    let modifiers = methods.filter { method in
      let words = method.result.tokens(viewMode: .sourceAccurate).map(\.text)
      return content.contains(method.owner) && !Self.requirements.contains(method.name)
        && words.contains { $0 == "Self" || content.contains($0) }
    }
    let names = modifiers.map { $0.owner == "View" ? $0.name : "\($0.owner).\($0.name)" }
    return content.intersection(publicTypes).union(names).filter { !$0.hasPrefix("_") && !$0.contains("._") }
  }

  private mutating func read(_ node: Syntax, in owner: String?, isPublicByDefault: Bool) {
    if let block = node.as(IfConfigDeclSyntax.self) {
      for item in block.clauses.flatMap({ $0.elements?.children(viewMode: .sourceAccurate).map(\.self) ?? [] }) {
        for child in item.children(viewMode: .sourceAccurate) {
          read(child, in: owner, isPublicByDefault: isPublicByDefault)
        }
      }
    }
    let modifiers = node.asProtocol((any WithModifiersSyntax).self)?.modifiers.map(\.name.text) ?? []
    let isPublic = isPublicByDefault || modifiers.contains("public")
    if let method = node.as(FunctionDeclSyntax.self), let owner, isPublic, !modifiers.contains("static"),
      let result = method.signature.returnClause?.type
    {
      methods.append((owner, method.name.text, result))
    }
    guard let group = node.asProtocol((any DeclGroupSyntax).self) else { return }
    let extended = node.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
    let own = extended ?? node.asProtocol((any NamedDeclSyntax).self)?.name.text ?? ""
    let name = owner.map { "\($0).\(own)" } ?? own
    let inherited = group.inheritanceClause?.inheritedTypes.flatMap { $0.type.tokens(viewMode: .sourceAccurate) } ?? []
    parents[name, default: []].formUnion(inherited.map(\.text))
    if isPublic, extended == nil, !node.is(ProtocolDeclSyntax.self) { publicTypes.insert(name) }
    for member in group.memberBlock.members {
      read(Syntax(member.decl), in: name, isPublicByDefault: isPublic && extended != nil)
    }
  }
}
