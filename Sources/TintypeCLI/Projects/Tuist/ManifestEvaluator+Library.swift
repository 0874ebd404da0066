import Foundation
import SwiftSyntax

// The parts of Swift's library, and of Tuist's, that manifests compute with.

extension ManifestValue {
  func standardProperty(_ name: String) -> ManifestValue? {
    switch (name, self) {
    case ("isEmpty", .array(let elements)): .bool(elements.isEmpty)
    case ("isEmpty", .string(let text)): .bool(text.isEmpty)
    case ("first", .array(let elements)): elements.first ?? ManifestValue.none
    case ("capitalized", .string(let text)): .string(text.capitalized)
    case ("rawValue", .string), ("pathString", .string): self
    default: nil
    }
  }
}

extension ManifestEvaluator {
  /// The methods of Tuist's `SettingsDictionary` that change what code means.
  private static let settingMethods: [String: String] = [
    "swiftVersion": "SWIFT_VERSION", "otherSwiftFlags": "OTHER_SWIFT_FLAGS",
    "swiftActiveCompilationConditions": "SWIFT_ACTIVE_COMPILATION_CONDITIONS",
  ]

  /// The result of a closure or a key path, or nil for any other value.
  func apply(_ function: Value, to arguments: [Value], hint: String? = nil) throws -> Value? {
    if function.name == "\\" {
      return try function.arguments.reduce(arguments.first) { value, step in
        try value.flatMap { step.value.key == "self" ? $0 : try property(step.value.key, of: $0) }
      }
    }
    guard case .closure(let closure, let outer) = function else { return nil }
    let scope = ManifestScope(in: outer)
    var names = arguments.indices.map { "$\($0)" }
    switch closure.signature?.parameterClause {
    case .simpleInput(let parameters): names = parameters.map(\.name.word)
    case .parameterClause(let clause): names = clause.parameters.map { ($0.secondName ?? $0.firstName).word }
    default: break
    }
    let values = names.count > 1 && arguments.count == 1 ? arguments[0].arguments.map(\.value) : arguments
    for (name, value) in zip(names, values) { scope.variables[name] = value }
    return try step(at: closure) { try body(closure.statements, in: scope, hint: hint) }
  }

  /// `place` is the expression that gave `receiver`, which a mutating method assigns to.
  func standardMethod(
    _ name: String, of receiver: Value, at place: ExprSyntax, with arguments: [Value.Argument], in scope: ManifestScope,
    hint: String?
  ) throws -> Value? {
    let first = arguments.first?.value ?? .none
    func mapped(_ hint: String? = nil) throws -> [Value] {
      try receiver.elements.map { try apply(first, to: [$0], hint: hint) ?? unknown(place) }
    }
    switch (name, receiver) {
    case (_, .unknown), (_, .none): return receiver
    case ("append", _), ("insert", _), ("merge", _):
      let isOneElement = name != "merge" && arguments.first?.label == nil && receiver.string == nil
      try assign(sum(receiver, isOneElement ? .array([first]) : first, at: place), to: place, in: scope)
      return Value.none
    case ("merging", .dictionary): return first.isNone ? receiver : sum(receiver, first, at: place)
    case (_, .dictionary):
      guard let key = Self.settingMethods[name] else { return receiver }
      return sum(receiver, .dictionary([key: .array(arguments.flatMap(\.value.elements))]), at: place)
    case ("map", .array), ("forEach", .array): return .array(try mapped(hint))
    case ("map", _): return try mapped(hint).first
    case ("compactMap", _): return .array(try mapped(hint).filter { !$0.isNone })
    case ("flatMap", _): return try mapped(hint).reduce(.array([])) { sum($0, $1, at: place) }
    case ("filter", _): return .array(zip(receiver.elements, try mapped()).filter(\.1.isTrue).map(\.0))
    case ("reduce", _) where arguments.count == 2 && arguments[0].label == nil:
      return try receiver.elements.reduce(first) {
        try apply(arguments[1].value, to: [$0, $1]) ?? sum($0, $1, at: place)
      }
    case ("contains", .string(let text)): return first.string.map { .bool(text.contains($0)) }
    case ("contains", _):
      if case .closure = first { return .bool(try mapped().contains(where: \.isTrue)) }
      return .bool(receiver.elements.contains { $0.key == first.key })
    case ("lowercased", .string(let text)): return .string(text.lowercased())
    case ("uppercased", .string(let text)): return .string(text.uppercased())
    // As in `Environment.flavor.getString(default: "dev")`.
    case ("getString", _), ("getBoolean", _): return first
    default: return nil
    }
  }
}
