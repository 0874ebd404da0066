import SwiftSyntax

extension ManifestEvaluator {
  private typealias Function = ManifestDeclarations.Function

  /// A variable, a property of `self` or of an enclosing type, a global, or else a type.
  func value(named name: String, in scope: ManifestScope) throws -> Value {
    if let local = scope[name] { return local }
    if name == "Self" || name == "self" { return .type(scope.owner ?? "") }
    if let own = scope["self"], let value = try property(name, of: own) { return value }
    let visible = (declarations.properties[name] ?? []).filter(\.isStatic)
    let nearest = visible.first { $0.owner == scope.owner } ?? visible.first { $0.owner == nil }
    let isType = declarations.fields[name] != nil || name.first?.isUppercase == true
    return try (nearest ?? (isType ? nil : visible.first)).map(constant) ?? .type(name)
  }

  private func constant(_ property: ManifestDeclarations.Property) throws -> Value {
    if let known = constants[property.binding.id] { return known }
    let value = try value(of: property.binding, in: ManifestScope(owner: property.owner))
    constants[property.binding.id] = value
    return value
  }

  /// Whether a leading dot can mean a member of `owner`. With no hint, it is an extension of one of Tuist's types.
  private func fits(_ owner: String?, hint: String?) -> Bool {
    guard let owner else { return false }
    guard let hint else { return declarations.fields[owner] == nil }
    return declarations.aliases[hint, default: hint] == declarations.aliases[owner, default: owner]
  }

  func member(_ access: MemberAccessExprSyntax, in scope: ManifestScope, hint: String?) throws -> Value {
    let name = access.declName.baseName.word
    var hint = hint
    if let base = access.base {
      let value = try evaluate(base, in: scope, hint: hint)
      guard case .type(let type) = value else { return try property(name, of: value) ?? unknown(access) }
      if type == "ProcessInfo" || type == "FileManager" { return unknown(access) }
      hint = type
    }
    let statics = (declarations.properties[name] ?? []).filter { $0.isStatic && fits($0.owner, hint: hint) }
    if let property = statics.first { return try constant(property) }
    if name == "allCases", let cases = declarations.cases[hint ?? ""] {
      return .array(cases.map { .record($0.name.word, [], type: hint) })
    }
    let isCase = declarations.cases[hint ?? ""]?.contains { $0.name.word == name } ?? false
    let isType = declarations.fields[name] != nil || hint == "ProjectDescription"
    return isType && !isCase ? .type(name) : .record(name, [], type: hint)
  }

  /// The type that has a record: the one it was made as, or else an enumeration with a case of its name.
  private func owner(of value: Value) -> String? {
    guard case .record(let name, _, let type) = value else { return value.string == nil ? nil : "String" }
    if let type, declarations.fields[type] != nil { return type }
    return declarations.cases.filter { $1.contains { $0.name.word == name } }.keys.min() ?? type
  }

  func property(_ name: String, of value: Value) throws -> Value? {
    if let field = value.arguments.first(where: { $0.label == name }) { return field.value }
    let owner = owner(of: value)
    let computed = (declarations.properties[name] ?? []).filter { !$0.isStatic }
    if let property = computed.first(where: { $0.owner == owner })
      ?? computed.first(where: { $0.binding.accessorBlock != nil && fits($0.owner, hint: nil) })
    {
      let scope = ManifestScope(owner: property.owner)
      scope.variables["self"] = value
      return try self.value(of: property.binding, in: scope)
    }
    guard name == "rawValue", let word = value.name else { return value.standardProperty(name) }
    let raw = declarations.cases[owner ?? ""]?.first { $0.name.word == word }?.rawValue?.value
    return try raw.map { try evaluate($0, in: ManifestScope()) } ?? .string(word)
  }

  func result(of call: FunctionCallExprSyntax, in scope: ManifestScope, hint: String?) throws -> Value {
    let callee = call.calledExpression
    let access = callee.as(MemberAccessExprSyntax.self)
    guard let name = (access?.declName ?? callee.as(DeclReferenceExprSyntax.self))?.baseName.word,
      access != nil || scope[name] == nil
    else {
      // As in `[Target]()`.
      if callee.is(ArrayExprSyntax.self) { return .array([]) }
      if callee.is(DictionaryExprSyntax.self) { return .dictionary([:]) }
      return try apply(evaluate(callee, in: scope), to: arguments(of: call, in: scope).map(\.value), hint: hint)
        ?? unknown(call)
    }
    var type = hint
    var receiver = access == nil ? scope["self"] : nil
    if let base = access?.base {
      let value = try evaluate(base, in: scope, hint: name == "map" ? nil : hint)
      if case .type(let named) = value { type = named } else { receiver = value }
    }
    let isInitializer = name == "init" || name.first?.isUppercase == true && declarations.functions[name] == nil
    if isInitializer, name != "init" { type = name }
    if name == "Self" || name == "init" && receiver != nil { type = scope.owner }
    let candidates = (declarations.functions[isInitializer ? "init" : name] ?? []).filter { function in
      if isInitializer { return function.owner == type }
      if !function.isStatic {
        return receiver.map { function.owner == owner(of: $0) || fits(function.owner, hint: nil) } ?? false
      }
      return access == nil
        ? function.owner == nil || function.owner == scope.owner : receiver == nil && fits(function.owner, hint: type)
    }
    for function in candidates where !running.contains(function.body.id) {
      guard let value = try invoke(function, by: call, on: receiver, isInitializer: isInitializer, in: scope) else {
        continue
      }
      return delegating(value, if: isInitializer && access?.base?.word == "self", in: scope)
    }
    let arguments = try arguments(of: call, in: scope)
    if isInitializer {
      return try delegating(instance(of: type, with: arguments), if: access?.base?.word == "self", in: scope)
    }
    guard let receiver, let base = access?.base else { return .record(name, arguments, type: type) }
    return try standardMethod(name, of: receiver, at: base, with: arguments, in: scope, hint: hint) ?? unknown(call)
  }

