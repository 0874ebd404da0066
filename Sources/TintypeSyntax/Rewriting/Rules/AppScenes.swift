import SwiftSyntax

/// No preview shows an app's scenes, which is where it sets up its services.
struct AppScenes: RewriteRule {
  func edits(in file: OriginalFile) -> [Edit] {
    let members = file.source.types.filter { $0.inherited.contains("App") }.flatMap(\.members)
    return members.compactMap { member in
      guard member.declaredNames == ["body"], let binding = member.as(VariableDeclSyntax.self)?.bindings.first,
        binding.typeAnnotation?.type.lastName == "Scene"
      else { return nil }
      return binding.accessorBlock.map { .replacing($0, with: "{ SwiftUI.WindowGroup {} }") }
    }
  }
}
