import SwiftSyntax

/// Works out what a Tuist manifest describes, without Tuist and without running it.
///
/// It follows the Swift that manifests and their helpers are written in. A call that they do not declare is Tuist's, and
/// is kept as a record of its arguments. There are no types, except that a `hint` names the one that is expected.
final class ManifestEvaluator {
  typealias Value = ManifestValue

  private static let maximumSteps: Int = 200_000
  private static let maximumDepth: Int = 120
  /// The bytes of a string, or the elements of a list.
  static let maximumSize: Int = 100_000

  let declarations: ManifestDeclarations
  /// The values of global and static properties.
  var constants: [SyntaxIdentifier: Value] = [:]
  /// The bodies that are running. A helper that wraps one of Tuist's calls often has the same name.
  var running: [SyntaxIdentifier] = []
  /// The places of the conditions that could not be worked out, and were taken as false.
  var guesses: Set<String> = []
  private var steps: Int = 0
  private var depth: Int = 0

  init(_ declarations: ManifestDeclarations) { self.declarations = declarations }

  func unknown(_ node: some SyntaxProtocol) -> Value { .unknown(declarations.place(of: node)) }

  /// Counts one step of work, nested within those under way.
  func step<Result>(at node: some SyntaxProtocol, _ work: () throws -> Result) throws -> Result {
    steps += 1
    depth += 1
    defer { depth -= 1 }
    guard steps < Self.maximumSteps, depth < Self.maximumDepth else {
      throw ProjectError(
        declarations.place(of: node), "This takes too long to work out. Run `tuist generate`, and give its workspace.")
    }
    return try work()
  }

  func holds(_ condition: ExprSyntax, in scope: ManifestScope) throws -> Bool {
    if case .bool(let flag) = try evaluate(condition, in: scope) { return flag }
    guesses.insert(declarations.place(of: condition))
    return false
  }

  func evaluate(_ expression: ExprSyntax, in scope: ManifestScope, hint: String? = nil) throws -> Value {
    try step(at: expression) {
      if let literal = try literal(expression, in: scope, hint: hint) { return literal }
      if let name = expression.as(DeclReferenceExprSyntax.self) {
        return try value(named: name.baseName.word, in: scope)
      }
      if let access = expression.as(MemberAccessExprSyntax.self) { return try member(access, in: scope, hint: hint) }
      if let call = expression.as(FunctionCallExprSyntax.self) { return try result(of: call, in: scope, hint: hint) }
      if let infix = expression.as(InfixOperatorExprSyntax.self) { return try operate(infix, in: scope, hint: hint) }
      return try compound(expression, in: scope, hint: hint)
    }
  }

  private func literal(_ expression: ExprSyntax, in scope: ManifestScope, hint: String?) throws -> Value? {
    if expression.is(NilLiteralExprSyntax.self) { return Value.none }
    if expression.is(BooleanLiteralExprSyntax.self) { return .bool(expression.word == "true") }
    if expression.is(IntegerLiteralExprSyntax.self) || expression.is(FloatLiteralExprSyntax.self) {
      return .string(expression.word)
    }
    if let closure = expression.as(ClosureExprSyntax.self) { return .closure(closure, scope) }
    if let array = expression.as(ArrayExprSyntax.self) {
      return .array(try array.elements.map { try evaluate($0.expression, in: scope, hint: hint) })
    }
    if let dictionary = expression.as(DictionaryExprSyntax.self) {
      let pairs = try (dictionary.content.as(DictionaryElementListSyntax.self) ?? []).map {
        (try evaluate($0.key, in: scope).key, try evaluate($0.value, in: scope))
      }
      return .dictionary(Dictionary(pairs) { $1 })
    }
    guard let string = expression.as(StringLiteralExprSyntax.self) else { return nil }
    var text = ""
    for segment in string.segments {
      guard let inner = segment.as(ExpressionSegmentSyntax.self)?.expressions.first?.expression else {
        text += segment.as(StringSegmentSyntax.self)?.content.text ?? ""
        continue
      }
      let value = try evaluate(inner, in: scope)
      guard let piece = value.string ?? (value.arguments.isEmpty ? value.name : nil),
        text.utf8.count + piece.utf8.count < Self.maximumSize
      else { return unknown(inner) }
      text += piece
    }
    return .string(text)
  }

