import SwiftSyntax

/// Work for the main queue goes to the picture that is being drawn.
struct MainQueue: RewriteRule {
  func edits(in file: OriginalFile) -> [Edit] {
    file.source.calls.compactMap { call in
      guard let method = call.calledExpression.as(MemberAccessExprSyntax.self), let queue = method.base,
        ["async", "asyncAfter"].contains(method.declName.baseName.text), queue.compactText == "DispatchQueue.main"
      else { return nil }
      // A deadline that was worked out elsewhere has read the clock, and is left to the real queue.
      let isFromNow = call.arguments.compactText.hasPrefix("deadline:.now(")
      return method.declName.baseName.text == "async" || isFromNow ? .replacing(queue, with: "_MainQueue") : nil
    }
  }
}
