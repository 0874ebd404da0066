import SwiftSyntax

extension SyntaxProtocol {
  /// Where it lies in its file, in bytes, without the space and comments around it.
  package var span: Range<Int> {
    let start = positionAfterSkippingLeadingTrivia.utf8Offset
    return start..<max(start, endPositionBeforeTrailingTrivia.utf8Offset)
  }

  /// The node itself and then each one around it, up to the file.
  package var lineage: some Sequence<Syntax> { sequence(first: Syntax(self), next: \.parent) }

  /// The node itself and all inside it, in the order that they begin.
  package var descendants: [Syntax] {
    var found: [Syntax] = []
    var pending = [Syntax(self)]
    while let node = pending.popLast() {
      found.append(node)
      pending += node.children(viewMode: .sourceAccurate).reversed()
    }
    return found
  }

  /// The nearest node of a kind around it, or itself.
  package func enclosing<Node: SyntaxProtocol>(_ type: Node.Type) -> Node? {
    lineage.lazy.compactMap { $0.as(Node.self) }.first { _ in true }
  }

  /// The nearest type or extension around it.
  package var enclosingType: TypeDeclaration? {
    lineage.dropFirst().lazy.compactMap(TypeDeclaration.init).first { _ in true }
  }

  /// Its tokens with nothing between them, to compare with a spelling.
  package var compactText: String { tokens(viewMode: .sourceAccurate).map(\.text).joined() }

  func mentions(_ name: String) -> Bool { tokens(viewMode: .sourceAccurate).contains { $0.text == name } }

  /// The words such as `private` and `static` before a declaration.
  package var modifierNames: Set<String> {
    Set(Syntax(self).asProtocol((any WithModifiersSyntax).self)?.modifiers.map(\.name.text) ?? [])
  }

  var isPrivate: Bool { !modifierNames.isDisjoint(with: ["private", "fileprivate"]) }

  /// The attributes before a declaration.
  package var attributeList: [AttributeSyntax] {
    let elements = Syntax(self).asProtocol((any WithAttributesSyntax).self)?.attributes
    return elements?.compactMap { $0.as(AttributeSyntax.self) } ?? []
  }

  /// The names that a declaration gives: one for a function or a type, and any number for `var` and `case`.
  package var declaredNames: [String] {
    if let variable = Syntax(self).as(VariableDeclSyntax.self) {
      return variable.bindings.flatMap(\.pattern.boundNames)
    }
    if let cases = Syntax(self).as(EnumCaseDeclSyntax.self) { return cases.elements.map(\.name.bareName) }
    return Syntax(self).asProtocol((any NamedDeclSyntax).self).map { [$0.name.bareName] } ?? []
  }

  /// The variables that a pattern binds.
  var boundNames: [String] { descendants.compactMap { $0.as(IdentifierPatternSyntax.self)?.identifier.bareName } }
}

extension TokenSyntax {
  /// A name without its backticks.
  package var bareName: String { text.filter { $0 != "`" } }
}

extension AttributeSyntax {
  package var name: String { attributeName.compactText }
}

extension Range<Int> {
  package func encloses(_ other: Range<Int>) -> Bool {
    lowerBound <= other.lowerBound && other.upperBound <= upperBound
  }
}
