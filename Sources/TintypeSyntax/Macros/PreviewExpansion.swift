import SwiftSyntax
import TintypeBase

/// Turns `#Preview` into a type that `assertPreviews` can find. Its body stays on its lines.
package struct PreviewExpansion {
  private let macro: any FreestandingMacroExpansionSyntax
  private let source: SwiftSource

  init(_ macro: any FreestandingMacroExpansionSyntax, in source: SwiftSource) {
    self.macro = macro
    self.source = source
  }

  /// The declaration for the source of one `#Preview`, which stands on a line of a file, both as literals.
  package static func expand(_ text: String, typeName: String, line: String, file: String? = nil) throws(ExpansionError)
    -> String
  {
    let source = SwiftSource(text)
    guard let macro = source.macros(named: "Preview").first, macro.macroName.span.upperBound < macro.span.upperBound
    else { throw ExpansionError("#Preview needs a view: write #Preview { MyView() }.") }
    let expansion = PreviewExpansion(macro, in: source)
    let edits = expansion.edits(
      declaring: "struct \(typeName)", line: line, rewrites: [],
      location: file.map { "\n#sourceLocation(file: \($0), line: \(line))\n" } ?? "")
    return EditedText(source, in: expansion.range, edits: edits).text
  }

  /// From the `#` on, so that attributes go to the type.
  var range: Range<Int> { macro.pound.span.lowerBound..<macro.span.upperBound }

  /// The last closure, whether it trails or is labelled.
  private var body: ClosureExprSyntax? {
    macro.additionalTrailingClosures.last?.closure ?? macro.trailingClosure
      ?? macro.arguments.last?.expression.as(ClosureExprSyntax.self)
  }

  private var call: Range<Int> { macro.macroName.span.upperBound..<macro.span.upperBound }

  /// `rewrites` are the file's other edits, which count towards the digest. `location` goes before the body.
  func edits(declaring type: String, line: String, rewrites: [Edit], location: String = "") -> [Edit] {
    let written = SwiftSource(EditedText(source, in: range, edits: rewrites).text).macros(named: "Preview").first
    let origin = written.map { "\"\(Self.subject(of: $0))\", \"\(Self.digest(of: $0))\"" } ?? "\"\", \"\""
    let head = [
      "nonisolated \(type): TintypeUI._PreviewRegistry {",
      "static var _origin: (filePath: Swift.String, subject: Swift.String, digest: Swift.String)",
      "{ (#filePath, \(origin)) };",
      "static var _line: Swift.Int { \(line) };",
      "\(location)@MainActor static func _makePreview() -> TintypeUI.Preview { TintypeUI.Preview",
    ]
    return [Edit(range, .text(head.joined(separator: " ")), .source(call), " } }")] + bodyEdits
  }

  private var bodyEdits: [Edit] {
    guard let body, !body.statements.isEmpty, !Self.isWidget(macro) else { return [] }
    let statements = body.statements
    let properties = Array(statements).filter { Self.previewable(in: $0) != nil }
    guard !properties.isEmpty else {
      // The compiler cannot choose between SwiftUI and UIKit by a `return` among other statements.
      guard statements.contains(where: { $0.item.is(ReturnStmtSyntax.self) }) else { return [] }
      return [Edit(statements.span, "TintypeUI.Preview._content { ", .source(statements.span), " }")]
    }
    // The declarations become the properties of a view. Those that lead keep their lines.
    let leading = statements.prefix { Self.previewable(in: $0) != nil }
    var position = leading.last?.span.upperBound ?? statements.span.lowerBound
    var members: [Edit.Piece] = [.source(statements.span.lowerBound..<position)]
    var rest: [Edit.Piece] = []
    for property in properties.dropFirst(leading.count) {
      members += [.text(position > statements.span.lowerBound ? "; " : ""), .source(property.item.span)]
      rest.append(.source(position..<property.span.lowerBound))
      position = property.span.upperBound
    }
    rest.append(.source(position..<statements.span.upperBound))
    let separator = leading.last?.semicolon != nil && leading.count == properties.count ? "" : ";"
    let pieces: [[Edit.Piece]] = [
      ["struct _PreviewBody: TintypeUI.View { "], members, ["\(separator) var body: some TintypeUI.View { "], rest,
      [" } }; return _PreviewBody()"],
    ]
    return [Edit(statements.span, pieces: pieces.flatMap(\.self))]
      + properties.compactMap(Self.previewable).map(Edit.removing)
  }

  private static func previewable(in statement: CodeBlockItemSyntax) -> AttributeSyntax? {
    statement.item.attributeList.first { $0.name == "Previewable" }
  }

  /// A widget's preview has the widget in its first closure, and entries, not a view, in its last.
  private static func isWidget(_ macro: any FreestandingMacroExpansionSyntax) -> Bool {
    macro.arguments.contains { $0.label?.text == "as" }
  }

  /// The first type that the body names.
  private static func subject(of macro: any FreestandingMacroExpansionSyntax) -> String {
    let last = isWidget(macro) ? nil : macro.additionalTrailingClosures.last?.closure
    let closure = last ?? macro.trailingClosure
    let words = (closure.map(Syntax.init) ?? Syntax(macro.arguments)).tokens(viewMode: .sourceAccurate)
    let first = words.first { token in
      if case .stringSegment = token.tokenKind { return false }
      let isMarked = ["@", "#"].contains(token.previousToken(viewMode: .sourceAccurate)?.text)
      return !isMarked && token.text.first?.isUppercase == true && token.text.allSatisfy { $0.isLetter || $0.isNumber }
    }
    return first?.text ?? ""
  }

  /// It is part of snapshots' names. Spacing and comments are left out, so formatting renames nothing.
  private static func digest(of macro: any FreestandingMacroExpansionSyntax) -> String {
    let tokens = macro.tokens(viewMode: .sourceAccurate).drop { $0.position <= macro.macroName.position }
    return tokens.map { token -> String in
      if token.parent?.is(StringSegmentSyntax.self) == true { return token.description }
      if token.tokenKind == .multilineStringQuote {
        let opens = token.parent?.as(StringLiteralExprSyntax.self)?.openingQuote == token
        return opens ? token.text + token.trailingTrivia.description : token.leadingTrivia.description + token.text
      }
      let declaration = token.parent?.as(DeclModifierSyntax.self)?.enclosing(CodeBlockItemSyntax.self)
      let isAccessLevel = ["private", "fileprivate"].contains(token.text) && declaration.flatMap(previewable) != nil
      return isAccessLevel ? "" : token.text
    }.joined().shortDigest
  }
}
