import SwiftSyntax

/// A representable is drawn as a placeholder, so the code that drives its view goes, whatever frameworks it uses.
struct Representables: RewriteRule {
  private static let methods: Set<String> = [
    "dismantleUIView", "dismantleUIViewController", "makeCoordinator", "makeUIView", "makeUIViewController",
    "updateUIView", "updateUIViewController",
  ]
  private static let wrappedTypes: Set<String> = ["UIViewType", "UIViewControllerType"]

  func edits(in file: OriginalFile) -> [Edit] {
    var unused = UnusedMembers(in: file.source)
    for type in file.source.types where file.module.representables.contains(type.path) && !needsWrappedType(type) {
      for member in type.members {
        let name = member.declaredNames.first ?? ""
        guard member.is(FunctionDeclSyntax.self) else {
          let isPlumbing = Self.wrappedTypes.contains(name) || name == "Coordinator"
          let isNamedOutside = file.module.qualifiedNames.contains(type.name + "." + name)
          if isPlumbing, !isNamedOutside { unused.candidates.append(member) }
          continue
        }
        if Self.methods.contains(name) || name == "sizeThatFits" && member.mentions("context") {
          unused.certain.append(.removing(member))
        } else if member.isPrivate || member.mentions("Context") {
          unused.candidates.append(member)
        }
      }
    }
    return unused.edits
  }

  /// The wrapped type is inferred from the methods, so they stay if a property or an initialiser names it.
  private func needsWrappedType(_ type: TypeDeclaration) -> Bool {
    type.members.contains { member in
      let isKept = member.is(VariableDeclSyntax.self) || member.is(InitializerDeclSyntax.self)
      return isKept && Self.wrappedTypes.contains(where: member.mentions)
    }
  }
}
