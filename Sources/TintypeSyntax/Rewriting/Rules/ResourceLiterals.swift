import SwiftSyntax

/// Xcode's colour and image literals are calls to UIKit.
struct ResourceLiterals: RewriteRule {
  func edits(in file: OriginalFile) -> [Edit] {
    let colors = file.source.macros(named: "colorLiteral").map {
      Edit($0.pound.span.lowerBound..<$0.macroName.span.upperBound, "UIColor")
    }
    let images = file.source.macros(named: "imageLiteral").compactMap { macro in
      macro.arguments.first?.label.map {
        Edit(macro.pound.span.lowerBound..<$0.span.upperBound, "UIImage(imageLiteralResourceName")
      }
    }
    return colors + images
  }
}
