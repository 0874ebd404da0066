/// A piece of a file that Linux cannot compile. It is named by what it is, never by its line.
package struct Cut: Hashable, Comparable, Sendable {
  /// The member that it lies in, as in `Card.body`.
  package var declaration: String
  package var kind: CutKind
  package var text: String
  /// Which of the declaration's pieces of this kind and text it is, from 1.
  package var ordinal: Int

  package init(_ kind: CutKind, _ text: String, in declaration: String, ordinal: Int = 1) {
    self.declaration = declaration
    self.kind = kind
    self.text = text
    self.ordinal = ordinal
  }

  package static func < (left: Cut, right: Cut) -> Bool {
    (left.declaration, left.kind.rawValue, left.text, left.ordinal)
      < (right.declaration, right.kind.rawValue, right.text, right.ordinal)
  }
}

/// The rules by which a piece is cut, under their names in `mends.txt`.
package enum CutKind: String, CaseIterable, Sendable {
  case expression, required, view, argument, modifier, condition, `case`, statement
  case type, conformance, attribute, keyword, body, declaration, file

  var rule: any CutRule {
    switch self {
    case .expression: ExpressionCut()
    case .required: RequiredValueCut()
    case .view: ViewCut()
    case .argument: ArgumentCut()
    case .modifier: ModifierCut()
    case .condition: ConditionCut()
    case .case: CaseCut()
    case .statement: StatementCut()
    case .type: TypeCut()
    case .conformance: ConformanceCut()
    case .attribute: AttributeCut()
    case .keyword: KeywordCut()
    case .body: BodyCut()
    case .declaration: DeclarationCut()
    case .file: FileCut()
    }
  }
}
