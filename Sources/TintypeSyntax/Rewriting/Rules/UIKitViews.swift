import SwiftSyntax

/// UIKit never calls an override, and a method that returns nothing can only change a view that is never drawn.
struct UIKitViews: RewriteRule {
  func edits(in file: OriginalFile) -> [Edit] {
    var unused = UnusedMembers(in: file.source)
    for member in file.source.types.filter({ file.module.uiKitTypes.contains($0.path) }).flatMap(\.members) {
      let method = member.as(FunctionDeclSyntax.self)
      guard method?.body != nil || member.as(VariableDeclSyntax.self)?.bindings.first?.accessorBlock != nil else {
        continue
      }
      let returnsNothing = method.map { $0.signature.returnClause == nil } ?? false
      let isUIKits = file.module.overridableNames.isDisjoint(with: member.declaredNames)
      if member.modifierNames.contains("override"), returnsNothing || isUIKits {
        unused.certain.append(.removing(member))
      } else if let body = method?.body, member.modifierNames.isDisjoint(with: ["static", "class"]) {
        if returnsNothing { unused.certain.append(.replacing(body, with: "{}")) }
        if member.isPrivate { unused.candidates.append(member) }
      }
    }
    return unused.edits
  }
}
