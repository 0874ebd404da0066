import SwiftOperators
import SwiftParser
import SwiftSyntax

/// A parsed file, with its nodes sorted by kind so that each rule reads only its own.
package struct SwiftSource: Sendable {
  package let bytes: [UInt8]
  package let tree: Syntax
  package let tokens: [TokenSyntax]
  private let nodesByKind: [SyntaxKind: [Syntax]]

  package init(_ text: String) { self.init(bytes: Array(text.utf8)) }

  package init(bytes: [UInt8]) {
    self.bytes = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(bytes.dropFirst(3)) : bytes
    let parsed = self.bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
    // An app's own operators are unknown here, and bind as the default group does.
    tree = OperatorTable.standardOperators.foldAll(parsed) { _ in }
    let all = tree.descendants
    tokens = all.compactMap { $0.as(TokenSyntax.self) }
    nodesByKind = Dictionary(grouping: all, by: \.kind)
  }

  /// The nodes of one kind, in the order that they begin.
  package func nodes<Node: SyntaxProtocol>(_ kind: SyntaxKind, as type: Node.Type) -> [Node] {
    nodesByKind[kind, default: []].compactMap { $0.as(Node.self) }
  }

  package var calls: [FunctionCallExprSyntax] { nodes(.functionCallExpr, as: FunctionCallExprSyntax.self) }
  package var memberAccesses: [MemberAccessExprSyntax] { nodes(.memberAccessExpr, as: MemberAccessExprSyntax.self) }
  var attributes: [AttributeSyntax] { nodes(.attribute, as: AttributeSyntax.self) }
  var imports: [ImportDeclSyntax] { nodes(.importDecl, as: ImportDeclSyntax.self) }

  /// The modules that it imports, under any condition.
  package var importedModules: Set<String> { Set(imports.compactMap { $0.path.first?.name.text }) }

  /// Each `#name`, whether it was read as an expression or as a declaration.
  package func macros(named name: String) -> [any FreestandingMacroExpansionSyntax] {
    let all = nodesByKind[.macroExpansionExpr, default: []] + nodesByKind[.macroExpansionDecl, default: []]
    return all.sorted { $0.position < $1.position }
      .compactMap { $0.asProtocol((any FreestandingMacroExpansionSyntax).self) }
      .filter { $0.macroName.text == name }
  }

  /// Every type and extension, at any depth.
  package var types: [TypeDeclaration] {
    let kinds: [SyntaxKind] = [.structDecl, .classDecl, .enumDecl, .actorDecl, .protocolDecl, .extensionDecl]
    return kinds.flatMap { nodesByKind[$0, default: []] }.compactMap(TypeDeclaration.init)
  }

  package func text(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

  /// The number of the line that holds a byte, from 1.
  package func line(at offset: Int) -> Int { bytes[..<offset].count { $0 == 0x0A } + 1 }

  /// The token that holds a byte, or else the one before it.
  package func token(at offset: Int) -> TokenSyntax {
    tokens[max(0, firstToken(from: offset + 1) - 1)]
  }

  func tokens(in range: Range<Int>) -> ArraySlice<TokenSyntax> {
    tokens[firstToken(from: range.lowerBound)..<firstToken(from: range.upperBound)]
  }

  private func firstToken(from offset: Int) -> Int {
    var candidates = tokens.indices
    while !candidates.isEmpty {
      let middle = candidates.lowerBound + candidates.count / 2
      let isBefore = tokens[middle].span.lowerBound < offset
      candidates = isBefore ? middle + 1..<candidates.upperBound : candidates.lowerBound..<middle
    }
    return candidates.lowerBound
  }
}
