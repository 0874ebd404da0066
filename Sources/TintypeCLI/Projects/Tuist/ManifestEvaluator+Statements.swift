import SwiftSyntax

extension ManifestEvaluator {
  /// The result of a function's or a closure's statements.
  func body(_ block: CodeBlockItemListSyntax, in scope: ManifestScope, hint: String?) throws -> Value {
    if block.count == 1, let only = block.first.flatMap(Self.expression) {
      return try evaluate(only, in: scope, hint: hint)
    }
    return try run(block, in: scope, hint: hint) ?? .none
  }

  private static func expression(in item: CodeBlockItemSyntax) -> ExprSyntax? {
    item.item.as(ExprSyntax.self) ?? item.item.as(ExpressionStmtSyntax.self)?.expression
  }

  /// What the statements return, if they do.
  func run(_ block: CodeBlockItemListSyntax, in scope: ManifestScope, hint: String?) throws -> Value? {
    for item in block {
      if let result = try step(at: item, { try run(item, in: scope, hint: hint) }) { return result }
    }
    return nil
  }

  private func run(_ item: CodeBlockItemSyntax, in scope: ManifestScope, hint: String?) throws -> Value? {
    if let variable = item.item.as(VariableDeclSyntax.self) {
      for binding in variable.bindings { scope.variables[binding.pattern.word] = try value(of: binding, in: scope) }
    } else if let exit = item.item.as(ReturnStmtSyntax.self) {
      return try exit.expression.map { try evaluate($0, in: scope, hint: hint) } ?? Value.none
    } else if let check = item.item.as(GuardStmtSyntax.self) {
      if try !holds(check.conditions, in: scope) {
        return try run(check.body.statements, in: scope, hint: hint) ?? Self.skip
      }
    } else if let loop = item.item.as(ForStmtSyntax.self) {
      for element in try evaluate(loop.sequence, in: scope).elements {
        let inner = ManifestScope(in: scope)
        inner.variables[loop.pattern.word] = element
        guard try loop.whereClause.map({ try holds($0.condition, in: inner) }) ?? true else { continue }
        let result = try step(at: loop) { try run(loop.body.statements, in: inner, hint: hint) }
        if let result, result.name != Self.skip.name { return result }
      }
    } else if item.item.is(ContinueStmtSyntax.self) {
      return Self.skip
    } else if let expression = Self.expression(in: item) {
      if let (block, inner) = try branch(of: expression, in: scope) { return try run(block, in: inner, hint: hint) }
      _ = try evaluate(expression, in: scope)
    }
    return nil
  }

  /// What `continue` returns to its loop.
  private static var skip: Value { .record("continue", []) }

  func value(of binding: PatternBindingSyntax, in scope: ManifestScope) throws -> Value {
    let hint = binding.typeAnnotation?.type.elementName
    if let initial = binding.initializer?.value { return try evaluate(initial, in: scope, hint: hint) }
    switch binding.accessorBlock?.accessors {
    case .getter(let block): return try body(block, in: ManifestScope(in: scope), hint: hint)
    case nil: return .none
    default: return unknown(binding)
    }
  }

  /// The statements that an `if` or a `switch` chooses, or nil for another expression.
  func branch(of expression: ExprSyntax, in scope: ManifestScope) throws -> (CodeBlockItemListSyntax, ManifestScope)? {
    let inner = ManifestScope(in: scope)
    if let choice = expression.as(IfExprSyntax.self) {
      if try holds(choice.conditions, in: inner) { return (choice.body.statements, inner) }
      if let next = choice.elseBody?.as(IfExprSyntax.self) { return try branch(of: ExprSyntax(next), in: scope) }
      return (choice.elseBody?.as(CodeBlockSyntax.self)?.statements ?? [], ManifestScope(in: scope))
    }
    guard let choice = expression.as(SwitchExprSyntax.self) else { return nil }
    let subject = try evaluate(choice.subject, in: scope)
    for option in choice.cases.compactMap({ $0.as(SwitchCaseSyntax.self) }) {
      let patterns = option.label.as(SwitchCaseLabelSyntax.self)?.caseItems
      let isChosen = try patterns?.contains { item in
        try matches(Syntax(item.pattern), subject, in: inner)
          && (item.whereClause.map { try holds($0.condition, in: inner) } ?? true)
      }
      if isChosen ?? true { return (option.statements, inner) }
    }
    return ([], inner)
  }

  private func holds(_ conditions: ConditionElementListSyntax, in scope: ManifestScope) throws -> Bool {
    try conditions.allSatisfy { element in
      switch element.condition {
      case .expression(let condition): return try holds(condition, in: scope)
      case .matchingPattern(let match):
        return try matches(Syntax(match.pattern), evaluate(match.initializer.value, in: scope), in: scope)
      case .optionalBinding(let binding):
        let name = binding.pattern.word
        let found = try binding.initializer.map { try evaluate($0.value, in: scope) } ?? value(named: name, in: scope)
        if case .unknown = found {
          guesses.insert(declarations.place(of: binding))
          return false
        }
        if !found.isNone { scope.variables[name] = found }
        return !found.isNone
      default: return true
      }
    }
  }

  /// Whether a value fits a pattern, whose variables are then set.
  private func matches(_ pattern: Syntax, _ value: Value, in scope: ManifestScope) throws -> Bool {
    let wrapped =
      pattern.as(ValueBindingPatternSyntax.self).map { Syntax($0.pattern) }
      ?? pattern.as(ExpressionPatternSyntax.self).map { Syntax($0.expression) }
      ?? pattern.as(PatternExprSyntax.self).map { Syntax($0.pattern) }
    if let wrapped { return try matches(wrapped, value, in: scope) }
    if pattern.is(IdentifierPatternSyntax.self) || pattern.word == "_" {
      scope.variables[pattern.word] = value
      return true
    }
    if let call = pattern.as(FunctionCallExprSyntax.self) {
      return try matches(Syntax(call.calledExpression), value, in: scope)
        && zip(call.arguments, value.arguments).allSatisfy { try matches(Syntax($0.expression), $1.value, in: scope) }
    }
    if let access = pattern.as(MemberAccessExprSyntax.self) { return access.declName.baseName.word == value.name }
    return try pattern.as(ExprSyntax.self).map { try evaluate($0, in: scope).key == value.key } ?? false
  }
}
