import SwiftSyntax
import TintypeSyntax

/// The cuts that could answer an error, from the smallest to the whole file.
struct Ladder {
  /// A protocol that the compiler may name in an error, and those in a clause that bring it along.
  private static let refinements: [String: Set<String>] = [
    "Decodable": ["Codable"], "Encodable": ["Codable"], "Equatable": ["Hashable", "Comparable"],
  ]
  private static let coarseKinds: Set<CutKind> = [.modifier, .view, .body]

  let error: CompilerError
  /// The token that the error is placed at, or the node of the cut whose replacement has it.
  let start: Syntax
  let views: ViewKnowledge

  var rungs: [CutSite] {
    var rungs: [CutSite?] = culprit.map(expressionRungs) ?? []
    var inner: Syntax?
    for node in foot.lineage {
      rungs += self.rungs(at: node, from: inner)
      inner = node
    }
    let all = rungs.compactMap(\.self)
    return error.name.contains("too_complex") ? suspects + all.filter { Self.coarseKinds.contains($0.kind) } + all : all
  }

  /// A solver that gives up names the place where it was, which is seldom at fault, and each try takes it long.
  private var suspects: [CutSite] {
    start.member.descendants.compactMap { $0.as(ExprSyntax.self) }
      .filter { $0.methodName.map(views.absentModifiers.contains) ?? false }
      .flatMap { Ladder(error: CompilerError(name: "", message: ""), start: Syntax($0), views: views).rungs.prefix(1) }
  }

  /// `inner` is the child that holds the error.
  private func rungs(at node: Syntax, from inner: Syntax?) -> [CutSite?] {
    if node.isPreview { return [CutSite(.declaration, at: node)] }
    if let expression = node.as(ExprSyntax.self) { return expressionRungs(at: expression) }
    if node.is(TypeSyntax.self) { return typeRungs(at: node) }
    if node.is(DeclSyntax.self) { return declarationRungs(at: node, from: inner) }
    switch node.as(SyntaxEnum.self) {
    case .labeledExpr(let argument): return argumentRungs(at: argument)
    case .conditionElement: return [CutSite(.condition, at: node)]
    case .switchCase, .catchClause:
      let isInPattern = inner?.is(SwitchCaseLabelSyntax.self) == true || inner?.is(CatchItemListSyntax.self) == true
      return isInPattern && !error.message.contains("'_Absent") ? [CutSite(.case, at: node)] : []
    case .codeBlockItem(let statement): return statementRungs(at: statement)
    case .inheritedType: return [CutSite(.conformance, at: node)]
    case .attribute: return [CutSite(.attribute, at: node)]
    case .declModifier: return [CutSite(.keyword, at: node)]
    default: return [CutSite(.body, at: node), CutSite(.file, at: node)]
    }
  }

  private func typeRungs(at node: Syntax) -> [CutSite?] {
    guard let parent = node.parent else { return [] }
    // `any Maps.Pin` goes as a whole, and some places must name a real type.
    let isPart = [.memberType, .someOrAnyType, .compositionTypeElement].contains(parent.kind)
    let outer = node.lineage.first { !$0.is(TypeSyntax.self) && !$0.is(CompositionTypeElementSyntax.self) }
    let isNamed = [.inheritedType, .attribute, .extensionDecl].contains(outer?.kind)
    if isPart || isNamed { return [] }
    let isWhole = [.identifierType, .memberType, .someOrAnyType, .compositionType].contains(node.kind)
    return isWhole ? [CutSite(.type, at: node)] : []
  }

  private func argumentRungs(at argument: LabeledExprSyntax) -> [CutSite?] {
    guard let call = argument.parent?.parent, argument.label != nil,
      call.is(FunctionCallExprSyntax.self) || call.isPreview
    else { return [] }
    // A modifier with no other argument is better dropped whole.
    let isAlone = argument.parent?.children(viewMode: .sourceAccurate).count == 1
    let isModifier = call.as(ExprSyntax.self).map(views.isModifier) ?? false
    return isAlone && isModifier ? [] : [CutSite(.argument, at: argument)]
  }

  private func statementRungs(at statement: CodeBlockItemSyntax) -> [CutSite?] {
    let isInCode = statement.lineage.contains {
      $0.is(CodeBlockSyntax.self) || $0.is(ClosureExprSyntax.self) || $0.is(AccessorBlockSyntax.self)
    }
    guard isInCode else { return [CutSite(.declaration, at: statement.item)] }
    // Without its `return`, code would run on that never did.
    return statement.item.is(ReturnStmtSyntax.self) ? [] : [CutSite(.statement, at: statement)]
  }

  private func declarationRungs(at node: Syntax, from inner: Syntax?) -> [CutSite?] {
    guard !node.is(IfConfigDeclSyntax.self) else { return [] }
    var rungs: [CutSite?] = []
    if error.name.contains("override") {
      let words = node.asProtocol((any WithModifiersSyntax).self)?.modifiers
      rungs.append(words?.first { $0.name.text == "override" }.flatMap { CutSite(.keyword, at: $0) })
    }
    if let type = TypeDeclaration(node) {
      let isInHeader = inner?.is(MemberBlockSyntax.self) != true || start.parent == inner
      if isInHeader { rungs += conformanceRungs(of: type) }
    } else if error.rank == .vague || error.name == "crash" {
      rungs.append(node.descendants.lazy.compactMap { CutSite(.body, at: $0) }.first)
    }
    if node.is(VariableDeclSyntax.self) {
      rungs += node.attributeList.map { CutSite(.attribute, at: $0) }
    }
    return rungs + (node.is(AccessorDeclSyntax.self) ? [] : [CutSite(.declaration, at: node)])
  }

  private func conformanceRungs(of type: TypeDeclaration) -> [CutSite?] {
    let wanted = error.quoted.last ?? ""
    let named = type.inheritance.filter {
      $0.type.lastName == wanted || Self.refinements[wanted, default: []].contains($0.type.lastName)
    }
    return (named + type.inheritance.reversed()).map { CutSite(.conformance, at: $0) }
  }

  /// An error for a missing argument is placed at the next one, which is not at fault.
  private var foot: Syntax {
    guard error.name.hasPrefix("missing_argument") else { return start }
    let isBracket = start.parent?.is(FunctionCallExprSyntax.self) == true && start.is(TokenSyntax.self)
    return isBracket ? start : start.enclosing(LabeledExprListSyntax.self)?.parent ?? start
  }

  /// The argument at fault, when an error about an absent value is placed at the name of the function.
  private var culprit: ExprSyntax? {
    let callee = start.lineage.dropFirst().prefix(2).compactMap { $0.as(ExprSyntax.self) }
    guard start.is(TokenSyntax.self),
      let call = callee.lazy.compactMap({ $0.continuation?.as(FunctionCallExprSyntax.self) }).first,
      let complaint = ([error.message] + error.notes).first(where: { $0.contains("'_Absent'") })
    else { return nil }
    let arguments = call.arguments.map(\.expression)
    if let number = complaint.firstMatch(of: #/parameter #(\d+)/#).flatMap({ Int($0.1) }) {
      return arguments.dropFirst(max(0, number - 1)).first
    }
    return error.rank == .mismatch ? arguments.first { $0.headName != nil } : nil
  }
}
