import SwiftSyntax

/// The app's bundle is the module's resources.
struct ModuleBundle: RewriteRule {
  func edits(in file: OriginalFile) -> [Edit] {
    var edits: [Edit] = []
    for access in file.source.memberAccesses {
      let name = access.declName.baseName
      if name.text == "main", access.base?.lastToken(viewMode: .sourceAccurate)?.text == "Bundle" {
        edits.append(.replacing(name, with: "module"))
      }
    }
    for call in file.source.calls {
      guard let callee = call.calledExpression.lastToken(viewMode: .sourceAccurate) else { continue }
      let label = call.arguments.first?.label?.text
      if callee.text == "Bundle", label == "for" { edits.append(.replacing(call, with: "Bundle.module")) }
      // On Linux this gives `NSURL`s.
      if callee.text == "urls", label == "forResourcesWithExtension" { edits.append(.replacing(callee, with: "_urls")) }
    }
    return edits
  }
}
