import SwiftSyntax

/// What an expression in a Tuist manifest comes to.
indirect enum ManifestValue {
  typealias Argument = (label: String?, value: ManifestValue)

  case none
  case bool(Bool)
  /// A string, or a number as it is written.
  case string(String)
  case array([ManifestValue])
  case dictionary([String: ManifestValue])
  /// An enumeration's case, an instance of a helper's type, or a call into Tuist's own library: `.target(name: "App")`.
  case record(String, [Argument], type: String? = nil)
  case type(String)
  case closure(ClosureExprSyntax, ManifestScope)
  /// What cannot be worked out without running the manifest, with its file and line.
  case unknown(String)

  var string: String? { if case .string(let text) = self { text } else { nil } }
  var name: String? { if case .record(let name, _, _) = self { name } else { nil } }
  var arguments: [Argument] { if case .record(_, let arguments, _) = self { arguments } else { [] } }
  var isNone: Bool { if case .none = self { true } else { false } }
  var isTrue: Bool { if case .bool(true) = self { true } else { false } }

  /// A list's elements, or else the one value.
  var elements: [ManifestValue] {
    switch self {
    case .array(let elements): elements
    case .none: []
    default: [self]
    }
  }

  /// The argument with a label.
  subscript(label: String) -> ManifestValue { arguments.first { $0.label == label }?.value ?? .none }

  /// Equal for equal values.
  var key: String {
    switch self {
    case .string(let text): text
    case .bool(let flag): "\(flag)"
    case .record(let name, let arguments, _):
      name + arguments.map { "(\($0.value.string ?? $0.value.name ?? ""))" }.joined()
    default: ""
    }
  }
}

/// The variables of a block, and the type whose code it is in.
final class ManifestScope {
  var variables: [String: ManifestValue] = [:]
  let parent: ManifestScope?
  let owner: String?

  init(in parent: ManifestScope? = nil, owner: String? = nil) {
    self.parent = parent
    self.owner = owner ?? parent?.owner
  }

  func holder(of name: String) -> ManifestScope? { variables[name] == nil ? parent?.holder(of: name) : self }
  subscript(name: String) -> ManifestValue? { holder(of: name)?.variables[name] }
}