  private func compound(_ expression: ExprSyntax, in scope: ManifestScope, hint: String?) throws -> Value {
    let wrapped =
      expression.as(ForceUnwrapExprSyntax.self)?.expression ?? expression.as(OptionalChainingExprSyntax.self)?
      .expression
      ?? expression.as(TryExprSyntax.self)?.expression ?? expression.as(AsExprSyntax.self)?.expression
    if let wrapped { return try evaluate(wrapped, in: scope, hint: hint) }
    if let tuple = expression.as(TupleExprSyntax.self) {
      let parts = try tuple.elements.map { ($0.label?.text, try evaluate($0.expression, in: scope, hint: hint)) }
      return parts.count == 1 ? parts[0].1 : .record("", parts)
    }
    if let choice = expression.as(TernaryExprSyntax.self) {
      let chosen = try holds(choice.condition, in: scope) ? choice.thenExpression : choice.elseExpression
      return try evaluate(chosen, in: scope, hint: hint)
    }
    if let negation = expression.as(PrefixOperatorExprSyntax.self), negation.operator.text == "!" {
      return .bool(try !holds(negation.expression, in: scope))
    }
    if let path = expression.as(KeyPathExprSyntax.self) {
      return .record("\\", path.components.map { (nil, .string($0.component.word)) })
    }
    if let lookup = expression.as(SubscriptCallExprSyntax.self), let key = lookup.arguments.first?.expression,
      case .dictionary(let table) = try evaluate(lookup.calledExpression, in: scope)
    {
      return table[try evaluate(key, in: scope).key] ?? .none
    }
    guard let (block, inner) = try branch(of: expression, in: scope) else { return unknown(expression) }
    return try body(block, in: inner, hint: hint)
  }

  private func operate(_ infix: InfixOperatorExprSyntax, in scope: ManifestScope, hint: String?) throws -> Value {
    let sign = infix.operator.word
    if sign == "&&" { return .bool(try holds(infix.leftOperand, in: scope) && holds(infix.rightOperand, in: scope)) }
    if sign == "||" { return .bool(try holds(infix.leftOperand, in: scope) || holds(infix.rightOperand, in: scope)) }
    if sign == "=" {
      try assign(evaluate(infix.rightOperand, in: scope), to: infix.leftOperand, in: scope)
      return .none
    }
    let left = try evaluate(infix.leftOperand, in: scope, hint: hint)
    var hint = hint
    if case .record(_, _, let type) = left, sign != "??" { hint = type ?? "" }
    let right = try evaluate(infix.rightOperand, in: scope, hint: hint)
    switch (sign, left) {
    // What is unknown here is mostly a variable of the environment, which we take to be unset.
    case ("??", .none), ("??", .unknown): return right
    case ("??", _): return left
    case ("+", _): return sum(left, right, at: infix)
    case ("+=", _):
      try assign(sum(left, right, at: infix), to: infix.leftOperand, in: scope)
      return .none
    case (_, .unknown): return left
    case ("==", _), ("!=", _): return .bool((left.key == right.key && left.isNone == right.isNone) == (sign == "=="))
    default: return unknown(infix)
    }
  }

  func sum(_ left: Value, _ right: Value, at node: some SyntaxProtocol) -> Value {
    switch (left, right) {
    case (.string(let first), .string(let second)):
      first.utf8.count + second.utf8.count < Self.maximumSize ? .string(first + second) : unknown(node)
    case (.dictionary(let first), .dictionary(let second)): .dictionary(first.merging(second) { $1 })
    case (.array, _), (_, .array):
      left.elements.count + right.elements.count < Self.maximumSize
        ? .array(left.elements + right.elements) : unknown(node)
    default: unknown(node)
    }
  }

  func assign(_ value: Value, to place: ExprSyntax, in scope: ManifestScope) throws {
    if let name = place.as(DeclReferenceExprSyntax.self)?.baseName.word {
      if let holder = scope.holder(of: name) { return holder.variables[name] = value }
      if let own = scope["self"] { scope.holder(of: "self")?.variables["self"] = own.setting(name, to: value) }
    } else if let access = place.as(MemberAccessExprSyntax.self), let base = access.base {
      try assign(evaluate(base, in: scope).setting(access.declName.baseName.word, to: value), to: base, in: scope)
    } else if let lookup = place.as(SubscriptCallExprSyntax.self), let key = lookup.arguments.first?.expression {
      let table = try evaluate(lookup.calledExpression, in: scope)
      try assign(table.setting(evaluate(key, in: scope).key, to: value), to: lookup.calledExpression, in: scope)
    }
  }
}

extension ManifestValue {
  fileprivate func setting(_ key: String, to value: ManifestValue) -> ManifestValue {
    switch self {
    case .dictionary(let table): .dictionary(table.merging([key: value]) { $1 })
    case .record(let name, let fields, let type):
      .record(name, fields.filter { $0.label != key } + [(key, value)], type: type)
    default: self
    }
  }
}
