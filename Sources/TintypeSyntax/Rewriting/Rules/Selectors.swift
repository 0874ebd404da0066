import SwiftSyntax

/// Without Objective-C, `#selector` names nothing and `#keyPath` is its string.
struct Selectors: RewriteRule {
  func edits(in file: OriginalFile) -> [Edit] {
    let selectors = file.source.macros(named: "selector").map { Edit.replacing($0, with: "Selector(\"\")") }
    let keyPaths = file.source.macros(named: "keyPath").map { macro in
      let properties = macro.arguments.compactText.split(separator: ".").dropFirst()
      return Edit.replacing(macro, with: properties.joined(separator: ".").swiftLiteral)
    }
    return selectors + keyPaths
  }
}
