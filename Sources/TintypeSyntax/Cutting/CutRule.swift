import SwiftSyntax

/// One way to take a piece out of a file. What takes its place is declared in `TintypeCuts`.
protocol CutRule: Sendable {
  /// The bytes that a cut at a node takes out, or nil if the rule is not for such a node.
  func piece(of node: Syntax) -> Range<Int>?
  func edits(for cutting: Cutting) -> [Edit]
}

/// A cut at its node in a parsed file.
package struct CutSite: Hashable, Sendable {
  package let kind: CutKind
  package let node: Syntax
  package let piece: Range<Int>

  /// The result is nil if the kind's rule is not for such a node.
  package init?(_ kind: CutKind, at node: some SyntaxProtocol) {
    guard let piece = kind.rule.piece(of: Syntax(node)) else { return nil }
    self.kind = kind
    self.node = Syntax(node)
    self.piece = piece
  }
}

/// What a rule is told of the cut that it is to make.
struct Cutting {
  let site: CutSite
  let file: OriginalFile
  /// Every cut in the file.
  let sites: [CutSite]

  var node: Syntax { site.node }

  /// The arguments of the call that takes the piece's place. A closure's last `$0` tells how many parameters it has.
  var mark: String {
    let closure = node.parent?.enclosing(ClosureExprSyntax.self)
    let numbers = file.source.tokens(in: site.piece).compactMap { token -> Int? in
      guard case .dollarIdentifier = token.tokenKind, token.enclosing(ClosureExprSyntax.self) == closure else {
        return nil
      }
      return Int(token.text.dropFirst())
    }
    return name + (numbers.max().map { ", $\($0)" } ?? "")
  }

  /// The arguments by which a picture names the cut.
  var name: String {
    let place = "\(node.declarationName) (\(file.path.split(separator: "/").last ?? ""))"
    return "\(file.source.spelling(of: site.piece).swiftLiteral), \(place.swiftLiteral)"
  }

  /// Replaces the piece by a call that names it.
  func calling(_ function: String, then suffix: String = "") -> Edit {
    Edit(site.piece, "\(function)(", .lostLines, "\(mark))\(suffix)")
  }

  func isCut(_ kind: CutKind, at other: some SyntaxProtocol) -> Bool {
    sites.contains { $0.kind == kind && $0.node.id == other.id }
  }
}
