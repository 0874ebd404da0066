import SwiftSyntax

/// A `switch` that is written for iOS leaves out the cases that iOS lacks.
struct UnavailableCases: RewriteRule {
  func edits(in file: OriginalFile) -> [Edit] {
    file.source.nodes(.enumCaseDecl, as: EnumCaseDeclSyntax.self).flatMap(\.attributeList).compactMap { attribute in
      guard attribute.compactText.hasPrefix("@available(iOS,unavailable"),
        let platform = attribute.arguments?.firstToken(viewMode: .sourceAccurate)
      else { return nil }
      return .replacing(platform, with: "*")
    }
  }
}