  /// `self.init(…)` makes the value that its initialiser returns.
  private func delegating(_ value: Value, if isDelegating: Bool, in scope: ManifestScope) -> Value {
    if isDelegating { scope.holder(of: "self")?.variables["self"] = value }
    return value
  }

  private func arguments(of call: FunctionCallExprSyntax, in scope: ManifestScope) throws -> [Value.Argument] {
    let hints = [
      "path": "Path", "product": "Product", "dependencies": "TargetDependency", "targets": "Target",
      "destinations": "Destinations",
    ]
    return try Self.written(in: call).map { ($0.label, try evaluate($0.value, in: scope, hint: hints[$0.label ?? ""])) }
  }

  private static func written(in call: FunctionCallExprSyntax) -> [(label: String?, value: ExprSyntax)] {
    call.arguments.map { ($0.label?.word, $0.expression) }
      + (call.trailingClosure.map { [(nil, ExprSyntax($0))] } ?? [])
  }

  private func instance(of type: String?, with arguments: [Value.Argument]) throws -> Value {
    guard let type, let fields = declarations.fields[type] else {
      // As in `Set(list)` and `Path(stringLiteral: text)`.
      if arguments.count == 1, arguments[0].label?.hasSuffix("Literal") ?? true { return arguments[0].value }
      return type == "SettingsDictionary" ? .dictionary([:]) : .record(type ?? "init", arguments, type: type)
    }
    let rest = fields.filter { field in !arguments.contains { $0.label == field.pattern.word } }
    let defaults = try rest.map { (Optional($0.pattern.word), try value(of: $0, in: ManifestScope(owner: type))) }
    return .record(type, arguments + defaults, type: type)
  }

  /// The result of a helper's function, or nil if the call's labels are not its own.
  private func invoke(
    _ function: Function, by call: FunctionCallExprSyntax, on receiver: Value?, isInitializer: Bool,
    in caller: ManifestScope
  ) throws -> Value? {
    var given = Self.written(in: call)[...]
    var bound: [(parameter: FunctionParameterSyntax, values: [ExprSyntax])] = []
    for parameter in function.signature.parameterClause.parameters {
      let label = parameter.firstName.word == "_" ? nil : parameter.firstName.word
      let isTrailing = given.count == 1 && call.trailingClosure != nil && parameter.type.word.contains("->")
      var values: [ExprSyntax] = []
      if let next = given.first, next.label == label || isTrailing {
        values = [given.removeFirst().value]
        while parameter.ellipsis != nil, let more = given.first, more.label == nil {
          values.append(given.removeFirst().value)
        }
      }
      guard !values.isEmpty || parameter.defaultValue != nil || parameter.ellipsis != nil else { return nil }
      bound.append((parameter, values))
    }
    guard given.isEmpty else { return nil }

    let scope = ManifestScope(owner: function.owner)
    for (parameter, expressions) in bound {
      let hint = parameter.type.elementName == "Self" ? function.owner : parameter.type.elementName
      let values = try expressions.map { try evaluate($0, in: caller, hint: hint) }
      let fallback = values.isEmpty ? parameter.defaultValue?.value : nil
      let value =
        try fallback.map { try evaluate($0, in: ManifestScope(owner: function.owner), hint: hint) } ?? values.first
      scope.variables[(parameter.secondName ?? parameter.firstName).word] =
        parameter.ellipsis == nil ? value : .array(values)
    }
    running.append(function.body.id)
    defer { running.removeLast() }
    if isInitializer {
      scope.variables["self"] = try instance(of: function.owner, with: [])
      _ = try run(function.body, in: scope, hint: nil)
      return scope["self"]
    }
    if !function.isStatic { scope.variables["self"] = receiver }
    let returned = function.signature.returnClause?.type.elementName
    return try body(function.body, in: scope, hint: returned == "Self" ? function.owner : returned)
  }
}
