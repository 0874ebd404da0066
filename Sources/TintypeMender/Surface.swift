import SwiftSyntax
import TintypeBase
import TintypeSyntax

/// What a file shows to the others: its declarations without their bodies. It tells whose cuts an edit can change.
package struct Surface: Codable, Equatable, Sendable {
  private let digest: String
  /// The words of each declaration, by the name that code reaches it by.
  private var declarations: [String: [String]] = [:]

  package init(of source: SwiftSource) {
    digest = "\(source.bytes.count) " + source.text(source.bytes.indices).shortDigest
    var pending = [source.tree]
    while let node = pending.popLast() {
      if let token = node.as(TokenSyntax.self) {
        for name in Self.names(reaching: node.member) { declarations[name, default: []].append(token.bareName) }
      } else if Body(node) == nil, !node.isPreview {
        pending += node.children(viewMode: .sourceAccurate).reversed()
      }
    }
  }

  /// The names whose meaning may differ between two states of an app: those that were edited, and what is built on them.
  package static func changedNames(from old: [String: Surface], to new: [String: Surface]) -> Set<String> {
    var changed: Set<String> = []
    for file in Set(old.keys).union(new.keys) where old[file] != new[file] {
      let before = old[file]?.declarations ?? [:]
      let after = new[file]?.declarations ?? [:]
      changed.formUnion(Set(before.keys).union(after.keys).filter { before[$0] != after[$0] })
    }
    var count = 0
    while count < changed.count {
      count = changed.count
      for (name, words) in new.values.flatMap(\.declarations) where words.contains(where: changed.contains) {
        changed.insert(name)
      }
    }
    return changed
  }

  private static func names(reaching member: Syntax) -> [String] {
    if let type = TypeDeclaration(member) { return [type.name] }
    // A stored property is part of the memberwise initialiser, which is reached by the type's name.
    let isStored = member.as(VariableDeclSyntax.self)?.bindings.first.map { $0.accessorBlock == nil } ?? false
    let owner = isStored || member.declaredNames.isEmpty ? member.enclosingType?.name : nil
    return member.declaredNames + [owner].compactMap(\.self)
  }
}
