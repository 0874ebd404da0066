import SwiftSyntax
import TintypeSyntax

/// Tells views and their modifiers from other code by its syntax, since a body with an error has no types.
struct ViewKnowledge: Sendable {
  /// Views whose only modifiers are those of every view.
  private static let containers: Set<String> = [
    "Button", "Form", "Group", "HStack", "List", "NavigationStack", "NavigationView", "ScrollView", "TabView", "VStack",
    "ZStack",
  ]
  private static let viewLabels: Set<String> = ["content", "destination", "footer", "header", "label"]
  private static let viewTakers: Set<String> = ["AnyView", "background", "mask", "overlay"]

  /// The methods that every view has, among those that the module calls.
  let modifiers: Set<String>
  /// Those that no stock view has, and that the app declares nowhere.
  let absentModifiers: Set<String>
  /// The app's properties and functions that give `some View`.
  let ownViews: Set<String>
  /// The app's views, and some stock ones, by their last names.
  let viewTypes: Set<String>
  /// The types that neither the app nor any module that it can import declares.
  let absentTypes: Set<String>

  /// Whether a call changes a view, even if its name is unknown.
  func isModifier(_ call: ExprSyntax) -> Bool {
    guard isAmongViews(call), let callee = call.as(FunctionCallExprSyntax.self)?.calledExpression else { return false }
    guard let name = call.methodName else {
      let isOnSelf = call.enclosingType?.path == "View" && callee.is(DeclReferenceExprSyntax.self)
      return isOnSelf && callee.headName?.first?.isLowercase == true && isStatement(call)
    }
    guard let base = callee.operand, call.headName != nil else { return isInConditionalChain(call) }
    if modifiers.contains(name) || follows(modifier: base) { return true }
    let isOnContent = ["content", "self", "configuration.label"].contains(base.compactText)
    return (isOnContent || beginsWithInitializer(base)) && (isStatement(call) || isModified(call))
  }

  /// Whether a type, as the compiler spells it, is a view.
  func isView(_ type: String) -> Bool {
    type == "some View" || viewTypes.contains(String(type.prefix { $0 != "<" }.split(separator: ".").last ?? ""))
  }

  /// Whether the next link of its chain is a modifier.
  func isModified(_ expression: ExprSyntax) -> Bool {
    guard let next = expression.continuation, isAmongViews(expression) else { return false }
    return next.is(PostfixIfConfigExprSyntax.self) || next.continuation?.methodName.map(modifiers.contains) == true
  }

  func isPlacedAsView(_ expression: ExprSyntax) -> Bool {
    guard isAmongViews(expression), beginsWithInitializer(expression) else { return false }
    guard let argument = expression.parent?.as(LabeledExprSyntax.self) else { return isStatement(expression) }
    let call = argument.parent?.parent?.as(ExprSyntax.self)
    return argument.label.map { Self.viewLabels.contains($0.text) }
      ?? Self.viewTakers.contains(call?.methodName ?? call?.headName ?? "")
  }

  /// The errors in views' bodies that are sure without asking the compiler, which can take minutes over such a body.
  func foreseenErrors(in source: SwiftSource) -> [(error: CompilerError, token: TokenSyntax)] {
    let types = Self.typeNames(in: source).filter { absentTypes.contains($0.bareName) }.map {
      (CompilerError(name: "cannot_find_in_scope", message: "cannot find '\($0.bareName)' in scope"), $0)
    }
    let methods = source.calls.map(ExprSyntax.init).filter(isAbsentModifier).compactMap { call in
      call.operand?.as(MemberAccessExprSyntax.self).map(\.declName.baseName).map {
        (
          CompilerError(
            name: "could_not_find_value_member", message: "value of type 'some View' has no member '\($0.bareName)'"),
          $0
        )
      }
    }
    return (types + methods).filter { isAmongViews($1) && $1.isActiveOnIOS && !$1.lineage.contains(where: isCondition) }
  }

  private func isCondition(_ node: Syntax) -> Bool { node.keyPathInParent == \IfConfigClauseSyntax.condition }

  private func isAbsentModifier(_ call: ExprSyntax) -> Bool {
    guard let name = call.methodName, absentModifiers.contains(name), let base = call.operand?.operand,
      isStatement(call)
    else { return false }
    let isOnOwnView = base.is(DeclReferenceExprSyntax.self) && ownViews.contains(base.headName ?? "")
    return isOnOwnView || isModified(call) || follows(modifier: base)
      || beginsWithInitializer(base) && Self.containers.contains(base.headName ?? "")
  }

  private func follows(modifier base: ExprSyntax) -> Bool {
    base.links.contains { $0.methodName.map(modifiers.contains) ?? false }
  }

  private func beginsWithInitializer(_ expression: ExprSyntax) -> Bool {
    guard expression.headName?.first?.isUppercase == true else { return false }
    let links = expression.links.reversed().dropFirst().drop { link in
      let isNestedType = link.as(MemberAccessExprSyntax.self)?.declName.baseName.text.first?.isUppercase == true
      return isNestedType || link.is(GenericSpecializationExprSyntax.self)
    }
    return links.first?.is(FunctionCallExprSyntax.self) ?? false
  }

  /// Whether its chain stands alone, as a view does in a builder.
  private func isStatement(_ link: ExprSyntax) -> Bool {
    let whole = Array(sequence(first: link, next: \.continuation)).last
    return [.codeBlockItem, .returnStmt].contains(whole?.parent?.kind)
  }

  /// Whether it is one of the modifiers in an `#if` that continues a chain.
  private func isInConditionalChain(_ link: ExprSyntax) -> Bool {
    Array(sequence(first: link, next: \.continuation)).last?.parent?.is(IfConfigClauseSyntax.self) ?? false
  }

  private func isAmongViews(_ code: some SyntaxProtocol) -> Bool {
    code.lineage.contains { node in
      node.isPreview || Body(node)?.result.map { $0.is(SomeOrAnyTypeSyntax.self) || $0.lastName == "AnyView" } == true
    }
  }
}
