import SwiftSyntax

/// On Linux an attributed string has no initialiser without arguments.
struct EmptyAttributedStrings: RewriteRule {
  private static let names: Set<String> = ["NSAttributedString", "NSMutableAttributedString"]

  func edits(in file: OriginalFile) -> [Edit] {
    file.source.calls.compactMap { call in
      guard call.arguments.isEmpty, let bracket = call.rightParen,
        Self.names.contains(call.calledExpression.lastToken(viewMode: .sourceAccurate)?.text ?? "")
      else { return nil }
      return .replacing(bracket, with: "string: \"\")")
    }
  }
}
